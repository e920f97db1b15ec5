"""A `PuzzleStore` in Django's database. The player's row is locked before a puzzle's."""

from contextlib import suppress
from typing import Protocol

from django.db import DatabaseError, connection
from django.db.models import Exists, OuterRef, QuerySet

from solitaire.app.puzzle_store import Kind, Task
from solitaire.coach.puzzles import Puzzle
from solitaire.play.glicko import Rating
from solitaire.play.ratings import Record, Result, seeded
from solitaire.web.games.models import GAME_ID
from solitaire.web.puzzles import pool
from solitaire.web.puzzles.models import NotedMistakes, PooledPuzzle, StoredRecord, StoredTask

RESULT_COLUMNS = ("key", *Result._fields[1:])


class Owner(Protocol):
    @property
    def player_id(self) -> int | None: ...


class DatabasePuzzles:
    def __init__(self, owner: Owner) -> None:
        self._owner = owner

    @property
    def _player_id(self) -> int:
        """No row has 0, so a player who has stored nothing finds nothing."""
        return self._owner.player_id or 0

    @property
    def _tasks(self) -> QuerySet[StoredTask]:
        return StoredTask.objects.filter(player=self._player_id)

    def find(self, task_id: str) -> Task | None:
        return _first(self._tasks.filter(pk=task_id)) if GAME_ID.fullmatch(task_id) else None

    def unfinished(self, kind: Kind, *, is_given: bool) -> Task | None:
        return _first(self._tasks.filter(finished=None, is_given=is_given, **_of(kind)))

    def has_met(self, key: str) -> bool:
        return self._tasks.filter(key=key).exists()

    def save(self, task: Task) -> None:
        StoredTask(
            id=task.id,
            player_id=self._player_id,
            key=task.puzzle.key,
            draw=task.puzzle.rules.draw,
            theme=task.puzzle.theme,
            puzzle=task.puzzle.dump(),
            is_own=task.is_own,
            is_given=task.is_given,
        ).save()

    def result(self, key: str) -> Result | None:
        return next(iter(_results(self._tasks.filter(key=key))), None)

    def results(self) -> list[Result]:
        """Oldest first."""
        return _results(self._tasks.order_by("finished", "key"))

    def add_result(self, result: Result) -> None:
        columns = dict(zip(RESULT_COLUMNS, result, strict=True))
        self._tasks.filter(key=result.puzzle).update(**columns)
        self._keep(self.record().plus(result))

    def record(self) -> Record:
        kept = StoredRecord.objects.filter(pk=self._player_id).first()
        return Record(kept.rating, kept.tried, kept.solved) if kept else Record()

    def nearest(self, kind: Kind, rating: float, most: int) -> list[tuple[Puzzle, float]]:
        pool.stock(kind.draw)
        is_met = Exists(self._tasks.filter(key=OuterRef("pk")))
        unmet = PooledPuzzle.objects.filter(~is_met, **_of(kind))
        # Each half walks the index outwards, however large the pool has grown.
        above = unmet.filter(value__gte=rating).order_by("value")[:most]
        below = unmet.filter(value__lt=rating).order_by("-value")[:most]
        closest = sorted([*above, *below], key=lambda row: abs(row.value - rating))
        return [(Puzzle.load(row.puzzle), row.value) for row in closest[:most]]

    def add_to_pool(self, puzzle: Puzzle) -> None:
        pool.add([puzzle])

    def rating_of(self, puzzle: Puzzle) -> Rating:
        rows = PooledPuzzle.objects.filter(pk=puzzle.key)
        row = (rows.select_for_update() if connection.in_atomic_block else rows).first()
        return row.rating if row else seeded(puzzle.rating)

    def rate(self, puzzle: Puzzle, rating: Rating) -> None:
        PooledPuzzle.objects.filter(pk=puzzle.key).update(**rating._asdict())

    def note_mistakes(self, game_id: str, moves: list[int]) -> None:
        if not moves:
            NotedMistakes.objects.filter(pk=game_id).delete()
            return
        # A review is worth giving even if the store cannot be written just now.
        with suppress(DatabaseError):
            NotedMistakes(game_id=game_id, moves=moves).save()

    def noted_mistakes(self) -> tuple[str, list[int]] | None:
        noted = NotedMistakes.objects.filter(game__player=self._player_id).first()
        return (noted.pk, noted.moves) if noted else None

    def adopt(self, guest: "DatabasePuzzles") -> None:
        """Where both have a result at a puzzle, this player's stands. Both must be locked."""
        finished = guest._tasks.exclude(finished=None).values("key")
        self._tasks.filter(finished=None, key__in=finished).delete()
        if guest._tasks.exclude(key__in=self._tasks.values("key")).update(player=self._player_id):
            self._keep(Record.of(self.results()))

    def _keep(self, record: Record) -> None:
        counts = {"tried": record.tried, "solved": record.solved}
        StoredRecord(player_id=self._player_id, **counts, **record.rating._asdict()).save()


def _of(kind: Kind) -> dict[str, object]:
    return {name: value for name, value in kind._asdict().items() if value}


def _first(tasks: QuerySet[StoredTask]) -> Task | None:
    row = tasks.first()
    return Task(row.id, Puzzle.load(row.puzzle), row.is_own, row.is_given) if row else None


def _results(tasks: QuerySet[StoredTask]) -> list[Result]:
    return [Result(*row) for row in tasks.exclude(finished=None).values_list(*RESULT_COLUMNS)]
