"""The daily deal and its calendar, challenges, the boards and the statistics."""

import re
import secrets
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hands import HANDS, by_each_hand, fits_across, tap
from tests.browser.support import open_more
from tests.browser.test_access import audit
from tests.driver import PHONE, Table, piles_of
from tests.harness import PASSWORD, Server
from tests.waiting import MOST_STEPS

EVENING = datetime(2025, 3, 4, 22, 30, tzinfo=UTC)
CLIPBOARD = ["clipboard-read", "clipboard-write"]
WORDS = """[...document.querySelectorAll("main, dialog[open]")].flatMap((part) => [
  part.innerText,
  ...[...part.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel),
]).join(" ")"""


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return tmp_path_factory.mktemp("clock") / "now"


@pytest.fixture(scope="module")
def server(clock):
    clock.write_text(EVENING.isoformat())
    command = (sys.executable, str(Path(__file__).parents[1] / "moved_clock.py"))
    with Server(env={"SOLITAIRE_TEST_CLOCK": str(clock)}, command=command) as running:
        yield running


@pytest.fixture(autouse=True)
def set_clock(clock):
    def move_to(**later):
        draft = clock.with_suffix(".draft")
        draft.write_text((EVENING + timedelta(**later)).isoformat())
        draft.replace(clock)

    move_to()
    return move_to


def play(table, actions, **request):
    return table.set_up(request, actions)


def win_by_hints(table, view):
    path = f"/api/games/{view['id']}/actions"
    for _ in range(MOST_STEPS):
        if view["status"] == "won":
            return view
        action = "finish" if view["can_finish"] else (view["hint"] or {}).get("move") or "hint"
        view = table.api(path, {"version": view["version"], "action": action})
    raise AssertionError("The hints never win.")


def sign_up(page):
    name = f"player {secrets.token_hex(3)}"
    page.goto("/accounts/signup/")
    for field, text in {"username": name, "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name={field}]").fill(text)
    page.get_by_role("button", name="Create account").click()
    expect(page.get_by_role("link", name=name)).to_be_visible()
    return name


def test_a_start_screen_left_open_overnight_turns_to_the_new_day(table, set_clock):
    page = table.page
    page.clock.install()
    play(table, ["quit"], level="easy", daily=True)
    page.goto("/")
    expect(page.get_by_text("You left today’s Easy deal without a move.")).to_be_visible()
    expect(page.get_by_text("The next deal comes in 1 h 30 min.")).to_be_visible()
    set_clock(hours=9)
    page.clock.fast_forward("09:00:00")
    expect(table.button("Play today’s deal")).to_be_visible()
    expect(page.get_by_text("The next deal comes in 16 h 30 min.")).to_be_visible()
    board = page.get_by_role("link", name="Today’s board")
    expect(board).to_have_attribute("href", re.compile("day=2025-03-05$"))


@pytest.mark.parametrize("path", ["/", "/calendar/"])
def test_a_first_visit_turns_to_the_players_own_day(open_page, path):
    page = open_page(timezone_id="Asia/Tokyo")
    page.goto(path)
    expect(page.get_by_text("The next deal comes in 16 h 30 min.")).to_be_visible()
    assert Table(page).api("/api/daily")["date"] == "2025-03-05"


def test_the_player_is_told_what_keeps_the_streak_and_what_breaks_it(table, set_clock):
    page = table.page
    win_by_hints(table, play(table, [], level="easy", daily=True))
    set_clock(days=1)
    page.goto(f"/games/{play(table, ['draw', 'quit'], level='easy', daily=True)['id']}")
    expect(page.locator("#result")).to_contain_text("Restart and win it today")
    page.click("#result-restart")
    expect(page.locator("#result")).to_be_hidden()
    set_clock(days=1, hours=2)
    page.goto("/")
    table.button("Play today’s deal").click()
    expect(page.get_by_text("Its day is over, so ending it breaks your streak.")).to_be_visible()


def test_the_start_screen_keeps_a_hidden_score_hidden(table):
    play(table, ["draw", "quit"], level="easy", daily=True)
    play(table, ["draw"], level="easy", deal=1)
    table.page.goto("/")
    scores = table.page.get_by_text(re.compile("(Score|scored) 100"))
    expect(scores).to_have_count(2)
    table.page.evaluate("""localStorage["solitaire.settings"] = '{"hideScore": true}'""")
    table.page.reload()
    expect(table.page.get_by_text("You have tried this deal.")).to_be_visible()
    expect(table.page.get_by_text("Game under way")).to_be_visible()
    expect(scores).to_have_count(0)


