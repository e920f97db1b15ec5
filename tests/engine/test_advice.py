"""`stuck`, the heuristic and the words for a move."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from solitaire.engine import DRAW, Deal, Game, Level, describe, suggest
from solitaire.engine.history import History
from tests.support import DEAD_DEAL, random_play, table

# Five columns that take nothing and give nothing.
FILLER = ("? QC", "? QS", "? QH", "? QD", "? TC")


def game_at(position):
    return Game(DEAD_DEAL, Level.EASY.rules, History(position, unseen=0))


def followed(game):
    """Every game on the way, as the heuristic is followed until it has no move."""
    line = [game]
    while move := suggest(line[-1]):
        line.append(line[-1].play(move))
        assert len(line) < 1000
    return line


def can_progress(start):
    """The definition, by a plain search over the real moves."""

    def unplayed(position):
        return len(position.stock + position.waste) + sum(len(h) for h, _ in position.tableau)

    seen, pending = {start}, [start]
    while pending:
        position = pending.pop()
        for after in map(position.play, position.legal_moves):
            if unplayed(after) < unplayed(start) or sum(after.foundations) > sum(start.foundations):
                return True
            after = replace(after, tableau=tuple(sorted(after.tableau)))
            if after not in seen:
                seen.add(after)
                pending.append(after)
    return False


def test_the_dead_deal_is_stuck_once_its_stock_has_been_seen():
    game = Game.new(DEAD_DEAL, "hard")
    for _ in range(8):
        assert not game.view().stuck
        game = game.play(DRAW)
    assert game.view().stuck
    assert suggest(game) is None
    assert game.legal_moves == (DRAW,)


def test_splitting_a_run_counts_as_a_way_on():
    game = game_at(table("? 6S 5H 4C", "? 6C 5D", *FILLER, home="4H"))
    assert not game.is_stuck
    assert list(map(str, followed(game)[-1].moves[:2])) == ["4C>t2", "5H>f"]


def test_bringing_a_card_down_counts_as_a_way_on():
    game = game_at(table("? 6S", "? 4C", *FILLER, home="5H"))
    assert not game.is_stuck
    assert list(map(str, followed(game)[2].moves)) == ["5H>t1", "4C>t1"]


def test_a_card_that_only_goes_back_and_forth_is_no_way_on():
    game = game_at(table("? 6S 5H", "? 6C", *FILLER))
    assert game.legal_moves
    assert game.is_stuck


@pytest.mark.parametrize(("level", "deals"), [("easy", 60), ("hard", 15), ("patience", 15)])
def test_stuck_agrees_with_a_plain_search(level, deals):
    rng, answers = random.Random(level), Counter()
    for number in range(deals):
        line = followed(Game.new(Deal.from_number(number), level))
        for game in [*line[-30::6], *list(random_play(line[-1], rng, 12))[::3]]:
            if game.has_seen_stock and not game.is_won:
                assert game.is_stuck == (not can_progress(game.position)), game
                assert game.is_stuck == (suggest(game) is None), game
                answers[game.is_stuck] += 1
    assert min(answers[True], answers[False]) > 15


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_heuristic_never_circles(level):
    rng = random.Random(level)
    for number in range(30):
        *_, start = random_play(Game.new(Deal.from_number(number), level), rng, rng.randrange(120))
        line = followed(start)
        states = [(game.position, game.has_seen_stock) for game in line]
        assert len(set(states)) == len(states)
        assert line[-1].is_won or line[-1].is_stuck


@pytest.mark.parametrize(
    ("move", "action", "reason"),
    [
        ("7H>t2", "Move the seven of hearts onto the eight", "turns up a card in column 1"),
        ("KD>t7", "Move the king of diamonds into empty", "a place for the queen of clubs"),
        ("4C>t5", "Move the four of clubs onto", "frees the five of hearts to go home"),
        ("AC>f", "Send the ace of clubs home", "empties column 6 for a king"),
        ("draw", "Turn the waste over", "go through the stock again"),
    ],
)
def test_a_move_is_said_with_its_reason(move, action, reason):
    position = table("? 7H", "8S", "? QC", "5H 4C", "5D", "AC", waste="KD", home="4H")
    text = describe(position, move)
    assert text.startswith(action)
    assert text.endswith(f"{reason}.")


def test_a_column_is_not_emptied_for_a_king_when_none_needs_it():
    position = table("KS", "KH", "QH", home="KC KD JH QS")
    assert describe(position, "QH>f").endswith("it empties column 3.")
