import csv
import random
from pathlib import Path

from solitaire.engine import Deal, Position

FOLDER = Path(__file__).parent / "cases"
with (FOLDER / "expected.tsv").open(encoding="utf-8") as listing:
    CASES = {row["file"]: row for row in csv.DictReader(listing, delimiter="\t")}
READABLE = [name for name, row in CASES.items() if row["verdict"] != "refused"]


def sample(name):
    return (FOLDER / name).read_text(encoding="utf-8")


def expected(name):
    row = CASES[name]
    position = Position.start(Deal.parse(row["deal"]), int(row["draw"]))
    for move in row["moves"].split():
        position = position.play(move)
    return position


def played(seed, length, draw=3):
    """A position after so many random moves, of which few are draws."""
    rng, position = random.Random(seed), Position.start(Deal.from_number(seed), draw)
    for _ in range(length):
        if moves := position.legal_moves:
            weights = [8 if move.target == 7 else 1 for move in moves]
            position = position.play(rng.choices(moves, weights)[0])
    return position
