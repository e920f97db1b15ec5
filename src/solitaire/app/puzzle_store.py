"""What the application needs of wherever puzzles and ratings are kept."""

from typing import NamedTuple, Protocol

from solitaire.coach.puzzles import Puzzle
from solitaire.coach.themes import Theme
from solitaire.play.glicko import Rating
from solitaire.play.ratings import Record, Result


class Kind(NamedTuple):
    """What was asked for. With no theme, any will do."""

    draw: int
    theme: Theme | None = None

    def fits(self, puzzle: Puzzle) -> bool:
        return puzzle.rules.draw == self.draw and self.theme in (None, puzzle.theme)


class Task(NamedTuple):
    """A puzzle that is one player's to try."""

    id: str
    puzzle: Puzzle
    is_own: bool = False
    """Whether it is a mistake of theirs."""
    is_given: bool = True
    """Their own mistake is held back at first."""


class PuzzleStore(Protocol):
    """One player's puzzles, and the pool that all draw on. Change a player's only when `locked`."""

    def find(self, task_id: str) -> Task | None:
        """None for another player's, as for none at all."""

    def unfinished(self, kind: Kind, *, is_given: bool) -> Task | None:
        """One of this kind with no result, and the same one each time."""

    def has_met(self, key: str) -> bool:
        """Whether the player has a task or a result on that puzzle."""

    def save(self, task: Task) -> None: ...

    def result(self, key: str) -> Result | None: ...

    def add_result(self, result: Result) -> None:
        """For a puzzle that has none. The player's record follows."""

    def record(self) -> Record: ...

    def nearest(self, kind: Kind, rating: float, most: int) -> list[tuple[Puzzle, float]]:
        """Those of the pool that the player has not met, with their ratings, the closest first."""

    def add_to_pool(self, puzzle: Puzzle) -> None: ...

    def rating_of(self, puzzle: Puzzle) -> Rating:
        """While `locked`, nobody else can change it."""

    def rate(self, puzzle: Puzzle, rating: Rating) -> None:
        """Where there is only one player, a puzzle may keep its first rating."""

    def note_mistakes(self, game_id: str, moves: list[int]) -> None:
        """The numbers of a game's moves that may make puzzles. With none, the note is gone."""

    def noted_mistakes(self) -> tuple[str, list[int]] | None:
        """One game's."""
