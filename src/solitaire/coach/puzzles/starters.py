"""The puzzles that come with the package, so that nobody waits for their first."""

import json
from collections.abc import Sequence
from functools import cache
from importlib import resources

from solitaire.coach.puzzles.puzzle import Puzzle


@cache
def starter_stock(draw: int) -> Sequence[Puzzle]:
    return puzzles_in((resources.files(__package__) / "stock" / file_name(draw)).read_text("ascii"))


def file_name(draw: int) -> str:
    return f"draw{draw}.jsonl"


def puzzles_in(text: str) -> Sequence[Puzzle]:
    return tuple(Puzzle.load(json.loads(line)) for line in text.splitlines())
