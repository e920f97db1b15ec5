"""Tables at which the natural move is clearly worse than the best. A `Coach` makes and marks."""

from solitaire.coach.puzzles.making import THEMES_AT
from solitaire.coach.puzzles.puzzle import Puzzle
from solitaire.coach.puzzles.starters import starter_stock

__all__ = ["THEMES_AT", "Puzzle", "starter_stock"]
