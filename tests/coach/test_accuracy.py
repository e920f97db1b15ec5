"""Which moves count towards accuracy, and which count against it."""

import random
from functools import reduce

import pytest

from solitaire.advisor import Effort, playing
from solitaire.advisor.sight import sights_along
from solitaire.coach.accuracy import accuracy_of
from solitaire.coach.chances import Estimates, chances_along
from solitaire.engine import FOUNDATION, Deal, Game, Level
from tests.yardsticks.players import play_casually

# On deal 14 each of these turns a card up.
OPENING = ["AC>f", "6H>t3", "3S>t4"]
# On deal 295 these turn up a black two, onto which the ace of hearts can come down.
ACE_CAN_COME_DOWN = ["AH>f", "AS>f", "TH>t1", "3S>t2", "4S>t6"]


def accuracy(moves, chance=0.6, kept=None, deal=14):
    """`kept` has the share of the chance that a move keeps, by its index. The rest keep it all."""
    game = reduce(Game.play, moves, Game.new(Deal.from_number(deal), Level.HARD))
    unlooked = [chance * (kept or {}).get(n, 1) for n in range(len(moves))]
    estimates = Estimates([chance] * (len(moves) + 1), unlooked, 0)
    return accuracy_of(sights_along(game), game.moves, estimates)


@pytest.mark.parametrize("chance", [0.02, 0.6, 1])
def test_a_move_is_judged_by_the_share_of_the_chance_that_it_keeps(chance):
    assert accuracy(OPENING, chance, {1: 0.98}) == 100
    assert accuracy(OPENING, chance, {1: 0.89}) == 67
    assert accuracy(OPENING, chance, {1: 0.89, 2: 0}) == 33


def test_a_move_that_costs_as_much_as_a_mistake_is_unsound_at_any_chance():
    assert accuracy(OPENING, 0.9, {1: 0.93}) == 67
    assert accuracy(OPENING, 0.5, {1: 0.93}) == 100


def test_with_no_move_or_no_chance_nothing_counts_against_the_player():
    assert accuracy([]) == accuracy(["draw"] * 30, chance=0) == 100


def test_drawing_seen_cards_pads_nothing_and_a_pass_in_vain_counts_against():
    one_pass = ["draw"] * 9
    assert accuracy(one_pass, kept={0: 0.5}) == 88
    assert accuracy(one_pass + ["draw"] * 8, kept={0: 0.5}) == 88
    assert accuracy(one_pass * 2, kept={0: 0.5}) == 78


def test_a_card_brought_down_for_nothing_counts_against_and_going_back_earns_nothing():
    assert accuracy(ACE_CAN_COME_DOWN, deal=295) == 100
    game = reduce(Game.play, ACE_CAN_COME_DOWN, Game.new(Deal.from_number(295), Level.HARD))
    down = next(str(move) for move in game.legal_moves if str(move).startswith("AH>t"))
    assert accuracy([*ACE_CAN_COME_DOWN, down, "AH>f"], deal=295) == 83
    assert accuracy([*ACE_CAN_COME_DOWN, *[down, "AH>f"] * 5], deal=295) == 50


def test_a_shift_is_wasted_unless_the_card_that_it_uncovers_is_used():
    game = playing.play_out(Game.new(Deal.from_number(3), Level.HARD))
    moves, sights = game.moves, sights_along(game)
    shift = next(
        n
        for n, (card, target) in enumerate(moves)
        if target != FOUNDATION and any(card in up[1:] for _, up in sights[n].position.tableau)
    )
    assert accuracy(moves[: shift + 1], deal=3) < accuracy(moves[: shift + 2], deal=3) == 100


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD, Level.PATIENCE])
def test_it_orders_a_random_a_casual_and_a_good_player(level):
    rng, totals = random.Random(1), [0, 0, 0]
    for number in range(1, 4):
        start = aimless = Game.new(Deal.from_number(number), level)
        while aimless.legal_moves and aimless.move_count < 100:
            aimless = aimless.play(rng.choice(aimless.legal_moves))
        games = aimless, play_casually(start, rng), playing.play_out(start, Effort.NARROW)
        for n, game in enumerate(games):
            sights = sights_along(game)
            estimates = chances_along(sights, game.moves, lambda: True)
            totals[n] += accuracy_of(sights, game.moves, estimates)
    assert totals[0] < totals[1] < totals[2]
