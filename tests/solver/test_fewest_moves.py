"""`best` for the fewest moves."""

from functools import reduce
from itertools import count, islice

import pytest

from solitaire.engine import Card, Deal, Game, Position, Rules
from solitaire.engine.position import Column
from solitaire.kernels.spaces import KernelError
from solitaire.solver import Best, best, shortening, solve
from tests.yardsticks.plain_shortest import RULES, beats_one_move_more, solved_endgames

# A deal whose shortest win at draw 3 is proven only by the widest search.
PROVABLE = 8


def dealt(number, draw=3):
    return Game.new(Deal.from_number(number), Rules(draw=draw))


def wins(game, found):
    return reduce(Game.play, found.moves, game).is_won and found.value == len(found.moves)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: f"{rules.draw}-{rules.passes}")
def test_endgames_take_as_many_moves_as_a_plain_search_needs(rules):
    for game, fewest in islice(solved_endgames(1, rules, most_cards=18, most_states=200), 25):
        found = best(game)
        assert (found.value, found.is_optimal) == (fewest, True), game
        assert wins(game, found) if fewest else found.moves == ()
        assert best(game, compiled=False).value == fewest
        assert beats_one_move_more(game, fewest), game


def test_empty_columns_do_not_raise_the_bound():
    def cards(text):
        return tuple(map(Card.parse, text.split()))

    piles = "|", "|", "QC|TD", "|KC QD", "|8D", "JD KS|7D", "6D|5D"
    tableau = tuple(Column(*map(cards, pile.split("|"))) for pile in piles)
    game = Game.at(Position(tableau, cards("9D KD"), (), (11, 4, 13, 12)))
    assert beats_one_move_more(game, 14)


def test_a_whole_deal_is_shortened_and_the_answer_repeats():
    game = dealt(3)
    found = best(game)
    assert wins(game, found)
    assert found.value < len(solve(game.position).moves)
    assert best(game) == found


def test_the_rest_of_a_shortest_line_is_shortest():
    game = dealt(PROVABLE)
    found = best(game)
    assert found.is_optimal
    for played in (10, 40, found.value - 1, found.value):
        rest = best(reduce(Game.play, found.moves[:played], game))
        assert (rest.value, rest.is_optimal) == (found.value - played, True)


def test_a_lost_deal_has_no_line_and_is_proven_so():
    game = next(game for game in map(dealt, count(1)) if solve(game.position).verdict == "loss")
    assert best(game) == Best((), None, True)


def test_an_undecided_deal_is_not_called_lost():
    assert best(dealt(3), time_limit=0) == Best((), None, False)


@pytest.mark.parametrize("looks", [30, 60, 120])
def test_a_time_limit_gives_the_best_line_so_far(looks):
    game, clock = dealt(PROVABLE), count()
    found = best(game, time_limit=looks, clock=clock.__next__)
    assert wins(game, found)
    assert not found.is_optimal
    assert next(clock) < looks + 5


def test_given_time_it_searches_wider_and_proves_more(monkeypatch):
    monkeypatch.setitem(shortening._WIDTHS, True, (128,))
    game = dealt(PROVABLE)
    assert not best(game).is_optimal
    assert best(game, time_limit=1, memory_limit=2**27, clock=lambda: 0).is_optimal


@pytest.mark.parametrize("memory_limit", [2**16, 2**20])
def test_a_memory_limit_gives_a_line_but_no_proof(memory_limit):
    game = dealt(PROVABLE)
    found = best(game, memory_limit=memory_limit)
    assert wins(game, found)
    assert not found.is_optimal


def test_with_no_memory_for_the_search_the_line_is_that_of_solve(monkeypatch):
    def refuse(compiled):
        raise KernelError

    monkeypatch.setattr(shortening, "new_space", refuse)
    line = solve(dealt(3).position).moves
    assert best(dealt(3)) == Best(line, len(line), False)


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="expected a Game"):
        best(dealt(3).position)
    with pytest.raises(ValueError, match="goal must be"):
        best(dealt(3), "time")
    with pytest.raises(ValueError, match="time_limit"):
        best(dealt(3), time_limit=-1)
