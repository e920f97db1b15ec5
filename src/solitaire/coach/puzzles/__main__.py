"""Writes the starter stock. Run it again to go on from where it stopped."""

import argparse
import json
from collections import Counter
from math import ceil
from pathlib import Path
from random import Random

from solitaire.coach.puzzles.making import THEMES_AT, Making
from solitaire.coach.puzzles.starters import file_name, puzzles_in


def fill(folder: Path, draw: int, count: int, seed: int) -> None:
    """Each puzzle has a seed of its own, so that a stop changes nothing."""
    path = folder / file_name(draw)
    path.touch()
    made = list(puzzles_in(path.read_text("ascii")))
    # The rarest theme gets what is found while the others fill.
    most_of_a_theme = ceil(count / (len(THEMES_AT[draw]) - 1))
    while len(made) < count:
        counts = Counter(puzzle.theme for puzzle in made)
        themes = frozenset(theme for theme in THEMES_AT[draw] if counts[theme] < most_of_a_theme)
        making = Making(draw, Random(f"{seed} {draw} {len(made)}"), themes)
        while not making.made:
            making.step()
        made += making.made
        with path.open("a", encoding="ascii", newline="\n") as file:
            file.write(json.dumps(made[-1].dump(), separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser("python -m solitaire.coach.puzzles", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=150, help="puzzles at each draw")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for draw in THEMES_AT:
        fill(options.folder, draw, options.count, options.seed)


if __name__ == "__main__":
    main()
