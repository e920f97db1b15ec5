"""An export, in a sub-folder of a plain file host."""

import json
import re
from datetime import datetime, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from solitaire.site.files import RUNTIME
from solitaire.site.offline import build, python
from solitaire.site.offline.export import replace
from tests.browser.games import PLAIN, until_finish
from tests.browser.support import audit, open_more
from tests.driver import PHONE, Table
from tests.hosts import INSTALL_MS, export, stop_workers, visit
from tests.offline.players import InBrowser

LATIN_WORD = re.compile("[A-Za-z]{3}")
# Ends with the state that the host's latest worker comes to.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
  return worker?.state ?? "redundant";
}"""
BUILDS_IN_USE = """() => [...new Set(
  performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\\w+/) ?? []),
)]"""


def load_games(page, path):
    page.locator("#device input[type=file]").set_input_files(path)
    return page.locator("#device")


def test_after_one_visit_it_needs_no_host_and_its_games_can_be_carried(host, new_device, tmp_path):
    game, page, asked = until_finish(), new_device(PHONE), set()
    page.context.on("request", lambda request: asked.add(request.url))
    visit(page, f"{host.url}?level=easy&deal={game.deal.code}")
    host.stop()
    expect(page.locator("body")).not_to_contain_text(re.compile("Leaderboard|Sign in|Challenge"))

    page.tap("[data-play=easy]")
    table = Table(page).ready()
    table.play(game.moves[:3], table.tap)
    stop_workers(page)
    page.reload()
    table.ready().expect_moves(3)
    player = InBrowser(page)
    player.view = player.get(f"/api/games/{page.url.rpartition('/')[2]}")
    player.act("resume", *game.moves[3:])
    player.open()
    page.tap("#finish")
    expect(page.locator("#result")).to_contain_text("You won!")
    with page.expect_worker(timeout=INSTALL_MS):
        page.tap("#result-review")
    expect(page.locator("#graph svg")).to_be_visible(timeout=INSTALL_MS)
    page.tap("#analyse")
    page.locator(".plan").first.tap(timeout=INSTALL_MS)
    expect(page.locator("#analysis-chance")).to_contain_text("→", timeout=INSTALL_MS)

    for path, text in ("rules/", "foundations"), ("calendar/", "Easy"), ("statistics/", "Won"):
        player.open(path)
        expect(page.locator("main")).to_contain_text(text)
    player.open("elsewhere?text=pysol:24")
    page.tap("#play")
    page.wait_for_url("**/games/d.*")
    table.ready().play(["draw"], table.tap)
    assert all(url.startswith(host.url) for url in asked)

    player.open("")
    open_more(page)
    expect(page.locator("#device")).to_contain_text("ready to play offline")
    expect(page.locator("#device")).to_contain_text("erases games that are only here")
    audit(table)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my games").tap()
    carried = json.loads(download.value.path().read_text())
    carried["games"].append(carried["games"][0] | {"id": "d.cheat", "log": "KS>f"})
    (tmp_path / "games.json").write_text(json.dumps(carried))
    (tmp_path / "other.json").write_text("[1]")

    host.start()
    other = new_device()
    other.goto(f"{host.url}elsewhere?text=pysol:24")
    expect(other.locator("#play")).to_be_visible(timeout=INSTALL_MS)
    open_more(visit(other, host.url))
    expect(load_games(other, tmp_path / "other.json")).to_contain_text("That file is not one")
    loaded = load_games(other, tmp_path / "games.json")
    expect(loaded).to_contain_text("Loaded 2 games. 1 game was refused.")
    expect(load_games(other, tmp_path / "games.json")).to_contain_text("2 games were here already")
    assert [each["move_count"] for each in InBrowser(other).get("/api/games")["games"]] == [1]


def test_it_leaves_the_hosts_pages_alone_survives_a_forced_reload_and_warns_safari(
    host, new_device
):
    (host.site / "blog").mkdir()
    (host.site / "blog" / "index.html").write_text("<h1>Mine</h1>")
    page = new_device(PHONE)
    page.add_init_script("Object.defineProperty(navigator, 'vendor', { value: 'Apple' })")
    player = InBrowser(visit(page, host.url))
    expect(page.locator(".erasure")).to_have_count(0)
    player.deal(level="easy", deal=PLAIN.code)
    player.act("draw")
    table = player.open()
    with page.expect_response(lambda response: response.status == 404):
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    table.ready().expect_moves(1)

    page.goto(f"{host.url}blog/")
    expect(page.locator("h1")).to_have_text("Mine")
    visit(page, host.url)
    expect(page.locator(".erasure")).to_contain_text("after seven days")

    stranger = new_device()
    stranger.goto(f"{host.url}games/{player.view['id']}")
    expect(stranger).to_have_url(host.url)


def test_two_tabs_share_a_game_and_a_full_store_loses_nothing(host, new_device):
    player = InBrowser(page := visit(new_device(), host.url))
    player.deal(level="easy", deal=PLAIN.code)
    first, second = player.open(), Table(page.context.new_page())
    second.page.goto(page.url)
    second.ready()
    first.play(["7H>t3"], first.click)
    second.click("draw")
    expect(second.page.locator('[data-pile="t3"] [data-card="7H"]')).to_be_visible()
    second.page.close()

    player.view = player.get(player.path)
    player.act("resume")
    moves, [worker] = player.view["move_count"], page.context.service_workers
    worker.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    status, refusal = player.attempt("draw")
    assert (status, "storage is full" in refusal["detail"]) == (507, True)
    assert player.get(player.path)["move_count"] == moves
    player.open().click("AS>f")
    expect(page.locator("#notices")).to_contain_text("storage is full")
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    expect(page.locator("#notices")).not_to_contain_text("storage is full")
    assert player.get(player.path)["foundations"]["S"] == 1


def test_a_broken_download_an_upgrade_and_retiring_interrupt_no_game(host, new_device):
    player = InBrowser(page := visit(new_device(), host.url))
    player.deal(level="easy", deal=PLAIN.code)
    table = player.open()
    old = page.evaluate(BUILDS_IN_USE)

    sources = python.sources() | {"solitaire/news.txt": RUNTIME / "stamp"}
    export(host.site, sources=lambda: sources)
    [archive] = host.site.glob("app-*/core.zip")
    whole = archive.read_bytes()
    archive.write_bytes(whole[:-100])
    assert page.evaluate(UPDATE) == "redundant"
    table.play(["draw"], table.click)

    archive.write_bytes(whole)
    assert page.evaluate(UPDATE) == "installed"
    table.play(["draw"], table.click)
    player.open().expect_moves(2)
    assert page.evaluate(BUILDS_IN_USE) == old
    assert sum("pyodide.asm.wasm" in path for path in host.requests) == 1

    visit(page, host.url)
    player.open().play(["draw"], table.click)
    assert page.evaluate(BUILDS_IN_USE) == [archive.parent.name] != old
    assert len(page.evaluate("caches.keys()")) == 1

    replace(host.site, build.retired())
    assert page.evaluate(UPDATE) == "installed"
    table.play(["draw"], table.click)
    page.goto(host.url)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my games").click()
    [game] = json.loads(download.value.path().read_text())["games"]
    assert game["log"].split().count("draw") == 4
    assert page.evaluate("caches.keys()") == []


def test_it_follows_the_browser_then_the_picker_and_loads_only_that_language(host, new_device):
    def pick(code):
        page.wait_for_load_state()
        page.click(".site-language summary")
        page.select_option(".language-picker select", code)

    def downloaded():
        return [path.rpartition("/")[2] for path in host.requests if "/words/" in path]

    player = InBrowser(page := visit(new_device(locale="ru-RU"), host.url))
    html = page.locator("html")
    expect(html).to_have_attribute("lang", "ru")
    assert re.search("[а-я]", player.ask("GET", "/api/games/nobodys").data["detail"])
    assert re.search("[а-я]", player.get("/manifest.webmanifest")["name"])
    pick("ar")
    expect(html).to_have_attribute("dir", "rtl")
    assert downloaded() == ["ru.json", "ar.json"]

    cookie = {"name": "solitaire_language", "value": "pseudo", "path": urlsplit(host.url).path}
    page.context.add_cookies([cookie | {"domain": "127.0.0.1"}])
    page.reload()
    expect(html).to_have_attribute("dir", "ltr")
    open_more(page)
    expect(page.locator(".offline")).not_to_contain_text(LATIN_WORD)

    host.stop()
    pick("ja")
    expect(page.locator("main > .notice:visible")).to_have_count(1)
    pick("ar")
    expect(html).to_have_attribute("lang", "ar")
    stop_workers(page)
    player.open("rules/")
    expect(html).to_have_attribute("lang", "ar")


def test_its_day_ends_at_the_browsers_own_midnight(host, new_device):
    zone = ZoneInfo("Pacific/Chatham")
    player = InBrowser(visit(new_device(timezone_id=zone.key), host.url))
    before, told, after = datetime.now(zone), player.get("/api/daily"), datetime.now(zone)
    midnight = datetime.fromisoformat(told["date"]).replace(tzinfo=zone) + timedelta(days=1)
    asked = midnight.timestamp() - told["seconds_left"]
    assert before.timestamp() - 1 <= asked <= after.timestamp()
