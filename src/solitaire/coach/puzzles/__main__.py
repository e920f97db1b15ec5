"""Writes the starter stock. Run it again to go on from where it stopped."""

import argparse
import json
from collections import Counter
from pathlib import Path
from random import Random

from solitaire.coach.puzzles.making import THEMES_AT, Making
from solitaire.coach.puzzles.starters import file_name, puzzles_in
from solitaire.coach.themes import Theme

FEWEST_OF_A_THEME, MOST_SHARE = 4, 0.2


def fill(folder: Path, draw: int, count: int, seed: int) -> None:
    """Each puzzle has a seed of its own, so that a stop changes nothing."""
    path = folder / file_name(draw)
    path.touch()
    made = list(puzzles_in(path.read_text("ascii")))
    while len(made) < count:
        themes = _wanted(THEMES_AT[draw], Counter(puzzle.theme for puzzle in made), count)
        making = Making(draw, Random(f"{seed} {draw} {len(made)}"), themes)
        while not making.made:
            making.step()
        made += making.made
        with path.open("a", encoding="ascii", newline="\n") as file:
            file.write(json.dumps(made[-1].dump(), separators=(",", ":")) + "\n")


def _wanted(themes: frozenset[Theme], made: Counter[Theme], count: int) -> frozenset[Theme]:
    """The last places are kept for the themes that are still rare."""
    lacking = Counter(dict.fromkeys(themes, FEWEST_OF_A_THEME)) - made
    if made.total() + lacking.total() >= count:
        return frozenset(lacking)
    return frozenset(theme for theme in themes if made[theme] < MOST_SHARE * count)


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
