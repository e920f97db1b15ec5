import random
from functools import reduce
from itertools import count

import pytest

from solitaire.advisor.playing import play_out
from solitaire.engine import DRAW, Deal, Game, Rules, Scoring
from solitaire.solver import best, highest, solve
from solitaire.solver.solving import LEAST_MEMORY
from tests.yardsticks.plain_scores import plain_highest, searched_alone, small_game


def new_game(number, rules):
    return Game.new(Deal.from_number(number), rules)


def checked_best(game, **limits):
    found = best(game, "score", **limits)
    assert reduce(Game.play, found.moves, game).score() == found.value
    return found


@pytest.mark.parametrize("scoring", [Scoring.CLASSIC, Scoring.STANDARD, Scoring.VEGAS])
def test_it_proves_the_score_that_a_plain_search_finds(scoring):
    rng, gains = random.Random(1), 0
    for _ in range(40):
        game = small_game(rng, scoring)
        if (most := plain_highest(game, 300)) is not None:
            assert checked_best(game)[1:] == (most, True)
            assert searched_alone(game) == searched_alone(game, compiled=False) == (most, True)
            gains += most > game.score()
    assert gains >= 8


def test_with_no_scoring_there_is_nothing_to_play_for():
    assert checked_best(new_game(1, Rules(scoring="none"))) == ((), 0, True)


def test_a_won_game_keeps_its_score():
    game = new_game(1, Rules(scoring="standard"))
    game = reduce(Game.play, solve(game.position).moves, game)
    assert checked_best(game) == ((), game.score(), True)


def test_it_saves_the_recycles_that_a_short_line_spends():
    assert checked_best(new_game(36, "hard")).value >= 500


def test_a_lost_vegas_deal_takes_home_what_it_can():
    game = new_game(19, Rules(3, 3, scoring="vegas"))
    assert solve(game.position).verdict == "loss"
    assert checked_best(game)[1:] == (58, True)


def test_it_recycles_while_the_floor_forgives_the_cost():
    game = new_game(1, Rules(scoring="standard"))
    found = checked_best(game)
    end = reduce(Game.play, found.moves, game).breakdown()
    assert end.recycles < 0 < end.floor
    assert found.value > 745 - 100


def test_it_earns_a_card_again_once_the_floor_has_forgiven_a_recycle():
    moves = """
    2C>t5 TS>t4 draw draw draw 9D>t4 draw 8C>t4 draw KD>t1 draw draw draw draw draw draw draw
    draw draw draw draw 6D>t2 AD>t5 AD>f 5S>t2 AD>t5 AD>f draw draw AD>t5 draw AD>f AD>t5 AD>f
    draw 8H>t6 7C>t6 draw AD>t5 6D>t6 6D>t2 6D>t6 AD>f 6D>t2 AD>t5 6D>t6 draw AD>f draw AD>t5
    draw 6D>t2 draw 6D>t6 AD>f 6D>t2 AD>t5 draw draw AD>f 6D>t6 6D>t2 6D>t6 AD>t5 6D>t2 6D>t6
    draw draw QC>t1 6D>t2 JH>t1 6D>t6 draw JC>t4 6D>t2 6D>t6 draw draw draw draw 6D>t2 AD>f
    AD>t5 draw AD>f AD>t5 draw AD>f AD>t5 AD>f draw draw draw
    """
    deal = Deal.parse("0v4i0b35b6rds35ydukhgqvt2itsfy815igy6jbtssforq")
    game = reduce(Game.play, moves.split(), Game.new(deal, Rules(3, scoring="standard")))
    assert (game.score(), game.recycle_cost, plain_highest(game, 400)) == (10, 20, 20)
    assert searched_alone(game) == (20, True)


def test_free_recycles_that_are_spent_are_not_counted_again():
    fresh = new_game(36, Rules(3, scoring="standard"))
    spent = reduce(Game.play, [DRAW] * 27, fresh)
    assert (spent.position, spent.score()) == (fresh.position, fresh.score())
    assert searched_alone(spent)[0] < searched_alone(fresh)[0]


@pytest.mark.parametrize("rules", [Rules(), Rules(1, 1, scoring="vegas")])
def test_even_a_tiny_search_scores_no_less_than_the_solver_or_the_advisor(rules, monkeypatch):
    monkeypatch.setattr(highest, "COMPILED_EFFORT", highest.Effort(*[LEAST_MEMORY] * 3))
    for number in (2, 3):
        game = new_game(number, rules)
        rivals = [play_out(game, goal=goal) for goal in ("win", "score")]
        rivals.append(reduce(Game.play, solve(game.position).moves, game))
        found = checked_best(game)
        assert found.value >= max(rival.score() for rival in rivals) > game.score()
        assert not found.is_optimal


def test_the_answer_is_repeatable():
    game = new_game(2, "hard")
    assert checked_best(game) == checked_best(game)


@pytest.mark.parametrize("compiled", [True, False])
def test_a_limit_gives_the_best_line_so_far_and_no_proof(compiled):
    game, ticks = new_game(36, "hard"), count()
    assert not checked_best(game, time_limit=0, compiled=compiled).is_optimal
    found = checked_best(game, time_limit=40, clock=ticks.__next__, compiled=compiled)
    assert found.value > game.score()
    assert not found.is_optimal
    assert next(ticks) < 50


def test_little_memory_still_gives_a_line():
    game = new_game(36, "hard")
    found = checked_best(game, memory_limit=LEAST_MEMORY)
    assert found.value > game.score()
    assert not found.is_optimal


@pytest.mark.parametrize("goal", ["moves", "score"])
@pytest.mark.parametrize("limit", [1e5, 1e6])
def test_a_memory_limit_may_be_written_as_a_float(goal, limit):
    game = new_game(8, "hard")
    assert best(game, goal, memory_limit=limit) == best(game, goal, memory_limit=int(limit))


def test_a_memory_limit_of_infinity_lets_a_search_go_on():
    game = new_game(19, Rules(draw=3, passes=3))
    assert best(game, "moves", 60, memory_limit=float("inf")) == ((), None, True)


def test_a_bad_limit_is_refused():
    with pytest.raises(ValueError, match="memory_limit"):
        best(new_game(8, "hard"), memory_limit=float("nan"))
    with pytest.raises(ValueError, match="not -2"):
        best(new_game(1, "easy"), "score", -2)
