"""The guided first game, played as a beginner would play it."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN
from tests.browser.guided import LESSONS, begin, follow, pointed_at
from tests.browser.support import audit
from tests.driver import Table

PATH = "/learn/first-game/"


def test_following_the_guide_teaches_every_move_and_wins(page):
    page.goto(PATH)
    expect(page.locator("#begin")).to_be_visible()
    audit(Table(page))
    table = begin(page)
    names = page.locator(".pile-names p")
    expect(names).to_have_text(["Stock", "Waste", "Foundations", "Columns"])
    audit(table)

    said = " ".join(follow(table, table.drag))
    assert [lesson for lesson in LESSONS if lesson not in said] == []
    expect(names.first).to_be_hidden()
    expect(page.locator("#result-title")).to_have_text("You won!")
    expect(page.locator("#result .actions > :visible")).to_have_text(["Lessons", "Play"])
    expect(page.locator("#result-invitation")).to_be_hidden()
    expect(page.locator("#play-again")).to_be_focused()
    audit(table)

    table.button("Play").click()
    expect(page.locator("html")).to_have_attribute("data-page", "table")
    assert table.ready().view()["counts"]["statistics"]


def test_the_keys_that_it_speaks_play_its_moves(page):
    page.goto(PATH)
    table = begin(page)
    expect(page.locator("#speech")).to_contain_text("Put the queen of hearts on the king of clubs.")
    for count in range(1, 12):
        if not pointed_at(page):
            page.keyboard.press("h")
        expect(page.locator("#guide-how")).to_contain_text("Keys: ")
        spoken = page.locator("#speech p", has_text="Keys: ").last.text_content()
        for key in spoken.partition("Keys: ")[2].split(", "):
            page.keyboard.press(key.lower())
        table.expect_moves(count)


def test_another_move_is_taken_as_it_comes_and_a_reload_goes_on(page):
    page.goto(PATH)
    table = begin(page)
    table.play(["AH>f", "QH>t2"], table.click)
    expect(page.locator("#guide-rule")).to_contain_text("A face-down card turns up")
    words, cards = page.locator("#guide").inner_text(), table.shown()

    page.goto("/")
    page.get_by_role("link", name="Continue").first.click()
    expect(page.locator("#guide")).to_have_text(words, use_inner_text=True)
    page.reload()
    expect(page.locator("#guide")).to_have_text(words, use_inner_text=True)
    assert table.ready().shown() == cards

    table.button("New Game").click()
    page.click("#restart")
    page.click("#confirm-yes")
    expect(page.locator("#guide-rule")).to_contain_text("In the columns")


def test_it_asks_before_it_ends_a_game(table):
    view = table.set_up({"level": "easy", "deal": str(PLAIN)}, ["7H>t2"])
    table.page.goto(PATH)
    table.button("Deal").click()
    table.button("Cancel").click()
    assert table.api("/api/games")["current"] == view["id"]
    table.button("Deal").click()
    table.button("End it and deal").click()
    expect(table.page.locator("[data-topic=news]")).to_contain_text("Last game recorded")


@pytest.mark.parametrize("way", ["#guide-offer", "#play", "#daily-play"])
def test_the_offer_never_returns(page, way):
    page.goto("/")
    expect(page.get_by_role("link", name="Try a guided game")).to_be_visible()
    page.click(way)
    expect(page.locator("#begin" if way == "#guide-offer" else "#board")).to_be_visible()
    # With no game under way, only the browser knows that this player has been here.
    page.context.clear_cookies()
    page.goto("/")
    expect(page.locator("#play")).to_be_visible()
    expect(page.locator("#guide-offer")).to_be_hidden()
