"""The leaderboards: which there are, which a game belongs on, and who stands where."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from solitaire.engine import Level
from solitaire.web.games.models import StoredGame
from solitaire.web.scores.models import Entry

ROWS = 50
# More than any game can last: 5,000 actions, each after five idle minutes.
SECONDS_BOUND = 10_000_000


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"
    DAILY = "daily"


@dataclass(frozen=True)
class Board:
    """The board of its kind that covers `day`. Days are UTC's, and weeks begin on Monday."""

    level: Level
    period: Period
    hints: bool
    day: date

    @property
    def key(self) -> str:
        start = {Period.ALL: "", Period.WEEK: self._monday}.get(self.period, self.day)
        return f"{self.level}/{'hints' if self.hints else ''}/{self.period}/{start}"

    @property
    def expires(self) -> date | None:
        if self.period is Period.WEEK:
            return self._monday + timedelta(days=6)
        return self.day if self.period is Period.TODAY else None

    @property
    def title(self) -> str:
        span = {
            Period.TODAY: "today",
            Period.WEEK: "this week",
            Period.ALL: "all time",
            Period.DAILY: f"daily deal of {self.day.day} {self.day:%B}",
        }[self.period]
        return f"{self.level.title()}{' with hints' if self.hints else ''}, {span}"

    @property
    def _monday(self) -> date:
        return self.day - timedelta(days=self.day.weekday())


class Row(NamedTuple):
    place: int
    player: str
    score: int
    seconds: int
    won: bool
    hints: int
    undos: int
    you: bool


class Standings(NamedTuple):
    rows: list[Row]
    own: Row | None


def merit(score: int, seconds: int) -> int:
    """One number that orders games: by score, with ties going to the faster."""
    return score * SECONDS_BOUND - seconds


def boards_for(game: StoredGame) -> list[Board]:
    """The boards that an ended game competes on, the one that matters most first."""
    if game.house_rules:
        return []
    if game.ended is None or not game.recorded:
        return []
    level, hints = Level(game.level), game.hints > 0
    if game.daily_ranked and game.daily:
        return [Board(level, Period.DAILY, hints, game.daily)]
    periods = [Period.ALL, Period.WEEK, Period.TODAY] if game.ranked else []
    return [Board(level, period, hints, game.ended.date()) for period in periods]


def place(board: Board, game_merit: int) -> int:
    """Games equal in both score and time share a place."""
    return 1 + Entry.objects.filter(board=board.key, merit__gt=game_merit).count()


def is_on(board: Board, user_id: int | None) -> bool:
    return user_id is not None and Entry.objects.filter(board=board.key, user_id=user_id).exists()


def standings(board: Board, user_id: int | None) -> Standings:
    """The top of the board, and the user's own row wherever it is."""
    entries = Entry.objects.filter(board=board.key).values_list(
        "user_id", "merit", "user__username", "score", "seconds", "won", "hints", "undos"
    )
    places: dict[int, int] = {}
    rows = [
        Row(places.setdefault(entry[1], number), *entry[2:], you=entry[0] == user_id)
        for number, entry in enumerate(entries.order_by("-merit", "ended")[:ROWS], start=1)
    ]
    own = next((row for row in rows if row.you), None)
    if own is None and user_id is not None:
        for entry in entries.filter(user_id=user_id):
            own = Row(place(board, entry[1]), *entry[2:], you=True)
    return Standings(rows, own)
