"""Every screen, in any language. To see them: `python -m tests.browser.tour FOLDER CODE...`."""

import secrets
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.games import PLAIN, draws, until_finish
from tests.browser.guided import begin, follow
from tests.browser.support import open_more
from tests.coach.support import misplayed
from tests.driver import PHONE, Table, chromium
from tests.harness import Server
from tests.support import DEAD_DEAL
from tests.waiting import steps_until
from tests.yardsticks.samples import sample

# No screen may show a Latin letter of its own under the pseudo-language.
PASSWORD = "лошадь и батарейка 7"


def screens(page, server, code):
    """Stops at each screen, and gives its name."""
    page.context.add_cookies([{"name": "solitaire_language", "value": code, "url": server.url}])
    page.emulate_media(reduced_motion="reduce")
    table = Table(page)
    playing = _arriving, _signing_up, _playing, _reviewing, _looking_back, _watching
    for part in *playing, _elsewhere, _being_guided, _learning, _leaving:
        yield from part(table, page)


def _submit(page, **fields):
    for name, text in fields.items():
        page.fill(f"[name={name}]", text)
    with page.expect_navigation():
        page.locator("main form button").first.click()


def _arriving(table, page):
    page.goto("/")
    yield "start"
    page.click(".site-language summary")
    yield "language"
    page.keyboard.press("Escape")
    open_more(page)
    yield "more"
    page.click("#open-house-rules")
    expect(page.locator("dialog[open]")).to_be_visible()
    yield "house rules"
    page.goto("/?level=hard&deal=11982")
    open_more(page)
    page.locator(".offline").scroll_into_view_if_needed()
    expect(page.locator("#device > *").first).to_be_visible()
    yield "shared deal"
    page.goto("/rules/")
    yield "how to play"
    page.goto("/games/0")
    yield "not found"


def _signing_up(table, page):
    page.goto("/accounts/login/")
    _submit(page, username="Игрок", password=PASSWORD)
    yield "sign in"
    page.goto("/accounts/signup/")
    _submit(page, username="<>", password1="1234", password2="1234")
    yield "sign up"
    _submit(
        page, username=f"Игрок {secrets.randbelow(10**6)}", password1=PASSWORD, password2=PASSWORD
    )


def _playing(table, page):
    table.deal(PLAIN, rules={"scoring": "vegas", "undos": 5}, moves=["draw"])
    page.click("#hint")
    expect(page.locator(".hinted").first).to_be_visible()
    yield "hint"
    page.click("#pause")
    yield "paused"
    page.click("#resume")
    for name, buttons in {
        "menu": ["#open-menu"],
        "new game": ["#open-new-game", "#more > summary"],
    }.items():
        for button in buttons:
            page.click(button)
        yield name
        page.reload()
    table.ready().page.keyboard.press("?")
    expect(page.locator("#keys")).to_be_visible()
    yield "keys"
    table.deal(DEAD_DEAL, "hard", draws(8))
    expect(page.locator("[data-topic=stuck]")).to_be_visible()
    yield "stuck"
    game = until_finish(with_recycles=True)
    table.deal(game.deal, moves=game.moves)
    yield "finish"
    page.click("#finish")
    expect(page.locator("#result")).to_be_visible()
    yield "result"
    page.click("#challenge")
    link = page.input_value("#share-link")
    yield "share"
    page.goto(link)
    yield "challenge"


def _reviewing(table, page):
    game = misplayed()
    table.deal(game.deal, game.rules.level, game.moves)
    page.click("#open-menu")
    page.click("#end-game")
    expect(page.locator("#confirm")).to_be_visible()
    yield "confirm"
    page.click("#confirm-yes")
    expect(page.locator("#mistakes li").first).to_be_visible(timeout=60_000)
    yield "review"
    page.click("#practise")
    yield "puzzle"
    page.click("#puzzle-leave")
    page.click("#analyse")
    expect(page.locator(".plan").first).to_be_visible(timeout=60_000)
    yield "analysis"


def _looking_back(table, page):
    table.deal(daily=True, moves=["draw", "quit"])
    for name, path in {
        "start again": "/",
        "statistics": "/statistics/?level=easy",
        "calendar": "/calendar/",
        "leaderboard": "/leaderboard/?level=easy&period=daily",
    }.items():
        page.goto(path, wait_until="networkidle")
        yield name


def _watching(table, page):
    table.set_up({"level": "patience"}, [*draws(3), "quit"])
    page.goto("/leaderboard/?level=patience")
    page.locator("main table").get_by_role("link", name="Игрок").first.click()
    expect(page.locator("#stepper")).to_be_visible()
    page.get_by_role("slider").press("End")
    yield "watching"


def _elsewhere(table, page):
    page.goto("/elsewhere")
    page.fill("#text", sample("midgame-typed.txt"))
    page.click("#judge")
    expect(page.locator("#verdict")).not_to_be_empty()
    page.locator("main details").evaluate_all("(all) => all.forEach((it) => (it.open = true))")
    yield "elsewhere"


def _being_guided(table, page):
    page.goto("/learn/first-game/")
    expect(page.locator("#begin")).to_be_visible()
    yield "guide's welcome"
    words = follow(begin(page), table.click)
    next(words)
    yield "guide's first move"
    next(words)
    yield "guide's second move"


def _learning(table, page):
    page.goto("/learn/")
    expect(page.locator("#record-tally")).not_to_be_empty()
    yield "learn"
    page.locator("#lessons a").last.click()
    yield "idea"
    page.click("#begin")
    yield "lesson"
    for _ in steps_until(page.locator("#closing").is_visible):
        page.click("#answer")
        page.click("#onward")
    yield "lesson's end"
    page.goto("/learn/#puzzles")
    page.click("#answer")
    expect(page.locator("#outcome a")).to_be_visible()
    expect(page.locator("#aside")).not_to_be_empty()
    yield "rated puzzle"


def _leaving(table, page):
    for name, path in {"account": "", "password": "password/", "delete": "delete/"}.items():
        assert page.goto(f"/accounts/{path}").ok
        yield name


def main(folder, *codes):
    with Server() as server, chromium() as browser:
        for code in codes:
            context = browser.new_context(base_url=server.url, service_workers="block", **PHONE)
            page = context.new_page()
            for number, name in enumerate(screens(page, server, code), start=1):
                path = Path(folder, code, f"{number:02} {name}.png")
                page.screenshot(path=path, full_page=True, scale="css")
                spoken = page.locator("body").aria_snapshot()
                path.with_suffix(".txt").write_text(spoken, encoding="utf-8")
            context.close()


if __name__ == "__main__":
    expect.set_options(timeout=30_000)
    main(*sys.argv[1:])
