"""The puzzles that come with the package, so that nobody waits for their first."""

import json
from collections.abc import Sequence
from functools import cache
from importlib import resources

from solitaire.coach.puzzles.puzzle import Puzzle


@cache
def starter_stock(draw: int) -> Sequence[Puzzle]:
    text = (resources.files(__package__) / "stock" / f"draw{draw}.jsonl").read_text("ascii")
    return tuple(Puzzle.load(json.loads(line)) for line in text.splitlines())