def test_see_your_result_never_spends_the_new_days_attempt(table, set_clock):
    game = play(table, ["draw", "quit"], level="easy", daily=True)["id"]
    table.page.goto("/")
    set_clock(hours=9)
    table.button("See your result").click()
    assert table.ready().id == game
    assert table.api("/api/daily")["levels"]["easy"]["status"] == "open"


@by_each_hand
def test_the_calendar_plays_a_past_day_and_takes_it_up_again(open_page, device, use):
    table = Table(page := open_page(device))
    page.goto("/")
    open_more(page, use)
    use(page.get_by_role("link", name="Calendar"))
    use(page.get_by_role("link", name="Month before"))
    day = page.locator('[data-day="2025-02-14"]')
    use(day)
    use(table.button("Play"))
    first = table.ready().view()
    assert (first["day"], first["daily_ranked"]) == ("2025-02-14", False)

    page.goto("/calendar/?month=2025-02")
    expect(day).to_have_accessible_name("Friday, February 14, under way")
    table.api(f"/api/games/{first['id']}/actions", {"version": 0, "action": "quit"})
    page.reload()
    use(day)
    audit(table)
    assert fits_across(page)
    board = page.get_by_role("link", name="That day’s board")
    expect(board).to_have_attribute("href", re.compile("day=2025-02-14$"))
    use(table.button("Try again"))
    assert (table.ready().view()["day"], table.view()["tableau"]) == (
        first["day"],
        first["tableau"],
    )


def test_the_history_names_the_day_of_a_deal_from_the_calendar(table):
    play(table, ["draw", "quit"], level="easy", daily=True, day="2025-03-01")
    table.page.goto("/statistics/?level=easy")
    expect(table.page.locator(".history .tag.plain")).to_have_text("Daily deal of Mar 1, 2025")


def test_arrows_cross_the_calendar(page):
    page.goto("/calendar/?month=2025-02")
    page.locator('[data-day="2025-02-01"]').focus()
    for key in "ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowUp":
        page.keyboard.press(key)
    expect(page.locator("#day-title")).to_have_text("Friday, February 7")


@pytest.mark.parametrize(
    ("locale", "week_start", "column", "day"),
    [
        ("en-US", "Sun", "7", "Saturday, February 1"),
        ("en-GB", "Mon", "6", "Saturday 1 February"),
        ("de-DE", "Mo", "6", "Samstag, 1. Februar"),
    ],
)
def test_the_calendar_has_the_players_own_week_and_dates(
    open_page, locale, week_start, column, day
):
    page = open_page(locale=locale, timezone_id="America/Los_Angeles")
    page.goto("/calendar/?month=2025-02")
    expect(page.locator(".days b").first).to_have_text(week_start)
    expect(page.locator('[data-day="2025-02-01"]')).to_have_css("grid-column-start", column)
    expect(page.locator("#day-title")).to_have_text(day)


def test_arrows_follow_a_calendar_that_runs_from_the_right(open_page):
    page = open_page(locale="ar")
    page.goto("/calendar/?month=2025-02")
    page.locator('[data-day="2025-02-01"]').press("ArrowLeft")
    expect(page.locator('[data-day="2025-02-02"]')).to_be_focused()


def test_a_calendar_left_open_overnight_turns_to_the_new_day(page, set_clock):
    page.clock.install()
    page.goto("/calendar/")
    expect(page.locator("#day-title")).to_have_text("Tuesday, March 4")
    set_clock(hours=9)
    page.clock.fast_forward("09:00:00")
    expect(page.locator("#day-title")).to_have_text("Wednesday, March 5")


def test_a_guest_is_warned_before_the_daily_deal_and_can_still_sign_up_for_its_board(table):
    page = table.page
    page.goto("/")
    open_more(page)
    expect(page.get_by_text("played as a guest, it uses up your attempt")).to_be_visible()
    table.button("Play today’s deal").click()
    assert not table.ready().view()["daily_ranked"]
    sign_up(page)
    page.goto("/")
    table.button("Continue today’s deal").click()
    assert table.ready().view()["daily_ranked"]


