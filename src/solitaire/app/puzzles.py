"""Rated puzzles: the next one, a try at it, and the player's rating."""

from typing import NotRequired, TypedDict

from solitaire.app import puzzle_mistakes, puzzle_supply
from solitaire.app.puzzle_store import Kind, Task
from solitaire.app.request import Created, Request
from solitaire.app.review import moves_in
from solitaire.coach.analysis import SeenTable, analysis_of
from solitaire.coach.puzzles import THEMES_AT
from solitaire.coach.themes import Theme
from solitaire.coach.tries import Mark
from solitaire.engine.rules import RulesData
from solitaire.play import NoSuchGameError, RefusedError
from solitaire.play.fields import not_among
from solitaire.play.ratings import Result, matched
from solitaire.text import Message


class PuzzleRequest(TypedDict):
    draw: int
    theme: NotRequired[Theme | None]


class PuzzleView(TypedDict):
    id: str
    table: str
    layout: SeenTable
    moves: list[str]
    rules: RulesData
    theme: Theme
    rating: int
    player_rating: int
    own: bool


class PuzzleTry(TypedDict):
    moves: list[str]


class PuzzleMark(TypedDict):
    mark: Mark
    text: str
    moves: list[str]
    answer: NotRequired[list[str]]
    player_rating: NotRequired[int]
    change: NotRequired[int]


class PuzzleRecord(TypedDict):
    player_rating: int
    provisional: bool
    tried: int
    solved: int


class Prepared(TypedDict):
    made: int


class Loaded(TypedDict):
    added: int


def record(request: Request) -> PuzzleRecord:
    """The player's rating at puzzles, and how many they have tried and solved."""
    found = request.store.puzzles.record()
    return PuzzleRecord(
        player_rating=round(found.rating.value),
        provisional=found.is_provisional,
        tried=found.tried,
        solved=found.solved,
    )


def next_puzzle(request: Request) -> Created[PuzzleView]:
    """A new puzzle that fits the player's rating, or the one that they have yet to finish."""
    task = puzzle_supply.next_task(request, _kind(request))
    puzzle, shown = task.puzzle, analysis_of(task.puzzle.sight, [])
    view = PuzzleView(
        id=task.id,
        table=puzzle.table,
        layout=shown["table"],
        moves=shown["moves"],
        rules=puzzle.rules.as_dict(),
        theme=puzzle.theme,
        rating=round(request.store.puzzles.rating_of(puzzle).value),
        player_rating=_rating(request),
        own=task.is_own,
    )
    return Created(view)


def try_puzzle(request: Request, id: str) -> PuzzleMark:
    """Mark some moves at a puzzle. No moves gives up. Only the first finished try is rated."""
    task = request.store.puzzles.find(id)
    if task is None or not task.is_given:
        raise NoSuchGameError(Message("ratings.no_such_puzzle"))
    judgement = request.coach.mark_puzzle(task.puzzle, moves_in(request), player=request.asker)
    marked = PuzzleMark(
        mark=judgement.mark, text=str(judgement.text), moves=list(map(str, judgement.moves))
    )
    if judgement.mark is Mark.GO_ON:
        return marked
    with request.store.locked():
        before = _rating(request)
        if request.store.puzzles.result(task.puzzle.key) is None:
            _finish(request, task, is_solved=judgement.mark is Mark.GOOD)
        after = _rating(request)
    marked["answer"] = list(map(str, task.puzzle.answer))
    marked["player_rating"], marked["change"] = after, after - before
    return marked


def prepare(request: Request) -> Prepared:
    """Make puzzles ahead of need, as from the player's own mistakes. It may take many seconds."""
    kind = _kind(request)
    return Prepared(made=puzzle_mistakes.sift(request) + puzzle_supply.make_ahead(request, kind))


def receive_results(request: Request) -> Loaded:
    """Take a file's results. One for a puzzle that has a result here changes nothing."""
    puzzles, now, added = request.store.puzzles, request.now(), 0
    with request.store.locked():
        for result in map(Result.load, request.fields.required("puzzles", list)):
            if puzzles.result(result.puzzle) is None:
                puzzles.add_result(result._replace(finished=min(result.finished, now)))
                added += 1
    return Loaded(added=added)


def _finish(request: Request, task: Task, *, is_solved: bool) -> None:
    puzzles = request.store.puzzles
    player, rating = puzzles.record().rating, puzzles.rating_of(task.puzzle)
    # The review has shown the answer to a player's own mistake.
    is_rated = not task.is_own
    figures = round(rating.value), round(rating.deviation)
    puzzles.add_result(Result(task.puzzle.key, request.now(), is_solved, is_rated, *figures))
    if is_rated:
        puzzles.rate(task.puzzle, matched(rating, player, not is_solved))


def _rating(request: Request) -> int:
    return round(request.store.puzzles.record().rating.value)


def _kind(request: Request) -> Kind:
    fields = request.fields
    draw = fields.required("draw", int)
    if draw not in (1, 3):
        raise RefusedError(Message("field.not_among", name="draw", others="1", last="3"))
    theme = fields.choice("theme", Theme)
    if theme and theme not in THEMES_AT[draw]:
        raise RefusedError(not_among("theme", sorted(THEMES_AT[draw])))
    return Kind(draw, theme)
