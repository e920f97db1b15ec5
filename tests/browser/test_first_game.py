"""What a first game downloads, with bundles and on an install that had no npm to make them."""

import sys

from playwright.sync_api import expect

from tests.driver import Table
from tests.harness import Server

WITH_NO_NPM = """
from solitaire.site import files
files.RUNTIME /= "absent"
from solitaire.cli import main
main()
"""


def play_first_game(page):
    """The addresses that it took."""
    addresses = set()
    page.on("request", lambda request: addresses.add(request.url))
    page.goto("/", wait_until="networkidle")
    page.locator("button[data-deck=classic]").click()
    page.wait_for_selector(".card", state="attached", timeout=300_000)
    table = Table(page)
    table.ready()
    table.play(["draw"], table.click)
    table.expect_moves(1)
    return addresses


def test_a_first_game_takes_few_requests(page):
    addresses = play_first_game(page)
    assert len(addresses) <= 15, addresses


def test_with_no_npm_the_modules_play_as_they_are_and_in_german(open_page):
    with Server(command=[sys.executable, "-c", WITH_NO_NPM]) as server:
        page = open_page(base_url=server.url, locale="de")
        addresses = play_first_game(page)
        assert any(address.endswith("/js-de/table/main.js") for address in addresses)
        expect(page.get_by_role("group", name="Spalte 1")).to_be_visible()
        page.goto("/learn/#puzzles")
        expect(page.locator("#verdict")).to_contain_text("Finde die beste Fortsetzung")
