"""The game that a server installs on a device, with that server really stopped."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN, until_finish
from tests.browser.support import audit, open_more
from tests.browser.test_accounts import sign_up, submit
from tests.driver import Table
from tests.harness import PASSWORD, Server
from tests.hosts import INSTALL_MS, with_store
from tests.offline.players import InBrowser

READY = "This device is ready to play offline."
BEGUN = re.compile(f"is preparing|Getting this device ready|{READY}")
# The first time, a server compresses Pyodide.
BUILD_MS = 300_000
SAVING_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
# Ahead of the others in the store, so that it could hold them up.
STORE_A_CHEAT = with_store("""async (id) => {
  const store = new Store("/device/");
  const player = await store.player();
  const game = JSON.parse((await store.entry(player, `game:${id}`)).value);
  await store.save(player, {
    "game:d.-": JSON.stringify({ ...game, id: "d.-", log: "KS>f quit" }),
    "game:d.--": JSON.stringify({ ...game, id: "d.--", log: "draw ".repeat(40_000) }),
  });
}""")
COUNT_ENTRIES = with_store("async (player) => (await new Store('/device/').entries(player)).length")
WAIT_FOR_NO_ENTRIES = f"""async (player) => {{
  const count = () => ({COUNT_ENTRIES})(player);
  for (let tries = 0; tries < 200 && (await count()); tries++) {{
    await new Promise((later) => setTimeout(later, 100));
  }}
  return count();
}}"""


@pytest.fixture
def own_server(shared, exported, tmp_path):
    """The first of these builds the site, with the export's kernels, and the rest find it made."""
    (shared / "device").mkdir(exist_ok=True)
    (tmp_path / "device").symlink_to(shared / "device")
    with Server(tmp_path) as running:
        yield running


def show_offline_play(page):
    open_more(page)
    page.locator(".offline").scroll_into_view_if_needed()


def expect_history(page, count):
    page.goto("/statistics/?level=easy")
    expect(page.locator(".history li")).to_have_count(count)


def test_play_goes_on_while_the_server_is_away_and_then_joins_the_history(own_server, new_device):
    table = Table(page := new_device(base_url=own_server.url)).deal(PLAIN, moves=["draw"])
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    page.click("#open-menu")
    page.click("#end-game")
    page.click("#confirm-yes")
    expect(page).to_have_url(re.compile("/review$"))
    page.goto("/")
    show_offline_play(page)
    expect(page.locator("#device")).to_contain_text(BEGUN)
    expect(page.locator("#device")).to_contain_text(READY, timeout=BUILD_MS)

    waiting = table.deal(PLAIN, moves=["draw", "draw"]).id
    expect(page.locator("#device")).to_have_css("display", "grid")
    own_server.kill()
    page.click("#hint")
    expect(page.locator("#notices")).to_contain_text("This game waits for the server")
    page.reload()
    expect(page.locator("h1")).to_have_text("The server cannot be reached")
    audit(table)
    page.get_by_role("button", name="Play on this device").click()
    expect(page.locator("[data-play]").first).to_be_visible(timeout=INSTALL_MS)

    game, player = until_finish(), InBrowser(page)
    player.deal(level="easy", deal=game.deal.code)
    player.act(*game.moves)
    player.open()
    page.click("#finish")
    expect(page.locator("#result")).to_contain_text("You won!")
    page.click("#result-review")
    expect(page.locator("#graph svg")).to_be_visible(timeout=INSTALL_MS)
    page.evaluate(STORE_A_CHEAT, won := player.view["id"])
    player.deal(level="easy")
    begun = player.act("draw")["id"]
    page.goto("/")
    expect(page).to_have_url(re.compile("/device/$"))
    expect(page.locator("#whose")).to_contain_text("on this device as a guest")
    expect(page.locator("#device")).to_contain_text("3 games are waiting to be sent")

    own_server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page).to_have_url(f"{own_server.url}/")
    show_offline_play(page)
    expect(page.locator("#device")).to_contain_text("The server refused 2 games")
    expect(page.locator("#device")).not_to_contain_text("waiting")
    assert table.api("/api/games")["current"] == waiting
    assert table.api(f"/api/games/{won}")["status"] == "won"
    expect_history(page, 2)

    page.goto("/")
    page.locator(".begun-offline a").click()
    expect(page).to_have_url(re.compile(f"/device/games/{begun}$"))
    expect(page.locator("#notices")).to_contain_text("The server is back", timeout=INSTALL_MS)
    table.ready().play(["draw"], table.click)
    page.goto("/")

    own_server.stop()
    own_server.env["SOLITAIRE_OFFLINE"] = "off"
    own_server.start()
    page.reload()
    expect_retired(page)


