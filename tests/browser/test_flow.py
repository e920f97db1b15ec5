"""Starting, leaving, pausing and finishing a game, and coming back to it."""

import pytest
from playwright.sync_api import expect

from solitaire.engine import Deal, Game
from tests.browser.games import PLAIN, draws, until_finish
from tests.browser.support import answered, open_more, set_hidden, wait_in
from tests.driver import Table, piles_of
from tests.harness import Server

# More of the canvas is covered than the cards in the air could cover.
TRAILS_ARE_LEFT = """() => {
  const canvas = document.querySelector(".cascade");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let covered = 0;
  for (let at = 3; at < data.length; at += 4) covered += data[at] > 0;
  return covered > 0.6 * canvas.width * canvas.height;
}"""


def test_the_start_screen_remembers_level_and_deck_and_offers_continue(table):
    page = table.page
    page.goto("/")
    open_more(page)
    page.get_by_label("Level that a deck deals").select_option("hard")
    table.button("Garden").click()
    table.ready().play(["draw"], table.click)
    game = table.view()
    assert (game["level"], len(game["waste"])) == ("hard", 3)
    expect(page.locator("html")).to_have_attribute("data-deck", "garden")

    page.goto("/")
    expect(page.locator("[data-play=hard]")).to_have_attribute("aria-current", "true")
    expect(table.button("Garden")).to_have_attribute("aria-current", "true")
    table.button("Classic").click()
    table.button("Cancel").click()
    page.get_by_role("link", name="Continue").click()
    assert table.ready().shown() == piles_of(game)


@pytest.mark.parametrize("typed", ["11982", "#11,982", Deal.from_number(11982).code])
def test_a_deal_is_played_by_its_number_or_code(table, typed):
    table.page.goto("/")
    open_more(table.page)
    table.page.get_by_role("textbox").fill(typed)
    table.page.keyboard.press("Enter")
    assert table.ready().shown() == piles_of(Game.new(Deal.from_number(11982)).view().as_dict())


