"""What the table and its result say of a game: its rules, its score and its standing."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN, draws, until_finish
from tests.browser.support import audit, notice, switch
from tests.driver import PHONE, Table
from tests.harness import PASSWORD

VEGAS = {"scoring": "vegas"}


def result_of(table):
    return table.page.locator("#result")


def win(table, **options):
    game = until_finish()
    return table.deal(game.deal, moves=[*game.moves, "finish"], **options)


def sign_up(table, name):
    table.page.goto("/")
    token = next(c["value"] for c in table.page.context.cookies() if "csrf" in c["name"])
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    table.page.request.post("/accounts/signup/", form=form, headers={"X-CSRFToken": token})


def test_a_vegas_game_is_won_on_208_and_its_total_runs_on_until_it_is_reset(table):
    page, game = table.page, until_finish()
    table.deal(game.deal, rules=VEGAS)
    expect(page.locator("#score")).to_have_text("−52")
    table.play(game.moves, table.type)
    table.button("Finish").click()
    expect(result_of(table)).to_contain_text("208 points")
    # A chosen deal is practice, and adds nothing.
    expect(result_of(table)).to_contain_text("Your Vegas total0")
    expect(result_of(table).get_by_role("link", name="Leaderboard")).to_have_count(0)
    audit(table)

    table.button("Play Again").click()
    expect(page.locator("#bankroll")).to_have_text("−52")
    table.button("Deal Again").click()
    table.button("End it and deal").click()
    expect(page.locator("#bankroll")).to_have_text("−104")
    assert table.view()["rules"]["scoring"] == "vegas"
    table.button("Menu").click()
    table.button("Reset Vegas total").click()
    table.button("Reset it").click()
    expect(page.locator("#bankroll")).to_have_text("−52")


def test_a_game_with_no_scoring_shows_no_score_anywhere(table):
    page = table.deal(PLAIN, rules={"scoring": "none"}, moves=draws(24)).page
    expect(page.locator("#score")).to_be_hidden()
    expect(page.locator("[data-pile=stock]")).to_have_text("")
    table.button("Deal Again").click()
    table.button("End it and deal").click()
    expect(notice(table, "news")).to_contain_text("Last game recorded.")
    win(table, rules={"scoring": "none"})
    assert "points" not in result_of(table).inner_text()


def test_standard_scoring_runs_down_to_its_floor_and_its_parts_add_up(table):
    table.page.clock.install()
    table.deal(PLAIN, rules={"scoring": "standard"}).play(["AS>f"], table.click)
    table.page.clock.fast_forward("04:00")
    expect(table.page.locator("#score")).to_have_text("0")
    win(table, rules={"scoring": "standard"})
    expect(result_of(table)).to_contain_text("Cards turned up+105")
    parts = result_of(table).locator("dd:visible").all_inner_texts()
    assert (
        sum(int(part.replace("−", "-").replace(",", "")) for part in parts) == table.view()["score"]
    )


def test_restart_and_a_shared_link_keep_the_house_rules(table, open_page):
    rules = {"draw": 3, "passes": 2, "undos": 1, "hints": False, "scoring": "vegas"}
    cards = table.deal(rules=rules).shown()
    expect(table.page.locator("#standing")).to_contain_text("Draw 3 · 2 passes · No hints")
    first = table.id
    table.play(["draw"], table.click)
    table.button("New Game").click()
    table.button("Restart").click()
    table.button("End it and deal").click()
    expect(table.page).not_to_have_url(f"/games/{first}")
    assert (table.view()["rules"], table.shown()) == (rules, cards)

    table.button("Menu").click()
    table.button("Share this deal").click()
    expect(table.page.locator("#share-dialog")).to_contain_text("works only on this computer")
    friend = Table(open_page())
    friend.page.goto(table.page.locator("#share-link").input_value())
    friend.button("Deco").click()
    assert (friend.ready().view()["rules"], friend.shown()) == (rules, cards)


def test_a_setting_hides_the_score(table):
    table.deal(PLAIN, rules=VEGAS)
    switch(table, "Hide the score")
    table.page.reload()
    expect(table.ready().page.locator("#score:visible, #bankroll:visible")).to_have_count(0)


def test_a_guest_is_not_told_of_ranking_at_the_table_and_is_invited_once_after_a_win(open_page):
    table = Table(open_page(PHONE)).deal(level="hard", moves=["draw"])
    expect(table.page.locator("#standing")).to_have_text("Hard")
    invitation = table.page.get_by_role("link", name="Sign up")
    table.deal(moves=["draw", "quit"])
    expect(invitation).to_have_count(0)
    won = win(table).id
    expect(invitation).to_have_attribute("href", f"/accounts/signup/?next=/games/{won}")
    expect(table.button("Play Again")).to_be_in_viewport(ratio=1)
    win(table)
    expect(invitation).to_have_count(0)


def test_a_lost_game_earns_no_honour_and_a_worse_one_names_the_players_best(table):
    sign_up(table, "twice")
    table.deal(level="patience", moves=["draw", "quit"])
    expect(result_of(table)).to_contain_text(re.compile(r"This score is \d+\w\w on"))
    expect(table.page.locator(".honours li")).to_have_count(0)
    table.deal(level="patience", moves=[*draws(9), "quit"])
    expect(result_of(table)).to_contain_text(re.compile(r"Your best is \d+\w\w on"))


def test_a_daily_result_opens_its_own_days_board_and_claims_no_score_without_a_move(table, server):
    day = table.deal(daily=True, moves=["quit"]).view()["day"]
    table.page.clock.set_fixed_time(datetime.fromisoformat(day) + timedelta(days=1, hours=12))
    table.page.reload()
    expect(result_of(table)).to_contain_text("No move was made")
    assert "100" not in result_of(table).inner_text()
    table.page.get_by_role("link", name="Leaderboard").click()
    expect(table.page).to_have_url(f"/leaderboard/?level=easy&period=daily&day={day}")


def test_the_grade_is_shown_and_a_try_from_the_middle_is_not_called_winnable(table, server):
    line = table.page.locator("#standing")
    first = table.deal(grade="gentle", moves=["draw"]).id
    expect(line).to_have_text("Easy · Gentle deal")
    table.deal(from_game=first, at_move=1)
    expect(line).to_have_text(re.compile("^Easy · This is practice"))


def test_a_result_challenges_a_friend_whose_own_result_leads_to_everyones(table, open_page):
    table.deal(level="hard", moves=["draw", "quit"])
    expect(table.page.get_by_role("link", name="Challenge results")).to_have_count(0)
    table.button("Challenge a friend").click()
    expect(table.page.locator("dialog[open]")).to_have_count(2)
    challenge = table.api(f"/api/games/{table.id}/challenge", {"nickname": "Sender"})["id"]
    friend = Table(open_page())
    friend.deal(level=None, challenge=challenge, nickname="Friend", moves=["draw", "quit"])
    friend.page.get_by_role("link", name="Challenge results").click()
    expect(friend.page).to_have_url(f"/c/{challenge}")


@pytest.mark.parametrize(
    ("told", "tag"),
    [
        ({"verdict": "win", "chance": None}, None),
        ({"verdict": "unknown", "chance": None}, "Best guess"),
        ({"verdict": "unknown", "chance": 0.624}, "62% chance"),
        ({"verdict": "unknown", "chance": 0}, "0% chance"),
    ],
)
def test_a_hint_that_is_not_proven_looks_different(table, told, tag):
    def answer(route):
        view = route.fetch().json()
        route.fulfill(json=view | {"hint": view["hint"] | told | {"move": "7H>t2"}})

    table.deal(PLAIN).page.route("**/actions", answer)
    table.button("Hint").click()
    expect(notice(table, "hint").locator(".tag")).to_have_text([tag] if tag else [])
    expect(table.page.locator(".hinted")).to_have_css("outline-style", "dotted" if tag else "none")


def test_fair_hints_are_a_setting_and_give_the_chance(table, server):
    switch(table.deal(PLAIN), "Fair hints")
    table.page.keyboard.press("h")
    expect(notice(table, "hint")).to_contain_text(re.compile(r"\d+% chance"))
    assert table.view()["hints"] == 1
