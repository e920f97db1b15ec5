"""Two lines compared by the advisor's playouts, over the same reshuffles of the unseen cards."""

from dataclasses import dataclass
from functools import reduce
from math import sqrt
from random import Random

from solitaire.advisor import playing
from solitaire.advisor.sight import Sight
from solitaire.coach.lines import Line


@dataclass
class Duel:
    sight: Sight
    better: Line
    worse: Line
    rng: Random
    count: int = 0
    won: int = 0
    """After the better line."""
    gained: int = 0
    """Reshuffles that only the better line won."""
    lost: int = 0

    def play(self) -> None:
        """One more reshuffle."""
        dealt = playing.reshuffled(self.sight, self.rng)
        better = playing.wins_blind(reduce(Sight.play, self.better, dealt))
        worse = playing.wins_blind(reduce(Sight.play, self.worse, dealt))
        self.count += 1
        self.won += better
        self.gained += better > worse
        self.lost += worse > better

    @property
    def lead(self) -> int:
        """In games."""
        return self.gained - self.lost

    @property
    def luck(self) -> float:
        """A sign test: between equal lines, the lead would be about this."""
        return sqrt(self.gained + self.lost + 1)

    @property
    def error(self) -> float:
        """The lead's standard error, whatever the true lead is."""
        return sqrt(self.luck**2 - self.lead**2 / self.count)
