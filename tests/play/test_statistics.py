import random
from datetime import UTC, date, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.play import Standing
from solitaire.play.daily import day_at, day_streak, days_of, medals, month_progress, month_statuses
from solitaire.play.statistics import Sums, trend
from tests.play.support import daily_try, summary

TODAY = date(2025, 3, 4)


def game(name, won, score, seconds, moves, **more):
    status = "won" if won else "quit"
    return summary(name, status, score=score, seconds=seconds, moves=moves, **more)


def tried(days_ago, status, late=0, counts=True):
    return daily_try(TODAY - timedelta(days=days_ago), status, late=late, counts=counts)


def test_a_personal_best_is_a_win_with_no_hint():
    sums = Sums.of(
        [
            game("won", True, 90, 9, 9),
            game("quit", False, 150, 1, 1),
            game("helped", True, 700, 1, 1, hints=1),
        ]
    )
    assert (sums.best_game, sums.best_score) == ("won", 700)


def test_a_tally_sums_all_but_practice():
    tally = Sums.of(
        [
            game("a", True, 600, 200, 110),
            game("b", True, 600, 100, 130),
            game("c", True, 900, 1, 1, standing=Standing.PRACTICE),
            game("d", False, -20, 5, 3),
        ]
    )
    assert (tally.recorded, tally.played, tally.won) == (4, 3, 2)
    assert (tally.streak, tally.longest_streak) == (0, 2)
    assert (tally.fastest_win, tally.fewest_moves, tally.best_game) == (100, 110, "b")
    assert (tally.score_sum, tally.win_seconds, tally.win_moves) == (1180, 300, 240)


@pytest.mark.parametrize(
    ("tries", "streak"),
    [
        ([], 0),
        ([tried(0, "won"), tried(1, "won"), tried(3, "won")], 2),
        ([tried(1, "won"), tried(2, "won")], 2),
        ([tried(2, "won")], 0),
        ([tried(0, "playing"), tried(1, "won")], 1),
        ([tried(1, "playing"), tried(2, "won"), tried(3, "won")], 2),
        ([tried(2, "playing"), tried(3, "won")], 0),
        ([tried(0, "quit"), tried(1, "won")], 0),
        ([tried(0, "quit"), tried(0, "playing"), tried(1, "won")], 1),
        ([tried(0, "won"), tried(1, "quit"), tried(1, "won"), tried(2, "won")], 3),
        ([tried(0, "won"), tried(1, "quit"), tried(1, "won", late=1), tried(2, "won")], 1),
        ([tried(0, "won", counts=False), tried(1, "won")], 0),
    ],
)
def test_the_daily_streak(tries, streak):
    assert day_streak(tries, TODAY) == streak


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(-12, 11)), max_size=12))
def test_no_journey_between_two_deals_breaks_the_streak_of_one_who_looks_in_twice_a_day(stops):
    now, won = datetime(2025, 3, 4, tzinfo=UTC), {}
    hours_east, has_dealt_here = 0, True
    for hours_later, next_zone in stops:
        hours_east = next_zone if has_dealt_here else hours_east
        now += timedelta(hours=hours_later)
        today, offset = day_at(now, timezone(timedelta(hours=hours_east))), 60 * hours_east
        has_dealt_here = today not in won
        won.setdefault(today, daily_try(today, "won")._replace(utc_offset=offset))
        assert day_streak([won[day] for day in sorted(won, reverse=True)], today, offset) == len(
            won
        )


def test_a_month_shows_each_days_best_up_to_today():
    tries = [tried(1, "quit"), tried(1, "playing"), tried(2, "quit"), tried(3, "won", late=2)]
    statuses = month_statuses([*tries, tried(3, "quit"), tried(9, "won")], TODAY, TODAY)
    assert list(statuses.values()) == ["won", "tried", "playing", "open"]


def test_a_month_is_won_only_with_every_day():
    february = [daily_try(day, "won", late=True) for day in days_of(date(2024, 2, 1))]
    assert medals(february) == {date(2024, 2, 1): "star"}
    assert medals(february[:28]) == {date(2024, 2, 1): "silver"}
    assert medals(february[:9]) == {}


@pytest.mark.parametrize(
    ("won", "medal", "next_medal", "needed"),
    [
        (0, None, "bronze", 10),
        (9, None, "bronze", 1),
        (10, "bronze", "silver", 10),
        (19, "bronze", "silver", 1),
        (20, "silver", "star", 9),
        (29, "star", None, 0),
    ],
)
def test_a_month_earns_its_medals_by_the_days_won(won, medal, next_medal, needed):
    days = days_of(date(2024, 2, 1))
    wins = [daily_try(day, "won", late=True) for day in days[:won]]
    others = [daily_try(date(2023, 2, 28), "won"), *(daily_try(day, "quit") for day in days)]
    assert month_progress(wins * 2 + others, days[3]) == {
        "won": won,
        "length": 29,
        "medal": medal,
        "next_medal": next_medal,
        "wins_needed": needed,
    }


UNCHANGING_PLAYERS = {
    "wins half": lambda luck: float(luck.random() < 0.5),
    "wins a fifth": lambda luck: float(luck.random() < 0.2),
    "errs in every game": lambda luck: luck.expovariate(10),
    "errs seldom but badly": lambda luck: (luck.random() < 0.4) * luck.lognormvariate(-2, 1),
}


@pytest.mark.parametrize("player", UNCHANGING_PLAYERS)
def test_a_false_trend_shows_at_most_one_time_in_twenty(player):
    luck = random.Random(1)
    careers = [[UNCHANGING_PLAYERS[player](luck) for _ in range(50)] for _ in range(1000)]
    for games in range(10, 51):
        false = sum(trend(career[:games]).direction != "steady" for career in careers)
        assert false <= len(careers) / 20, games


def test_a_real_change_in_the_win_rate_mostly_shows():
    luck = random.Random(1)
    careers = [[luck.random() < rate for rate in [0.2] * 25 + [0.6] * 25] for _ in range(200)]
    assert sum(trend(career).direction == "rising" for career in careers) > 120


def test_a_trend_is_claimed_only_beyond_luck():
    assert trend([1] * 9) is None
    assert trend([0] * 5 + [1] * 5) == (5, 0, 1, "rising")
    assert trend([0, 1] * 5).direction == trend([0.1] * 10).direction == "steady"
    assert trend([0] * 100 + [0.4, 0.5] * 13 + [0.1, 0.2] * 12).direction == "falling"
