"""The puzzles that all of a server's players share."""

from collections.abc import Iterable

from solitaire.coach.puzzles import Puzzle, starter_stock
from solitaire.play.ratings import seeded
from solitaire.web.puzzles.models import PooledPuzzle


def add(puzzles: Iterable[Puzzle]) -> None:
    """One that is there already keeps its rating."""
    rows = [
        PooledPuzzle(
            key=puzzle.key,
            draw=puzzle.rules.draw,
            theme=puzzle.theme,
            puzzle=puzzle.dump(),
            **seeded(puzzle.rating)._asdict(),
        )
        for puzzle in puzzles
    ]
    PooledPuzzle.objects.bulk_create(rows, ignore_conflicts=True)


def stock(draw: int) -> None:
    """Add whatever of this release's starter stock is missing."""
    starters = {puzzle.key: puzzle for puzzle in starter_stock(draw)}
    if PooledPuzzle.objects.filter(pk__in=list(starters)).count() < len(starters):
        add(starters.values())
