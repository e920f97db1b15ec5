"""A player's results at puzzles, and the rating that follows from them."""

from collections.abc import Iterable
from datetime import datetime
from functools import reduce
from typing import Any, NamedTuple

from solitaire.play.errors import RefusedError
from solitaire.play.fields import Fields
from solitaire.play.glicko import Rating
from solitaire.play.replaying import moment_in
from solitaire.text import Message

# How unsure a puzzle's first rating is, which comes from simulated players.
SEED_DEVIATION = 150.0
PROVISIONAL_DEVIATION = 110
LOWEST, HIGHEST = 100, 4000
MOST_DEVIATION = 350
MOST_VOLATILITY = 0.1
LONGEST_KEY = 32


class Result(NamedTuple):
    """A player's first finished try at a puzzle."""

    puzzle: str
    """Its key."""
    finished: datetime
    solved: bool
    rated: bool
    rating: int
    """The puzzle's at that time, as is the deviation."""
    deviation: int

    def dump(self) -> dict[str, Any]:
        return self._asdict() | {"finished": self.finished.isoformat()}

    @staticmethod
    def load(data: object) -> "Result":
        """Raises RefusedError for anything that `dump` could not have given."""
        fields = Fields(data)
        key = fields.required("puzzle", str)
        if len(key) > LONGEST_KEY:
            raise RefusedError(Message("field.too_long", name="puzzle", most=LONGEST_KEY))
        fields.count("rating", HIGHEST)
        fields.count("deviation", MOST_DEVIATION)
        return Result(
            key,
            moment_in(fields, "finished"),
            fields.required("solved", bool),
            fields.required("rated", bool),
            fields.required("rating", int),
            fields.required("deviation", int),
        )


class Record(NamedTuple):
    rating: Rating = Rating()
    tried: int = 0
    solved: int = 0

    @staticmethod
    def of(results: Iterable[Result]) -> "Record":
        """The same wherever the results are carried, and in whatever order they come."""
        in_order = sorted(results, key=lambda result: (result.finished, result.puzzle))
        return reduce(Record.plus, in_order, Record())

    def plus(self, result: Result) -> "Record":
        rating = self.rating
        if result.rated:
            rating = matched(rating, Rating(result.rating, result.deviation), result.solved)
        return Record(rating, self.tried + 1, self.solved + result.solved)

    @property
    def is_provisional(self) -> bool:
        return self.rating.deviation > PROVISIONAL_DEVIATION


def seeded(value: float) -> Rating:
    return Rating(value, SEED_DEVIATION)


def matched(own: Rating, opponent: Rating, has_won: bool) -> Rating:
    """Each try is a rating period. The bounds keep a long run of surprises from overflowing."""
    value, deviation, volatility = own.after([(opponent, has_won)])
    return Rating(
        min(max(value, LOWEST), HIGHEST),
        min(deviation, MOST_DEVIATION),
        min(volatility, MOST_VOLATILITY),
    )