def test_a_daily_win_shows_the_streak_the_month_and_the_next_deal(table, set_clock):
    page = table.page
    page.clock.install()
    won = win_by_hints(table, play(table, [], level="easy", daily=True))
    page.goto(f"/games/{won['id']}")
    shown = page.locator("#result-daily")
    expect(shown).to_contain_text("March 2025 Streak: 1 day.")
    expect(shown).to_contain_text("Deals won this month: 1 of 31. Bronze takes 9 more.")
    expect(shown).to_contain_text("The next deal comes in 1 h 30 min.")
    audit(table)
    set_clock(hours=2)
    page.clock.fast_forward("02:00:00")
    expect(shown.get_by_role("link", name="Play today’s deal")).to_be_visible()
    expect(page.locator("#daily-next")).to_be_hidden()

    past = win_by_hints(table, play(table, [], level="easy", daily=True, day="2025-02-14"))
    page.goto(f"/games/{past['id']}")
    expect(shown).to_contain_text("February 2025 Streak: 1 day.")
    expect(shown).to_contain_text("1 of 28.")


def test_where_someone_has_signed_in_a_guest_is_warned_beside_the_daily_deal(page):
    sign_up(page)
    page.goto("/")
    expect(page.locator("#daily-text")).to_contain_text("Your first attempt counts")
    page.context.clear_cookies()
    page.reload()
    expect(page.get_by_text("played as a guest, it uses up your attempt")).to_be_visible()


def test_a_game_on_a_board_can_be_watched_once_its_day_is_over(table, open_page, set_clock):
    name = sign_up(table.page)
    day = {"level": "medium", "daily": True}
    set_clock(days=20)
    won = win_by_hints(table, play(table, [], **day))
    viewer = Table(page := open_page(PHONE))
    board = f"/leaderboard/?level=medium&hints=true&period=daily&day={won['day']}"
    page.goto(board)
    expect(page.get_by_text("can be watched once its day is over")).to_be_visible()
    set_clock(days=21)
    page.reload()
    page.get_by_role("link", name=name).tap()
    expect(page.locator("#step")).to_contain_text(f"Moves made: 0 of {won['move_count']}")
    audit(viewer)
    assert fits_across(page)
    viewer.button("Next move").tap()
    expect(page.locator("#step")).not_to_contain_text("Moves made: 0 of")
    page.get_by_role("slider").press("End")
    expect(page.locator("#step")).to_contain_text("The game ends here.")
    assert viewer.shown() == piles_of(won)
    page.get_by_role("link", name="Leaderboard").tap()
    expect(page.get_by_role("link", name=name)).to_be_visible()


def test_a_won_month_has_its_star(page):
    def with_february_won(route):
        reply = route.fetch()
        won = reply.text().replace('"won_months": []', '"won_months": ["2025-02"]')
        route.fulfill(response=reply, body=won.replace('"open"', '"won"'))

    page.route("/calendar/*", with_february_won)
    page.goto("/calendar/?month=2025-02")
    expect(page.get_by_role("heading", name="★ February 2025")).to_be_visible()
    expect(page.get_by_role("list", name="Medals")).to_have_text("★ February 2025")
    audit(Table(page))


@by_each_hand
def test_a_friend_takes_up_a_challenge_and_the_sender_hears_of_it(open_page, device, use):
    sender = Table(page := open_page(device, permissions=CLIPBOARD))
    sent = play(sender, ["draw", "quit"], level="hard")
    page.goto("/statistics/")
    use(sender.button("Challenge"))
    with page.expect_response(lambda reply: "Al" in (reply.request.post_data or "")):
        page.get_by_label("Your nickname").fill("<i>Al</i>")
        page.get_by_label("Your nickname").blur()
    use(sender.button("Copy result"))
    expect(page.get_by_text("Copied.")).to_be_visible()
    expect(page.get_by_text("This link works only on this computer.")).to_be_visible()
    audit(sender)
    result, _, link = page.evaluate("navigator.clipboard.readText()").rpartition(" ")
    assert result.splitlines()[1:3] == [f"{'□' * 10} 0/52 home", "100 points · 0:00 · 1 move"]

    friend = Table(open_page(device))
    friend.page.goto(link)
    expect(friend.page.get_by_role("heading", level=1)).to_have_text(
        "<i>Al</i> (guest) challenges you"
    )
    audit(friend)
    friend.page.get_by_label("Your nickname").fill("Bo")
    use(friend.button("Play this deal"))
    view = friend.ready().view()
    assert (view["tableau"], view["level"]) == (sent["tableau"], "hard")
    for version, action in enumerate(["draw", "draw", "quit"]):
        friend.api(f"/api/games/{view['id']}/actions", {"version": version, "action": action})

    page.goto("/")
    expect(page.get_by_text("Hard · 1 new result")).to_be_visible()
    use(page.get_by_role("link", name="Compare"))
    expect(page.locator(".standings bdi")).to_have_text(["<i>Al</i>", "Bo"])
    audit(sender)
    assert fits_across(page)