def expect_retired(page):
    """Playwright's own waiting does not take a promise."""
    page.evaluate("""async () => {
      const left = async () => (await caches.keys()).length;
      for (let tries = 0; tries < 600 && (await left()); tries++) {
        await new Promise((later) => setTimeout(later, 100));
      }
    }""")
    assert page.evaluate("caches.keys()") == []


def test_a_shared_device_keeps_each_accounts_games_apart(own_server, new_device):
    page = new_device(base_url=own_server.url)
    page.add_init_script(SAVING_DATA)
    name = sign_up(page)
    table = Table(page).deal(moves=["draw"])
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    page.click("#open-menu")
    page.locator("#device").scroll_into_view_if_needed()
    expect(page.locator("#device")).to_contain_text("not ready to play offline")
    page.get_by_role("button", name="Get ready").click()
    expect(page.locator("#device")).to_contain_text(READY, timeout=BUILD_MS)

    own_server.kill()
    page.goto("/")
    expect(page.locator("#whose")).to_contain_text(f"as {name}.", timeout=INSTALL_MS)
    audit(table)
    player = InBrowser(page)
    player.deal(level="easy")
    theirs = player.act("draw", "quit")["id"]
    # The session ends while the server is away, so the game is still unsent.
    page.context.clear_cookies()
    own_server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("main")).to_contain_text(f"{name} was signed out")
    sign_up(page)
    expect_history(page, 0)
    page.goto(f"/device/games/{theirs}")
    expect(page.locator("#error-text")).to_contain_text("no game")

    page.goto("/accounts/")
    submit(page, "Sign out")
    page.goto("/accounts/login/?next=/statistics/")
    submit(page, "Sign in", username=name, password=PASSWORD)
    expect(page.locator(".history li")).to_have_count(1)
    assert table.api("/api/leaderboard?level=easy")["entries"] == []

    page.goto("/accounts/")
    own_server.kill()
    submit(page, "Sign out")
    expect(page.locator("#whose")).to_contain_text("Signing out will finish", timeout=INSTALL_MS)
    player.deal(level="easy")
    strangers = player.act("draw", "quit")["id"]
    page.goto("about:blank")
    own_server.start()
    page.goto("/accounts/")
    expect(page).to_have_url(re.compile("/accounts/login/"))
    page.goto("/statistics/?level=easy")
    expect(page.locator(".history li")).to_have_count(1)
    assert table.api(f"/api/games/{strangers}")["status"] == "quit"
    assert table.api("/api/device")["player"] == "guest"

    page.goto("/accounts/login/?next=/accounts/delete/")
    submit(page, "Sign in", username=name, password=PASSWORD)
    account = table.api("/api/device")["player"]
    assert page.evaluate(COUNT_ENTRIES, account) > 0
    submit(page, "Delete for good", password=PASSWORD)
    assert page.evaluate(WAIT_FOR_NO_ENTRIES, account) == 0


def test_plain_http_from_another_machine_says_why_it_cannot(page):
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.goto("/")
    show_offline_play(page)
    expect(page.locator("#device")).to_contain_text("only at an https:// address")
