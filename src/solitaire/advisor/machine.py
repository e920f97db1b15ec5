"""The kernels with their arrays: what turns a sight into steps and chances."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Any, NamedTuple

from solitaire.advisor.kernels import choose, decide, explore, net, seen
from solitaire.advisor.nets import corrected, net_for, stored
from solitaire.advisor.sight import Sight, stakes_of
from solitaire.kernels import Words
from solitaire.kernels.spaces import Space, new_space
from solitaire.solver.encoding import NUMBERS


class Search(NamedTuple):
    width: int
    """Tables to list once some new card is within reach."""
    most: int
    """Tables to list before giving up."""
    rivals: int
    """Options to value again, a card ahead."""


class Effort(Enum):
    """How hard to think. Only `DEEP` looks past the next new card."""

    NARROW = Search(choose.NARROW_WIDTH, choose.NARROW_MOST, 0)
    WIDE = Search(2_000, explore.MOST_NODES, 0)
    DEEP = Search(2_000, explore.MOST_NODES, 4)


class Candidate(NamedTuple):
    chance: float
    steps: list[int]


class AdvisorKernels:
    """The kernels' entry points, each passed through `wrap`."""

    def __init__(self, wrap: Callable[[Any], Any]) -> None:
        self.unpack = wrap(net.unpack)
        self.load = wrap(seen.load)
        self.decide = wrap(decide.decide)
        self.follow = wrap(decide.follow)
        self.chance_after = wrap(decide.chance_after)


class Machine:
    """Its arrays are used again for every question, so take it with `thinking_about`."""

    def __init__(self, space: Space) -> None:
        self.kernels = AdvisorKernels(space.bind)
        self._zeros = zeros = space.zeros
        self._nets: dict[str, Words] = {}
        self._sight, self._ahead = zeros(seen.SIGHT), zeros(decide.AHEAD)
        self._work = zeros(explore.work_size(explore.MOST_NODES))
        self._ahead_work = zeros(explore.work_size(choose.NARROW_MOST))
        self._index, self._deal = zeros(explore.INDEX), zeros(choose.DEAL)

    def load(self, sight: Sight) -> None:
        """Tell the kernels what has been seen, and nothing else."""
        position = sight.position
        clubs, diamonds, hearts, spades = position.foundations
        left = position.recycles_left
        recycles = seen.ENDLESS if left is None else max(0, min(left, seen.ENDLESS))
        sizes = [clubs, spades, diamonds, hearts, position.draw, recycles]
        sizes += len(position.waste), sight.unseen
        cards = [card for column in position.tableau for card in column.cards]
        cards += position.waste + position.stock[: len(position.stock) - sight.unseen]
        for hidden, shown in position.tableau:
            sizes += len(hidden), len(shown)
        sizes += stakes_of(sight.goal, sight.rates)
        self.kernels.load(self._sight, bytes(sizes), bytes(map(NUMBERS.__getitem__, cards)))
        self._net, self._loaded = net_for(position), sight

    def plans(self, effort: Effort) -> Iterator[Candidate]:
        """The plan to follow, then the best for each other place where a new card can show."""
        best = self._decide(effort)
        yield self._plan(best, effort)
        for option in choose.other_options(self._sight, self._work, best):
            yield self._plan(option, effort)

    def chance_after(self, step: int) -> float:
        chance: int = self.kernels.chance_after(self._weights(), self._sight, self._work, step)
        return chance / net.CERTAIN

    def forecasts(self, sight: Sight, effort: Effort) -> list[float]:
        """Play the loaded sight out. Its unseen cards are dealt to the search as they show."""
        for column, (hidden, _) in enumerate(sight.position.tableau):
            for at, card in enumerate(hidden, column * choose.COLUMN_ROOM):
                self._deal[at] = NUMBERS[card]
        for at, card in enumerate(sight.position.waste + sight.position.stock, choose.STOCK_CARDS):
            self._deal[at] = NUMBERS[card]
        chances: list[float] = []
        while True:
            option = self._decide(effort)
            chances.append(self._chance(option, effort))
            if option == explore.ENDING:
                return chances
            self.kernels.follow(self._sight, self._work, option, self._deal)

    def _decide(self, effort: Effort) -> int:
        option: int = self.kernels.decide(
            self._weights(), self._sight, self._work, self._index, self._ahead, self._ahead_work,
            *effort.value,
        )  # fmt: skip
        return option

    def _plan(self, option: int, effort: Effort) -> Candidate:
        work = self._work
        steps = explore.steps_to(work, work[option + choose.FROM_NODE])
        if option != explore.ENDING:
            steps.append(int(work[option + choose.EXIT]))
        return Candidate(self._chance(option, effort), steps)

    def _chance(self, option: int, effort: Effort) -> float:
        chance = int(self._work[option + choose.CHANCE])
        if effort is Effort.DEEP and self._loaded.goal == "win":
            chance = corrected(chance, self._loaded)
        return chance / net.CERTAIN

    def _weights(self) -> Words:
        name = self._net
        if name not in self._nets:
            weights = self._zeros(net.NET)
            self.kernels.unpack(weights, stored(name))
            self._nets[name] = weights
        return self._nets[name]


_idle = threading.local()


@contextmanager
def thinking_about(sight: Sight, compiled: bool) -> Iterator[Machine]:
    """Each thread has its own machine. One that is interrupted is not used again."""
    idle, kind = vars(_idle), "compiled" if compiled else "plain"
    machine = idle.pop(kind, None) or Machine(new_space(compiled))
    machine.load(sight)
    yield machine
    idle[kind] = machine
