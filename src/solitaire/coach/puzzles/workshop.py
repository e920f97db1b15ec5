"""A coach's spare puzzles, and those that are half made."""

from collections import deque
from contextlib import suppress
from random import Random

from solitaire.coach.puzzles.making import THEMES_AT, Making
from solitaire.coach.puzzles.puzzle import Puzzle
from solitaire.coach.themes import Theme

SPARE_PUZZLES = 8


class Workshop:
    """Threads may share it with no lock: each change is one operation on a dict or a deque."""

    def __init__(self) -> None:
        self._spares: dict[int, deque[Puzzle]] = {}
        self._makings: dict[tuple[int, frozenset[Theme]], Making] = {}

    def take(self, draw: int, theme: Theme | None) -> Puzzle | None:
        """A spare, if there is one. Asking also has this draw's shelf kept full from now on."""
        shelf = self._spares.setdefault(draw, deque())
        for puzzle in shelf.copy():
            if theme in (None, puzzle.theme):
                with suppress(ValueError, IndexError):
                    shelf.remove(puzzle)
                    return puzzle
        return None

    def most_wanted(self) -> int | None:
        """The draw with the fewest spares, if it has too few."""
        counts = {draw: len(shelf) for draw, shelf in self._spares.copy().items()}
        short = (draw for draw, count in counts.items() if count < SPARE_PUZZLES)
        return min(short, key=counts.__getitem__, default=None)

    def take_up(self, draw: int, theme: Theme | None) -> Making:
        """It is the caller's alone until it is put down."""
        themes = frozenset([theme]) if theme else THEMES_AT[draw]
        return self._makings.pop((draw, themes), None) or Making(draw, Random(), themes)

    def put_down(self, making: Making) -> None:
        self._spares[making.draw].extend(making.made)
        making.made.clear()
        self._makings[making.draw, making.themes] = making
