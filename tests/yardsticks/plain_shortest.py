"""The fewest moves, by a search that prunes no legal move, to check the solver against."""

import heapq
import random
from itertools import count

from solitaire.engine import Rules
from solitaire.solver.shortening import shortest
from tests.yardsticks.endgames import random_endgame

RULES = [Rules(draw=draw, passes=passes) for draw in (1, 3) for passes in (None, 1, 2)]


class TooLargeError(Exception):
    pass


def plain_fewest(position, most_states):
    """None for a loss. It assumes only that each card not yet home takes a move."""
    order, done = count(), set()
    waiting = [(0, 0, 0, position)]
    while waiting:
        _, behind, _, position = heapq.heappop(waiting)
        if position.is_won:
            return -behind
        identity = frozenset(position.tableau), position.stock, position.waste
        if (identity, position.recycles_left) in done:
            continue
        done.add((identity, position.recycles_left))
        if len(done) > most_states:
            raise TooLargeError
        for move in position.legal_moves:
            after = position.play(move)
            least = 1 - behind + 52 - sum(after.foundations)
            heapq.heappush(waiting, (least, behind - 1, next(order), after))
    return None


def solved_endgames(seed, rules, most_cards, most_states):
    """Endless games with their fewest moves. Those too large to search whole are passed over."""
    rng = random.Random(seed)
    while True:
        game = random_endgame(rng, rules, rng.randint(most_cards // 2, most_cards))
        try:
            yield game, plain_fewest(game.position, most_states)
        except TooLargeError:
            continue


def beats_one_move_more(game, fewest):
    """`solve` is often shortest already. Here the search must find and prove that length itself."""
    longer = (None,) * (fewest + 1) if fewest else ()
    line, is_proven = shortest(game.position, longer, 2**25, None, compiled=True)
    return (len(line), is_proven) == (fewest or 0, bool(fewest))
