"""The highest score by a plain search, games small enough for it, and the solver's answer."""

import heapq
from functools import reduce
from itertools import count

from solitaire.engine import DRAW, FOUNDATION, Deal, Game, Rules, Scoring
from solitaire.engine.scoring import rates_of
from solitaire.solver.highest import rates_left
from solitaire.solver.score_search import search
from tests.yardsticks.endgames import random_endgame


def plain_highest(game, most_states):
    """The highest score, or None if it takes more states than that.

    It tries every legal move of the engine. It leaves a position only if it has been there with as
    high a score, or if even a point for everything, from the floor if need be, would gain nothing.
    """
    rates, order = rates_of(game.rules), count()
    free = max(0, rates.free_recycles - game._history.recycles)
    highest, seen = game.score(), {}
    waiting = [(0, 0, 0, game.position, free, highest)]
    while waiting:
        *_, position, free, score = heapq.heappop(waiting)
        if _ceiling(position, rates, score) <= highest:
            continue
        if len(seen) > most_states:
            return None
        for move in position.legal_moves:
            after, is_recycle = position.play(move), move == DRAW and not position.stock
            total = score + (rates.recycle * (not free) if is_recycle else 0)
            total += _points(position, move, after, rates)
            total = total if rates.floor is None else max(total, rates.floor)
            left = max(0, free - is_recycle)
            place = frozenset(after.tableau), after.stock, after.waste, after.recycles_left, left
            if total > seen.get(place, total - 1):
                seen[place], highest = total, max(highest, total)
                promise = -_ceiling(after, rates, total), -total, next(order)
                heapq.heappush(waiting, (*promise, after, left, total))
    return highest


def searched_alone(game, compiled=True):
    """The solver's score and proof, with no other line at hand that could hide a fault."""
    rates, score = rates_left(game), game.score()
    found = search(game.position, rates, score, score, 2**22, lambda: False, compiled)
    return reduce(Game.play, found.moves, game).score(), found.is_complete


def _points(before, move, after, rates):
    points = rates.turned_up * (_face_down(before) - _face_down(after))
    if move.target == FOUNDATION and move != DRAW:
        return points + rates.home
    if before.foundations != after.foundations:
        return points + rates.brought_down
    return points + rates.waste_play * (move.card in before.waste)


def _ceiling(position, rates, score):
    all_home = score + rates.home * (52 - sum(position.foundations))
    if rates.floor is not None:
        all_home = max(all_home, rates.floor + rates.home * 52)
    in_stock = len(position.stock) + len(position.waste)
    return all_home + rates.waste_play * in_stock + rates.turned_up * _face_down(position)


def _face_down(position):
    return sum(len(column.hidden) for column in position.tableau)


def small_game(rng, scoring):
    """An endgame, or a deal that random play has left with few moves.

    The deals are mostly lost, with scores near the floor. Some of each have spent recycles.
    """
    rules = Rules(rng.choice((1, 3)), rng.choice((None, None, 1, 2, 3, 6)), scoring=scoring)
    if rng.random() < 0.6:
        game = random_endgame(rng, rules, rng.randint(4, 18))
        for _ in range(rng.choice((0, 0, 5, 15))):
            game = game.play(DRAW) if DRAW in game.legal_moves else game
        return game
    game = Game.new(Deal.from_number(rng.getrandbits(60)), rules)
    for _ in range(rng.choice((25, 50, 90))):
        if moves := game.legal_moves:
            weights = [30 if move.card in game.position.waste else 1 for move in moves]
            game = game.play(rng.choices(moves, weights)[0])
    # With points still on the table and a recycle due, it matters which comes first.
    while game.position.stock and rules.scoring is Scoring.STANDARD:
        game = game.play(DRAW)
    return game
