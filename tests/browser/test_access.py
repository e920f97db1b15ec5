"""The keyboard, the screen reader, and axe-core's audit of every page and dialog."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN, draws, until_finish
from tests.browser.support import audit
from tests.driver import DESKTOP, PHONE, Table
from tests.support import DEAD_DEAL


def focus(page):
    return page.evaluate("document.activeElement.ariaLabel")


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_arrows_reach_every_pile_and_each_is_named(table):
    page = table.deal(PLAIN, moves=["7H>t2"]).page
    press(page, "Tab")
    names = []
    for _ in range(13):
        names.append(focus(page))
        press(page, "ArrowRight")
    assert names == [
        "Draw from the stock",
        "Waste, empty",
        *(f"{suit} foundation, empty" for suit in ("Clubs", "Diamonds", "Hearts", "Spades")),
        "Column 1, empty",
        *("seven of hearts", "eight of clubs", "ace of spades", "king of diamonds"),
        *("jack of clubs", "four of hearts"),
    ]
    expect(page.get_by_role("group", name="Column 2, 3 cards, 1 face down")).to_be_visible()
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"


def test_arrows_and_enter_move_a_card_and_the_focus_goes_with_it(table):
    page = table.deal(PLAIN).page
    press(page, "Tab ArrowDown Enter ArrowRight Enter")
    table.expect_moves(1)
    assert focus(page) == "seven of hearts"
    press(page, "ArrowUp")
    assert focus(page) == "eight of spades"
    press(page, "z")
    table.expect_moves(0)
    assert focus(page) == "eight of spades"
    press(page, "Control+Shift+Z")
    table.expect_moves(1)


def test_moves_hints_refusals_and_the_table_are_spoken(table):
    page = table.deal(PLAIN).page
    speech, notices = page.locator("#speech[aria-live]"), page.locator("#notices[aria-live]")
    press(page, "4 f")
    expect(speech).to_contain_text(
        "Ace of spades to spades foundation. Turned up the two of spades"
    )
    press(page, "d")
    expect(speech).to_contain_text("Drew the six of spades.")
    press(page, "w 5")
    expect(notices).to_contain_text("Only a black queen")
    press(page, "h")
    expect(notices).to_contain_text(": it ")
    press(page, "t")
    expect(speech).to_contain_text("Column 2: 1 face down, eight of spades.")


def test_a_click_with_no_press_plays_as_a_screen_reader_would(table):
    table.deal(PLAIN)
    table.button("seven of hearts").dispatch_event("click")
    expect(table.button("seven of hearts")).to_have_attribute("aria-pressed", "true")
    table.button("eight of clubs").dispatch_event("click")
    table.button("Draw from the stock").dispatch_event("click")
    table.expect_moves(2)


@pytest.mark.parametrize(("key", "title"), [("?", "Keys"), ("n", "New Game")])
def test_a_key_opens_its_dialog_and_the_focus_comes_back(table, key, title):
    page = table.deal(PLAIN).page
    press(page, f"Tab ArrowDown {key}")
    expect(page.get_by_role("dialog", name=title)).to_be_visible()
    press(page, "d Escape")
    assert (focus(page), table.view()["move_count"]) == ("seven of hearts", 0)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_the_table_or_its_dialogs(open_page, device):
    table = Table(open_page(device)).deal(PLAIN, moves=["draw"])
    page = table.page
    table.button("Hint").click()
    expect(page.locator(".hinted").first).to_be_visible()
    audit(table)
    for opener in ("Menu", "Menu;Keys", "Menu;Share this deal", "New Game", "Deal Again", "Pause"):
        for name in opener.split(";"):
            if name == "Keys" and device is PHONE:
                expect(table.button("Keys")).to_be_hidden()
                press(page, "Escape ?")
            else:
                table.button(name).click()
        expect(page.locator("dialog[open], #cover:not([hidden])").last).to_be_visible()
        if opener.endswith("deal"):
            expect(page.locator("#share-dialog")).to_be_visible()
        audit(table)
        press(page, "Escape Escape")

    audit(table.deal(DEAD_DEAL, "hard", draws(8)))
    game = until_finish()
    audit(table.deal(game.deal, moves=[*game.moves, "finish"]))


@pytest.mark.parametrize("cloth", ["green", "blue", "wine", "night"])
def test_axe_finds_nothing_on_the_other_pages(table, cloth):
    table.choose(cloth=cloth)
    ended = table.deal(DEAD_DEAL, "hard", ["draw", "quit"]).id
    table.deal(PLAIN, moves=["draw"])
    for path in ("/", "/?deal=7", "/?deal=x", "/rules/", f"/games/{ended}/review"):
        table.page.goto(path)
        if "review" in path:
            expect(table.page.locator("#stepper")).to_be_visible(timeout=120_000)
        audit(table)