def test_a_challenge_goes_to_the_systems_share_sheet(open_page):
    table = Table(page := open_page(PHONE))
    page.add_init_script("navigator.share = async (shared) => { window.shared = shared; }")
    play(table, ["draw", "quit"], level="hard")
    page.goto("/statistics/")
    table.button("Challenge").tap()
    tap(table.button("Share…"))
    assert re.search(r"^Solitaire · Hard\n.*/c/[\w-]+$", page.evaluate("shared.text"), re.DOTALL)


def test_a_win_is_on_the_boards_for_time_and_moves_and_in_the_calendar(table, open_page):
    name = sign_up(table.page)
    moves = win_by_hints(table, play(table, [], level="easy", daily=True))["move_count"]
    table.page.goto("/calendar/")
    expect(table.button("Tuesday, March 4, won")).to_be_visible()
    expect(table.page.get_by_text("Streak: 1 day.")).to_be_visible()
    for device, use in HANDS.values():
        page = open_page(device)
        page.goto("/leaderboard/?level=easy&period=daily&hints=true")
        for board, figure in ("Fastest win", "0:00"), ("Fewest moves", str(moves)):
            use(page.get_by_role("link", name=board))
            row = page.get_by_role("table", name=board).get_by_role("row", name=name)
            expect(row.locator(".points")).to_have_text(figure)
        audit(Table(page))
        assert fits_across(page)


def test_the_streak_holds_while_yesterdays_attempt_is_being_played(table, set_clock):
    win_by_hints(table, play(table, [], level="easy", daily=True))
    set_clock(days=1)
    play(table, ["draw"], level="easy", daily=True)
    set_clock(days=1, hours=2)
    table.page.goto("/")
    expect(table.button("Play today’s deal")).to_be_visible()
    expect(table.page.locator("#daily-text")).to_contain_text("Streak: 1 day.")


def test_every_word_is_translated_and_fits_a_phone(open_page):
    table = Table(page := open_page(PHONE))
    play(table, ["draw", "quit"], rules={"scoring": "vegas"})
    game = play(table, ["draw", "quit"], level="hard")["id"]
    challenge = table.api(f"/api/games/{game}/challenge", {})["id"]
    play(table, ["draw"], level="hard")
    page.evaluate("document.cookie = 'solitaire_language=pseudo; path=/'")
    for path, opener in [
        ("/", "#open-house-rules"),
        ("/calendar/", None),
        ("/leaderboard/?period=daily", None),
        ("/statistics/?level=custom", None),
        ("/statistics/?level=hard", ".ways button"),
        (f"/c/{challenge}", None),
    ]:
        page.goto(path)
        if path == "/":
            open_more(page, tap)
        if opener:
            tap(page.locator(opener))
            expect(page.locator("dialog[open] .primary")).to_be_visible()
        assert re.findall("[A-Za-z]+", page.evaluate(WORDS)) == [], path
        assert fits_across(page), path


def test_the_statistics_show_averages_a_trend_and_the_history(open_page, set_clock):
    table = Table(page := open_page(PHONE))
    for minute in range(16):
        set_clock(minutes=minute)
        play(table, ["draw"] * (25 if minute == 15 else 1) + ["quit"], level="medium")
    page.goto("/statistics/")
    expect(page.locator(".figures div", has_text="Average score")).to_contain_text("94")
    expect(page.locator("#win-trend")).to_contain_text("You won 0% of your last 8 games")
    expect(page.locator(".chart circle")).to_have_count(16)
    audit(table)
    assert fits_across(page)
    page.get_by_role("link", name="Older").tap()
    expect(page.locator(".history li")).to_have_count(1)
    page.get_by_role("link", name="Restart").tap()
    tap(table.button("Restart"))
    assert (table.ready().view()["level"], table.view()["practice"]) == ("medium", True)


@by_each_hand
def test_vegas_has_a_running_total_that_can_be_reset(open_page, device, use):
    table = Table(page := open_page(device))
    for rules in {"scoring": "vegas"}, {"scoring": "vegas"}, {"undos": 1}:
        play(table, ["draw", "quit"], rules=rules)
    page.goto("/statistics/?level=easy")
    use(page.get_by_role("link", name="House rules"))
    use(page.get_by_role("link", name="Vegas scoring"))
    expect(page.locator(".history .points .spoken")).to_have_text(["−52 points"] * 2)
    expect(page.locator("#bankroll")).to_have_text("−104")
    audit(table)
    assert fits_across(page)
    use(table.button("Reset"))
    use(table.button("Reset it"))
    expect(page.locator("#bankroll")).to_have_text("0")
