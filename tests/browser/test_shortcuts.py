"""The quick ways to play: a second tap, sending safe cards home, Finish and Rewind."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN, dealt, finish_at_draw_3, stuck_but_winnable, until_finish
from tests.browser.support import audit, notice, switch
from tests.driver import DESKTOP, PHONE, Table, piles_of
from tests.games import BUILD_LONGEST, LONGEST_COLUMN

ACE_ON_THE_WASTE = dealt("7H", "8S", "8C", "9S", "KD", "JC", "4H", stock="6S 5D AH")
NOTE_CARDS_HOME = """() => {
  const count = () => document.querySelectorAll("[data-pile^=f] [data-card]").length;
  window.cardsHome = new Set([count()]);
  const changes = { subtree: true, childList: true };
  new MutationObserver(() => cardsHome.add(count())).observe(document.body, changes);
}"""


def on_the_cloth(table):
    box = table.box("t1")
    return box["x"] + 10, box["y"] + 3 * box["height"]


@pytest.mark.parametrize("way", ["double-click", "slow taps", "enter"])
def test_choosing_a_card_twice_plays_it_to_a_column(open_page, way):
    table = Table(open_page(PHONE if way == "slow taps" else DESKTOP)).deal(PLAIN)
    page, point = table.page, table.point("7H")
    if way == "double-click":
        page.mouse.dblclick(*point)
    elif way == "enter":
        for key in ("Tab", "ArrowDown", "Enter", "Enter"):
            page.keyboard.press(key)
    else:
        page.clock.install()
        page.touchscreen.tap(*point)
        page.clock.fast_forward(5000)
        page.touchscreen.tap(*point)
    table.expect_moves(1)
    assert table.shown()["t2"][-1] == "7H"


def test_a_second_tap_on_a_card_with_no_move_puts_it_back(table):
    table.deal(PLAIN).page.mouse.dblclick(*table.point("KD"))
    expect(table.page.locator(".selected")).to_have_count(0)
    assert table.view()["version"] == 0


@pytest.mark.parametrize("is_taken", [True, False])
def test_one_tap_play_is_offered_once_after_moves_that_it_would_have_made(table, is_taken):
    table.deal(LONGEST_COLUMN).play(BUILD_LONGEST[:6], table.click)
    expect(notice(table, "tip")).to_have_count(0)
    table.play(BUILD_LONGEST[6:8], table.click)
    if is_taken:
        table.button("Turn on one-tap play").click()
        table.play(["draw"], table.click)
        table.page.mouse.click(*table.point("waste"))
        table.expect_moves(10)
    else:
        expect(table.button("Turn on one-tap play")).to_be_visible()
        table.deal(LONGEST_COLUMN).play(BUILD_LONGEST[:10], table.click)
        expect(notice(table, "tip")).to_have_count(0)


@pytest.mark.parametrize("way", ["right-click", "double-click", "double-tap", "key"])
def test_one_action_sends_every_safe_card_home_and_one_undo_takes_it_back(open_page, way):
    table = Table(open_page(PHONE if way == "double-tap" else DESKTOP)).deal(PLAIN, "medium")
    page, before, cloth = table.page, table.shown(), on_the_cloth(table)
    if way == "key":
        page.keyboard.press("s")
    elif way == "double-tap":
        page.touchscreen.tap(*cloth)
        page.touchscreen.tap(*cloth)
    else:
        page.mouse.click(*cloth, **{"button": "right"} if "right" in way else {"click_count": 2})
    table.expect_moves(2)
    assert table.shown()["fS"] == ["AS", "2S"]
    expect(page.locator("#speech")).to_contain_text("Two of spades to spades foundation")
    page.keyboard.press("z")
    table.expect_moves(0)
    assert (table.shown(), table.view()["undos_left"]) == (before, 4)


@pytest.mark.parametrize("by_itself", [True, False])
def test_an_ace_left_on_the_waste_at_draw_3_is_explained(table, by_itself):
    table.deal(ACE_ON_THE_WASTE, "hard")
    switch(table, "Safe cards", on=by_itself)
    table.play(["draw"], table.click)
    if not by_itself:
        table.page.keyboard.press("s")
    expect(notice(table, "tip")).to_contain_text("At draw 3 the waste is left to you")
    assert table.shown()["waste"][-1] == "AH"


@pytest.mark.motion
def test_finish_is_offered_when_it_takes_a_recycle_and_names_the_cost(open_page):
    game = until_finish(with_recycles=True)
    recycles, cost = game.finish_cost
    table = Table(open_page(PHONE)).deal(game.deal, moves=game.moves)
    expect(table.page.locator("#finish")).to_contain_text(f"Takes {recycles} recycle")
    expect(table.page.locator("#finish")).to_contain_text(f"−{cost} points")
    audit(table)
    table.page.locator("#finish").tap()
    table.page.wait_for_selector(".flown", state="attached")
    view = table.view()
    assert view["breakdown"]["recycles"] == game.breakdown().recycles - cost
    assert (view["status"], table.shown()) == ("won", piles_of(view))


@pytest.mark.motion
def test_finish_plays_out_a_house_game_at_draw_3(table):
    game = finish_at_draw_3()
    table.deal(game.deal, rules=game.rules.as_dict(), moves=game.moves)
    expect(table.page.locator("#finish")).to_contain_text("Takes")
    assert "points" not in table.page.locator("#finish").inner_text()
    table.page.evaluate(NOTE_CARDS_HOME)
    table.page.keyboard.press("a")
    table.page.wait_for_selector(".flown", state="attached")
    home = sum(game.position.foundations)
    assert table.page.evaluate("[...cardsHome]") == list(range(home, 53))
    assert (table.view()["score"], table.shown()) == (208, piles_of(table.view()))


def test_undoing_a_recycle_is_not_called_a_draw(table):
    table.deal(PLAIN, moves=["draw"] * 25).page.keyboard.press("z")
    expect(table.page.locator("#speech")).to_contain_text("Undid turning the waste over.")


def test_the_stuck_notice_rewinds_and_its_word_goes_with_the_position(open_page, server):
    game = stuck_but_winnable()
    table = Table(open_page(PHONE)).deal(game.deal, moves=game.moves)
    stuck = notice(table, "stuck")
    words, close = stuck.locator("p").bounding_box(), table.button("Close").bounding_box()
    assert close["y"] < words["y"] + words["height"]
    audit(table)
    table.button("Rewind").tap()
    expect(notice(table, "hint")).to_contain_text("From here the game can be won")
    view = table.view()
    assert (view["hints"], view["move_count"] < game.move_count) == (1, True)
    table.button("Redo").tap()
    assert "can be won" not in table.page.locator("#notices").inner_text()
