"""A puzzle's first rating, from how players of graded strength do on it."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from solitaire.advisor import Advice
from solitaire.advisor.sight import Sight
from solitaire.coach.careless import careless_moves
from solitaire.coach.lines import Line
from solitaire.coach.puzzles.marking import MOST_MOVES, chance_of


class Judge(NamedTuple):
    """A player who has the advisor's judgement, blurred."""

    rating: int
    noise: float
    """The standard error of each chance."""
    foresight: float
    """How likely it is to see one more move of a line."""


CARELESS_RATING = 900
JUDGES = (
    Judge(1200, 0.30, 0.55),
    Judge(1500, 0.20, 0.70),
    Judge(1800, 0.12, 0.85),
    Judge(2100, 0.06, 0.95),
)
RATINGS = range(600, 2401, 10)
_CARELESS_TRIES, _JUDGES_TRIES = 12, 40
_DRAWS_A_MOVE = 4


def solves(sight: Sight, line: Line, bar: float) -> bool:
    """`bar` is the lowest chance that is good. The line shows a card, or is empty."""
    return bool(line) and chance_of(sight, line) >= bar


def careless_share(sight: Sight, bar: float, rng: Random) -> float:
    """How often the careless player solves it."""
    games = (careless_moves(sight.position, rng) for _ in range(_CARELESS_TRIES))
    lines = Counter(until_shown(sight, moves) for moves in games)
    return sum(count for line, count in lines.items() if solves(sight, line, bar)) / lines.total()


def until_shown(sight: Sight, moves: Line) -> Line:
    """The moves up to the first that shows a card. Nothing if a try would be over before that."""
    for count, move in enumerate(moves[:MOST_MOVES], 1):
        if sight.shows_card(move):
            return moves[:count]
        sight = sight.play(move)
    return ()


def seed_rating(lines: Sequence[Advice], bar: float, careless: float, rng: Random) -> int:
    """The rating against which the players would be expected to score what they did.

    Among the lines to choose from is one of a single move.
    """
    score = careless + sum(
        fmean(_choice(judge, lines, rng).chance >= bar for _ in range(_JUDGES_TRIES))
        for judge in JUDGES
    )
    return RATINGS[min(len(RATINGS) - 1, bisect(RATINGS, -score, key=lambda r: -_expected(r)))]


def _choice(judge: Judge, lines: Sequence[Advice], rng: Random) -> Advice:
    seen = [each for each in lines if rng.random() < judge.foresight ** _depth(each.line)]
    return max(seen, key=lambda each: rng.gauss(each.chance, judge.noise))


def _depth(line: Line) -> float:
    """The first move is there for all to see."""
    return sum(1 if move.card else 1 / _DRAWS_A_MOVE for move in line[1:])


def _expected(rating: int) -> float:
    players = CARELESS_RATING, *(judge.rating for judge in JUDGES)
    return sum(1 / (1 + 10 ** ((rating - player) / 400)) for player in players)
