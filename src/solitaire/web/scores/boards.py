"""The leaderboards: which there are, which a game belongs on, and who stands where."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import urlencode

from django.contrib.auth import get_user_model
from django.db.models import QuerySet

from solitaire.app.request import Placing, Request
from solitaire.engine import Level
from solitaire.engine.rules import level_name
from solitaire.play import Summary, counts_for
from solitaire.play.daily import LAST_ZONE, day_at
from solitaire.play.statistics import TIE_BOUND, merit
from solitaire.text import Message
from solitaire.web.scores.models import Entry

ROWS = 50


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"
    DAILY = "daily"

    def today_for(self, request: Request) -> date:
        """A daily deal's board goes by the player's own date. The others keep UTC's for all."""
        return request.today if self is Period.DAILY else day_at(request.now(), UTC)


class Measure(StrEnum):
    """What a board ranks by. Only wins have a time or a count of moves worth ranking."""

    SCORE = "score"
    TIME = "time"
    MOVES = "moves"

    def merit_of(self, game: Summary) -> int:
        """More is better. Ties in time go to fewer moves, and other ties to the faster."""
        if self is Measure.TIME:
            return -game.seconds * TIE_BOUND - game.moves
        if self is Measure.MOVES:
            return -game.moves * TIE_BOUND - game.seconds
        return merit(game.won, game.score, game.seconds)


@dataclass(frozen=True)
class Board:
    """The board of its kind that covers `day`. Weeks begin on Monday."""

    level: Level
    period: Period
    hints: bool
    day: date
    by: Measure = Measure.SCORE

    @staticmethod
    def keyed(key: str, today: date) -> "Board":
        level, hints, period, start, *by = key.split("/")
        day = date.fromisoformat(start) if start else today
        return Board(Level(level), Period(period), bool(hints), day, *map(Measure, by))

    def is_being_dealt(self, now: datetime) -> bool:
        """Whether it is a daily deal's, and that is still today's somewhere."""
        return self.period is Period.DAILY and self.day >= day_at(now, LAST_ZONE)

    @property
    def query(self) -> str:
        """What asks the leaderboard's page for it."""
        day = {"day": self.day} if self.period is Period.DAILY else {}
        hints = {"hints": "true"} if self.hints else {}
        return urlencode(
            {"level": self.level, "period": self.period, "by": self.by, **hints, **day}
        )

    @property
    def key(self) -> str:
        start = {Period.ALL: "", Period.WEEK: self._monday}.get(self.period, self.day)
        key = f"{self.level}/{'hints' if self.hints else ''}/{self.period}/{start}"
        return key if self.by is Measure.SCORE else f"{key}/{self.by}"

    @property
    def expires(self) -> date | None:
        if self.period is Period.WEEK:
            return self._monday + timedelta(days=6)
        return self.day if self.period is Period.TODAY else None

    @property
    def level_name(self) -> Message:
        return level_name(self.level)

    @property
    def title(self) -> Message:
        level = self.level_name
        month = Message(f"boards.month_{self.day.month}")
        return Message(
            f"boards.by_{self.by}",
            level=Message("boards.with_hints", level=level) if self.hints else level,
            period=Message(f"boards.period_{self.period}", day=self.day.day, month=month),
        )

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
    moves: int
    grade: str
    you: bool
    watch: int | None
    """What to ask for to watch it. None below the top, and while its deal is today's."""


# What a row shows of its game.
FIGURES = Row._fields[2:-2]


class Standings(NamedTuple):
    rows: list[Row]
    own: Row | None


def boards_for(game: Summary) -> list[Board]:
    """The boards that an ended game competes on, the one that matters most first."""
    board = counts_for(game).board
    if game.ended is None or not game.recorded:
        return []
    if board == "daily" and game.day:
        spans = [(Period.DAILY, game.day)]
    elif board == "main":
        spans = [(period, game.ended.date()) for period in (Period.ALL, Period.WEEK, Period.TODAY)]
    else:
        return []
    return [
        Board(Level(game.rules.level), period, game.hints > 0, day, by)
        for by in (Measure if game.won else [Measure.SCORE])
        for period, day in spans
    ]


def place(board: Board, own_merit: int) -> int:
    """Rows of equal merit share a place. Deactivated players hold none."""
    entries = Entry.objects.filter(board=board.key)
    # Taking the few away afterwards lets the many be counted in the index alone.
    deactivated = get_user_model().objects.filter(is_active=False)
    hidden = entries.filter(user__in=deactivated).values_list("merit", flat=True)
    return 1 + entries.filter(merit__gt=own_merit).count() - sum(m > own_merit for m in hidden)


def enter(game: Summary, player_id: int) -> None:
    """Put an ended game on each of its boards where it beats its player's row."""
    competes_on = boards_for(game)
    accounts = get_user_model().objects.filter(player=player_id).values_list("pk", flat=True)
    for user_id in accounts if competes_on else ():
        entries = [entry_for(board, game, user_id) for board in competes_on]
        held = Entry.objects.filter(user_id=user_id, board__in=[entry.board for entry in entries])
        to_beat = dict(held.values_list("board", "merit"))
        Entry.objects.bulk_create(
            [each for each in entries if each.merit > to_beat.get(each.board, each.merit - 1)],
            update_conflicts=True,
            unique_fields=("board", "user"),
            update_fields=(*FIGURES, "game", "merit", "ended"),
        )


def entry_for(board: Board, game: Summary, user_id: int) -> Entry:
    return Entry(
        board=board.key,
        user_id=user_id,
        game=game.id,
        merit=board.by.merit_of(game),
        score=game.score,
        seconds=game.seconds,
        moves=game.moves,
        won=game.won,
        hints=game.hints,
        undos=game.undos,
        grade=game.grade or "",
        ended=game.ended or game.created,
        expires=board.expires,
    )


def placing(game: Summary, user_id: int | None) -> Placing | None:
    """Where the user stands on the game's first board."""
    for board in boards_for(game)[:1]:
        own = Entry.objects.filter(board=board.key, user=user_id)
        for best_game, own_merit in own.values_list("game", "merit"):
            return Placing(str(board.title), place(board, own_merit), best_game)
    return None


def is_on(board: Board, user_id: int | None) -> bool:
    return user_id is not None and Entry.objects.filter(board=board.key, user_id=user_id).exists()


def _best_first(key: str) -> QuerySet[Entry]:
    return Entry.objects.filter(board=key, user__is_active=True).order_by("-merit", "ended")


def is_listed(entry: Entry) -> bool:
    return entry.pk in _best_first(entry.board).values_list("pk", flat=True)[:ROWS]


def standings(board: Board, user_id: int | None, now: datetime) -> Standings:
    """The top of the board, and the user's own row wherever it is."""
    entries = _best_first(board.key).values_list(
        "pk", "user_id", "merit", "user__username", *FIGURES
    )
    is_secret = board.is_being_dealt(now)
    places: dict[int, int] = {}
    rows = [
        Row._make(
            (places.setdefault(worth, number), *shown, user == user_id, None if is_secret else pk)
        )
        for number, (pk, user, worth, *shown) in enumerate(entries[:ROWS], start=1)
    ]
    own = next((row for row in rows if row.you), None)
    if own is None and user_id is not None:
        for _, _, worth, *shown in entries.filter(user_id=user_id):
            own = Row._make((place(board, worth), *shown, True, None))
    return Standings(rows, own)
