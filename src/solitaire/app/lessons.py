"""The lessons, and a try at one of their tables. Nothing here is stored or rated."""

from typing import TypedDict

from solitaire.app.puzzles import PuzzleMark
from solitaire.app.request import Request
from solitaire.app.review import moves_in
from solitaire.coach.analysis import SeenTable, analysis_of
from solitaire.coach.lessons import LESSONS, tables_of
from solitaire.coach.puzzles import Puzzle
from solitaire.coach.themes import Theme
from solitaire.coach.tries import Mark
from solitaire.engine.rules import RulesData
from solitaire.play import RefusedError
from solitaire.text import Message


class LessonTable(TypedDict):
    layout: SeenTable
    moves: list[str]
    rules: RulesData
    prompt: str


class LessonView(TypedDict):
    theme: Theme
    title: str
    idea: str
    why: str
    worth: str
    draw: int
    tables: list[LessonTable]


class Lessons(TypedDict):
    lessons: list[LessonView]


class LessonTry(TypedDict):
    theme: Theme
    table: int
    moves: list[str]


def lessons(request: Request) -> Lessons:
    """Every lesson, in the order in which they are taught."""
    return {"lessons": list(map(_lesson, LESSONS))}


def try_lesson(request: Request) -> PuzzleMark:
    """Mark some moves at one of a lesson's tables. No moves gives up. It keeps nothing."""
    fields = request.fields
    theme = fields.choice("theme", Theme)
    if theme is None:
        raise RefusedError(Message("field.missing", name="theme"))
    tables = tables_of(theme)
    index = fields.count("table", most=len(tables) - 1)
    if index is None:
        raise RefusedError(Message("field.missing", name="table"))
    puzzle = tables[index]
    mark, _, text, moves = request.coach.mark_puzzle(
        puzzle, moves_in(request), player=request.asker
    )
    marked = PuzzleMark(mark=mark, text=str(text), moves=list(map(str, moves)))
    if mark is not Mark.GO_ON:
        marked["answer"] = list(map(str, puzzle.answer))
    return marked


def _lesson(theme: Theme) -> LessonView:
    lesson, tables = LESSONS[theme], tables_of(theme)
    return {
        "theme": theme,
        "title": str(lesson.title),
        "idea": str(lesson.idea),
        "why": str(lesson.why),
        "worth": str(lesson.worth),
        "draw": tables[0].rules.draw,
        "tables": [_table(puzzle, lesson.prompt) for puzzle in tables],
    }


def _table(puzzle: Puzzle, prompt: Message) -> LessonTable:
    shown, rules = analysis_of(puzzle.sight, []), puzzle.rules.as_dict()
    return LessonTable(layout=shown["table"], moves=shown["moves"], rules=rules, prompt=str(prompt))