def test_a_bad_deal_is_explained_as_text(page):
    page.goto("/")
    open_more(page)
    page.get_by_role("textbox").fill("<b>seven</b>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("'<b>seven</b>' is not a")


def test_a_shared_link_makes_the_game_practice_and_deals_the_same_cards(table, open_page):
    cards = table.deal(level="hard").shown()
    table.button("Menu").click()
    table.button("Share this deal").click()
    assert not table.view()["practice"]
    table.button("Get the link").click()
    field = table.page.locator("#share-link")
    expect(field).to_be_visible()
    assert table.view()["practice"]

    friend = Table(open_page())
    friend.page.goto(field.input_value())
    friend.button("Deco").click()
    assert friend.ready().shown() == cards
    assert friend.view()["level"] == "hard"


def test_a_game_survives_the_rules_a_reload_and_a_slip_on_new_game(table):
    page = table.deal(PLAIN, "medium", [*draws(31), "undo"]).page
    before = table.view()
    table.button("Menu").click()
    page.get_by_role("link", name="How to play").click()
    page.get_by_role("link", name="Back to your game").click()
    table.ready().page.reload()
    table.ready().button("New Game").click()
    table.button("Classic").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("Leave your Medium game?")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    assert table.shown() == piles_of(before)
    expect(page.locator("#undos-left")).to_have_text("4")
    assert table.view()["breakdown"] | {"time": 0} == before["breakdown"] | {"time": 0}


def test_deal_again_asks_records_the_score_and_keeps_the_level(table):
    first = table.deal(PLAIN, "hard", ["AS>f"]).id
    table.button("Deal Again").click()
    table.button("End it and deal").click()
    expect(table.page.get_by_text("Last game recorded: 110 points")).to_be_visible()
    assert table.api(f"/api/games/{first}")["status"] == "quit"
    assert (table.view()["level"], table.view()["started"]) == ("hard", False)


def test_an_untouched_game_is_left_without_a_question(table):
    first = table.deal().id
    table.button("Deal Again").click()
    expect(table.page).not_to_have_url(f"/games/{first}")


def test_play_again_on_an_old_game_asks_about_the_one_under_way(table):
    old = table.deal(PLAIN, moves=["draw", "quit"]).id
    table.deal(level="hard", moves=["draw"]).page.goto(f"/games/{old}")
    table.button("Play Again").click()
    expect(table.page.get_by_role("alertdialog")).to_contain_text("Leave your Hard game?")


def test_restart_is_practice(table):
    cards = table.deal(level="hard").shown()
    table.play(["draw"], table.click)
    table.button("New Game").click()
    table.button("Restart").click()
    table.button("End it and deal").click()
    expect(table.page.get_by_text("This is practice")).to_be_visible()
    assert table.shown() == cards


def test_pause_covers_the_cards_and_outlasts_a_reload(table):
    page = table.deal(PLAIN, moves=["draw"]).page
    with answered(page, "pause"):
        table.button("Pause").click()
    expect(page.locator("[data-card], .card .face")).to_have_count(0)
    page.keyboard.press("z")
    page.keyboard.press("h")
    page.reload()
    assert not table.ready().view()["clock_running"]
    table.button("Resume").click()
    table.play(["7H>t2"], table.click)


def test_the_clock_waits_for_the_first_move_and_stops_while_the_tab_is_hidden(table):
    page = table.deal(PLAIN).page
    assert not table.view()["clock_running"]
    table.play(["draw"], table.click)
    expect(page.locator("#clock")).not_to_have_text("0:00")
    with answered(page, "pause"):
        set_hidden(page, True)
    assert not table.view()["clock_running"]
    with answered(page, "resume"):
        set_hidden(page, False)
    assert table.view()["clock_running"]


def test_five_idle_minutes_cover_the_cards(table):
    table.page.clock.install()
    table.deal(PLAIN).play(["draw"], table.click)
    table.page.clock.fast_forward("05:01")
    expect(table.button("Resume")).to_be_visible()


def test_a_page_left_with_finish_on_offer_is_paused_and_resumes(table):
    game = until_finish()
    path = f"/games/{table.deal(game.deal, moves=game.moves).id}"
    table.page.goto("/rules/")
    wait_in(table.page, lambda: table.api(f"/api{path}")["status"] != "playing")
    assert table.api(f"/api{path}")["status"] == "paused"
    table.page.goto(path)
    expect(table.button("Finish")).to_be_visible()


@pytest.mark.motion
def test_grabbing_cards_during_finish_breaks_nothing_and_one_tap_skips_the_cascade(table):
    game = until_finish()
    page = table.deal(game.deal, moves=game.moves).page
    king = next(cards[0] for _, cards in game.position.tableau if cards)
    start = table.point(str(king))
    table.button("Finish").dblclick()
    table.lift(start, (640, 600))
    page.mouse.up()
    page.wait_for_selector(".flown", state="attached")
    page.set_viewport_size({"width": 1000, "height": 700})
    page.wait_for_function("() => document.querySelector('.cascade').width === 1000")
    page.wait_for_function(TRAILS_ARE_LEFT)
    page.mouse.click(20, 400)
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") <= 1
    view = table.view()
    assert (view["status"], view["move_count"]) == ("won", game.finish().move_count)
    assert table.shown() == piles_of(view)
    page.keyboard.press("Escape")
    expect(page.locator(".cascade, .flown")).to_have_count(0)


@pytest.mark.motion
def test_an_impatient_second_key_does_not_throw_the_result_away(table):
    game = until_finish()
    page = table.deal(game.deal, moves=game.moves).page
    won = table.id
    page.keyboard.press("a")
    page.wait_for_selector(".flown", state="attached")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 0.2)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.clock.resume()
    expect(table.button("Play Again")).to_be_focused()
    assert table.id == won


def test_a_second_tab_catches_up_instead_of_overwriting(table):
    table.deal(PLAIN)
    other = Table(table.page.context.new_page())
    other.page.goto(table.page.url)
    other.ready().play(["7H>t3"], other.click)
    table.click("7H>t2")
    expect(table.page.get_by_text("Caught up")).to_be_visible()
    assert table.shown() == other.shown()


def test_a_tab_whose_game_was_ended_by_another_moves_on_to_the_new_one(table):
    table.deal(PLAIN)
    other = Table(table.page.context.new_page()).deal(level="hard")
    table.click("draw")
    expect(table.page).to_have_url(other.page.url)
    assert table.shown() == other.shown()


def test_the_table_waits_out_a_killed_server_and_loses_no_move(open_page):
    with Server() as server:
        table = Table(open_page(base_url=server.url)).deal(PLAIN)
        table.play(["7H>t2"], table.drag)
        server.kill()
        table.drag("AS>f")
        table.click("draw")
        outage = table.page.locator("[data-topic=connection]")
        expect(outage).to_contain_text("cannot be reached")
        table.button("Deal Again").click()
        table.button("End it and deal").click()
        expect(table.page.get_by_text("Nothing was dealt")).to_be_visible()
        server.start()
        table.expect_moves(3)
        expect(outage).to_be_hidden()
        assert table.shown() == piles_of(table.view())


def test_nothing_on_the_page_names_an_unseen_card(table):
    html = table.deal(PLAIN, moves=["draw"]).page.content()
    position = Game.new(PLAIN).play("draw").position
    unseen = [*position.stock, *(card for hidden, _ in position.tableau for card in hidden)]
    assert [card for card in unseen if f'"{card}"' in html or card.name in html] == []
    assert PLAIN.code not in html
    expect(table.page.locator(".card .face")).to_have_count(8)
