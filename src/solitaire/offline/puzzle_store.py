"""A `PuzzleStore` over one player's entries. The keys are in docs/programmers/storage.md."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from solitaire.app.puzzle_store import Kind, Task
from solitaire.coach.puzzles import Puzzle, starter_stock
from solitaire.play import RefusedError
from solitaire.play.glicko import Rating
from solitaire.play.ratings import Record, Result, seeded

TASK = "puzzle:"
RESULT = "puzzle_result:"
POOL = "puzzle_pool:"
MISTAKES = "puzzle_mistakes:"


class DevicePuzzles:
    """The record is not stored but worked out, so two players' entries merge by being joined."""

    def __init__(self, values: Mapping[str, Any], put: Callable[[str, object], None]) -> None:
        self._values, self._put = values, put
        self._record: Record | None = None

    def keys(self) -> list[str]:
        return [key for key in self._values if key.startswith((TASK, RESULT, POOL, MISTAKES))]

    def find(self, task_id: str) -> Task | None:
        stored = self._tasks.get(task_id)
        if stored is None or (puzzle := _readable(stored.get("puzzle"))) is None:
            return None
        return Task(task_id, puzzle, stored["own"], stored["given"])

    def unfinished(self, kind: Kind, *, is_given: bool) -> Task | None:
        found = (
            self.find(task_id)
            for task_id, stored in sorted(self._tasks.items())
            if stored["key"] not in self._results and stored["given"] == is_given
        )
        return next((task for task in found if task and kind.fits(task.puzzle)), None)

    def has_met(self, key: str) -> bool:
        return key in self._met()

    def save(self, task: Task) -> None:
        stored = {"key": task.puzzle.key, "own": task.is_own, "given": task.is_given}
        self._tasks[task.id] = stored | {"puzzle": task.puzzle.dump()}
        self._put(TASK + task.id, self._tasks[task.id])

    def result(self, key: str) -> Result | None:
        return self._results.get(key)

    def add_result(self, result: Result) -> None:
        is_latest = all(each.finished < result.finished for each in self._results.values())
        self._record = self._record.plus(result) if self._record and is_latest else None
        self._results[result.puzzle] = result
        self._put(RESULT + result.puzzle, result.dump())

    def record(self) -> Record:
        self._record = self._record or Record.of(self._results.values())
        return self._record

    def nearest(self, kind: Kind, rating: float, most: int) -> list[tuple[Puzzle, float]]:
        met = self._met()
        made = (_readable(stored) for key, stored in self._under(POOL) if key not in met)
        pool = {puzzle.key: puzzle for puzzle in (*starter_stock(kind.draw), *made) if puzzle}
        unmet = (puzzle for key, puzzle in pool.items() if key not in met and kind.fits(puzzle))
        closest = sorted(unmet, key=lambda puzzle: abs(puzzle.rating - rating))
        return [(puzzle, puzzle.rating) for puzzle in closest[:most]]

    def add_to_pool(self, puzzle: Puzzle) -> None:
        self._put(POOL + puzzle.key, puzzle.dump())

    def rating_of(self, puzzle: Puzzle) -> Rating:
        return seeded(puzzle.rating)

    def rate(self, puzzle: Puzzle, rating: Rating) -> None:
        """Nobody here will meet it again."""

    def note_mistakes(self, game_id: str, moves: list[int]) -> None:
        self._put(MISTAKES + game_id, moves)

    def noted_mistakes(self) -> tuple[str, list[int]] | None:
        return next(((game_id, moves) for game_id, moves in self._under(MISTAKES) if moves), None)

    @cached_property
    def _tasks(self) -> dict[str, dict[str, Any]]:
        return {
            task_id: stored
            for task_id, stored in self._under(TASK)
            if isinstance(stored, dict) and stored.keys() >= {"key", "own", "given"}
        }

    @cached_property
    def _results(self) -> dict[str, Result]:
        results = {}
        for key, stored in self._under(RESULT):
            # One damaged entry must not cost the player the others.
            with suppress(RefusedError):
                results[key] = Result.load(stored)
        return results

    def _met(self) -> set[str]:
        return {*self._results, *(stored["key"] for stored in self._tasks.values())}

    def _under(self, prefix: str) -> Iterator[tuple[str, Any]]:
        return (
            (key.removeprefix(prefix), value)
            for key, value in self._values.items()
            if key.startswith(prefix)
        )


def _readable(stored: Any) -> Puzzle | None:
    """None for one that is damaged, or that a later release wrote."""
    with suppress(ValueError, LookupError, TypeError):
        return Puzzle.load(stored)
    return None
