"""Playing a deal out blind."""

import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce
from itertools import islice

from solitaire.advisor.advising import advice_for
from solitaire.advisor.machine import Effort, thinking_about
from solitaire.advisor.sight import Goal, Sight
from solitaire.engine import Card, Column, Game, Move


def play_out(
    game: Game,
    effort: Effort = Effort.NARROW,
    *,
    goal: Goal = "win",
    compiled: bool = True,
    is_late: Callable[[], bool] = lambda: False,
) -> Game:
    """The game once the advisor has played it as far as it can, or has time to."""
    while not is_late() and (
        line := advice_for(Sight.of(game, goal), effort, compiled=compiled).line
    ):
        game = reduce(Game.play, line, game)
    return game


def forecasts(
    sight: Sight, effort: Effort = Effort.NARROW, *, compiled: bool = True
) -> list[float]:
    """The chance given with each line of `play_out` that shows a card; then 1 for a win, or 0.

    Much quicker than `play_out`, as no move is made on a real table.
    """
    with thinking_about(sight, compiled) as machine:
        return machine.forecasts(sight, effort)


def wins_blind(sight: Sight, effort: Effort = Effort.NARROW, *, compiled: bool = True) -> bool:
    """Whether `play_out` would win."""
    return forecasts(sight, effort, compiled=compiled)[-1] == 1


def reshuffled(sight: Sight, rng: random.Random) -> Sight:
    """The sight with its unseen cards dealt again, in an order that owes nothing to the old."""
    cards = sorted(sight.unseen_cards)
    rng.shuffle(cards)
    return with_unseen(sight, cards)


def with_unseen(sight: Sight, cards: Iterable[Card]) -> Sight:
    """The sight with its unseen cards in this order: the columns' first, then the stock's."""
    position, deck = sight.position, iter(cards)
    tableau = tuple(Column(tuple(islice(deck, len(hidden))), up) for hidden, up in position.tableau)
    stock = (*position.stock[: len(position.stock) - sight.unseen], *deck)
    return sight._replace(position=replace(position, tableau=tableau, stock=stock))


def playouts(
    sight: Sight,
    line: Iterable[Move],
    count: int,
    seed: int = 0,
    effort: Effort = Effort.NARROW,
    *,
    compiled: bool = True,
) -> float:
    """The share of reshuffles that the advisor wins after a line. A seed fixes the reshuffles."""
    rng, line = random.Random(seed), tuple(line)
    ends = (reduce(Sight.play, line, reshuffled(sight, rng)) for _ in range(count))
    return sum(wins_blind(end, effort, compiled=compiled) for end in ends) / count
