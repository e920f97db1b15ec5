"""A lesson for each theme: its words, what it is worth, and a few puzzles chosen to show it."""

import json
from functools import cache
from importlib import resources
from typing import NamedTuple

from solitaire.coach.puzzles import Puzzle
from solitaire.coach.themes import Theme
from solitaire.text import Message


class Lesson(NamedTuple):
    title: Message
    idea: Message
    why: Message
    question: Message
    games_lost: tuple[int, int]
    """Of 100, by a careless player at draw 1 and at draw 3, as `bench/habits.py` finds."""

    @property
    def worth(self) -> Message:
        one, three = self.games_lost
        if one:
            return Message("lesson.worth", one=one, three=three)
        return Message("lesson.worth_at_draw_3", three=three)

    @property
    def prompt(self) -> Message:
        return Message("coach.sentences", first=self.question, second=Message("lesson.how_far"))


LESSONS = {
    Theme.TOOK_PLACE: Lesson(
        Message("lesson.took_place_title"),
        Message("lesson.took_place_idea"),
        Message("lesson.took_place_why"),
        Message("lesson.took_place_question"),
        games_lost=(5, 4),
    ),
    Theme.WRONG_COLUMN: Lesson(
        Message("lesson.wrong_column_title"),
        Message("lesson.wrong_column_idea"),
        Message("lesson.wrong_column_why"),
        Message("lesson.wrong_column_question"),
        games_lost=(5, 4),
    ),
    Theme.EMPTIED_COLUMN: Lesson(
        Message("lesson.emptied_column_title"),
        Message("lesson.emptied_column_idea"),
        Message("lesson.emptied_column_why"),
        Message("lesson.emptied_column_question"),
        games_lost=(3, 2),
    ),
    Theme.WRONG_KING: Lesson(
        Message("lesson.wrong_king_title"),
        Message("lesson.wrong_king_idea"),
        Message("lesson.wrong_king_why"),
        Message("lesson.wrong_king_question"),
        games_lost=(1, 1),
    ),
    Theme.HOME_TOO_SOON: Lesson(
        Message("lesson.home_too_soon_title"),
        Message("lesson.home_too_soon_idea"),
        Message("lesson.home_too_soon_why"),
        Message("lesson.home_too_soon_question"),
        games_lost=(2, 1),
    ),
    Theme.WASTE_TOO_SOON: Lesson(
        Message("lesson.waste_too_soon_title"),
        Message("lesson.waste_too_soon_idea"),
        Message("lesson.waste_too_soon_why"),
        Message("lesson.waste_too_soon_question"),
        games_lost=(3, 4),
    ),
    Theme.MISSED_SHIFT: Lesson(
        Message("lesson.missed_shift_title"),
        Message("lesson.missed_shift_idea"),
        Message("lesson.missed_shift_why"),
        Message("lesson.missed_shift_question"),
        games_lost=(17, 9),
    ),
    Theme.DREW_PAST: Lesson(
        Message("lesson.drew_past_title"),
        Message("lesson.drew_past_idea"),
        Message("lesson.drew_past_why"),
        Message("lesson.drew_past_question"),
        games_lost=(0, 1),
    ),
    Theme.SPOILT_PASS: Lesson(
        Message("lesson.spoilt_pass_title"),
        Message("lesson.spoilt_pass_idea"),
        Message("lesson.spoilt_pass_why"),
        Message("lesson.spoilt_pass_question"),
        games_lost=(0, 9),
    ),
}


@cache
def tables_of(theme: Theme) -> tuple[Puzzle, ...]:
    """Easiest first."""
    lines = (resources.files(__package__) / "tables.jsonl").read_text("ascii").splitlines()
    puzzles = (Puzzle.load(json.loads(line)) for line in lines)
    return tuple(puzzle for puzzle in puzzles if puzzle.theme is theme)
