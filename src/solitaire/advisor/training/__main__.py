"""`python -m solitaire.advisor.training FOLDER`: make the advisor's weights again."""

import argparse
import os
from pathlib import Path

# The matrices are small, and threads would make their sums differ from run to run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from solitaire.advisor.nets import NETS
from solitaire.advisor.sight import Goal
from solitaire.advisor.training.course import Course, SelfPlayer, Training
from solitaire.advisor.training.learner import Floats, from_stored, random_weights, stored
from solitaire.engine import Rules, Scoring

Limits = dict[tuple[int, int | None], int]


def _to_win(limits: Limits) -> dict[tuple[Rules, Goal], int]:
    return {(Rules(*limit), "win"): share for limit, share in limits.items()}


def _to_score(scoring: Scoring, limits: Limits) -> dict[tuple[Rules, Goal], int]:
    return {(Rules(*limit, scoring=scoring), "score"): share for limit, share in limits.items()}


def _unlimited(draw: int) -> dict[tuple[Rules, Goal], int]:
    return (
        _to_win({(draw, None): 26})
        | _to_score(Scoring.CLASSIC, {(draw, None): 10})
        | _to_score(Scoring.STANDARD, {(draw, None): 3})
        | _to_score(Scoring.VEGAS, {(draw, None): 1})
    )


_LIMITS: Limits = {(3, 3): 156, (3, 1): 6, (3, 2): 6, (3, 4): 4, (3, 5): 2, (3, 6): 2, (3, 9): 2}
_LIMITS |= {(1, 1): 8, (1, 2): 4, (1, 3): 6, (1, 4): 2, (1, 6): 1, (1, 9): 1}
FIRST_COURSES = (
    Course("draw3", None, "draw3", 2_000_000, (1e-3, 1e-5), _to_win({(3, None): 1})),
    Course("draw1", "draw3", "draw1", 400_000, (6e-4, 1e-5), _to_win({(1, None): 1})),
    Course("limited", "draw3", "limited", 900_000, (8e-4, 1e-5), _to_win(_LIMITS)),
)

_LIMITED = (
    _to_win(_LIMITS | {(3, 3): 70, (3, 1): 4, (3, 2): 8, (1, 2): 6})
    | _to_score(Scoring.VEGAS, {(3, 3): 34, (1, 1): 24, (1, 3): 2, (3, 1): 2, (3, 5): 1})
    | _to_score(Scoring.CLASSIC, {(3, 3): 6, (1, 3): 2, (1, 1): 1, (3, 6): 1})
    | _to_score(Scoring.STANDARD, {(3, 3): 2, (1, 3): 1, (3, 6): 1})
)
_MOSTLY_VEGAS = _LIMITED | _to_score(Scoring.VEGAS, {(3, 3): 90, (1, 1): 70})
LATER_COURSES = (
    Course("draw3-goals", "draw3", "draw3", 220_000, (3e-4, 1e-5), _unlimited(3)),
    Course("draw1-goals", "draw1", "draw1", 250_000, (4e-4, 1e-5), _unlimited(1)),
    Course("limited-goals", "limited", "limited", 320_000, (3e-4, 1e-5), _LIMITED),
    Course("limited-again", "limited", "limited", 350_000, (2e-4, 1e-5), _LIMITED),
    Course("limited-vegas", "limited", "limited", 2_000_000, (4e-4, 1e-5), _MOSTLY_VEGAS),
)


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m solitaire.advisor.training",
        description="Train the advisor's nets by self-play. Run it again to resume.",
    )
    parser.add_argument("folder", type=Path, help="for the checkpoints and the weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument(
        "--start", type=Path, metavar="FOLDER", help="weights to take in place of the first courses"
    )
    options = parser.parse_args()
    if options.seed < 0 or not 0 < options.scale <= 1000:
        parser.error("the seed must not be negative, and the scale must be above 0, up to 1000")
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        train(options.folder, options.seed, options.scale, options.start)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. The same command goes on from the last checkpoint.\n")


def train(folder: Path, seed: int, scale: float, start: Path | None) -> None:
    weights: dict[str | None, Floats] = {None: random_weights(np.random.default_rng(seed))}
    if start:
        weights |= {net: from_stored((start / f"{net}.bin").read_bytes()) for net in NETS}
    player = SelfPlayer()
    for course in LATER_COURSES if start else FIRST_COURSES + LATER_COURSES:
        name, games = course.name, max(1, round(course.games * scale))
        checkpoint = folder / f"{name}.npz"
        training = Training(course._replace(games=games), seed, weights[course.follows], checkpoint)
        for report in training.run(player):
            print(
                f"{name}: {report.games:,} games, {report.won:.1%} won, "
                f"squared error {report.error:.5f}, {report.seconds:.0f} s",
                flush=True,
            )
        weights[course.net] = training.learner.weights
        (folder / f"{course.net}.bin").write_bytes(stored(weights[course.net]))


if __name__ == "__main__":
    main()
