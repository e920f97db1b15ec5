from datetime import UTC, datetime, timedelta

import pytest

from solitaire.play.glicko import Rating
from solitaire.play.ratings import HIGHEST, LOWEST, Record, Result

NOON = datetime(2025, 1, 1, 12, tzinfo=UTC)


def results(outcomes, rating=1500):
    return [
        Result(str(number), NOON + timedelta(minutes=number), solved, True, rating, 150)
        for number, solved in enumerate(outcomes)
    ]


def test_the_worked_example_in_glickmans_paper():
    matches = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    value, deviation, volatility = Rating(1500, 200, 0.06).after(matches)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert 0.05999 <= volatility < 0.06


def test_a_great_surprise_raises_the_volatility():
    assert Rating(1500, 60).after([(Rating(2500, 60), True)] * 3).volatility > 0.06


def test_a_record_follows_the_times_and_not_the_order_given():
    some = results([True, False, False, True, True])
    assert (
        Record.of(reversed(some)) == Record.of(some) != Record.of(results([True] * 3 + [False] * 2))
    )


def test_a_rating_is_provisional_only_at_first():
    assert Record.of(results([True, False] * 2)).is_provisional
    assert not Record.of(results([True, False] * 10)).is_provisional


def test_no_run_of_results_takes_a_rating_out_of_bounds():
    assert Record.of(results([True] * 2000, HIGHEST)).rating.value == HIGHEST
    assert Record.of(results([False] * 2000, 0)).rating.value == LOWEST
