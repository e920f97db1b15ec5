from datetime import date
from typing import NotRequired, TypedDict, cast

from solitaire.engine import Level
from solitaire.play import RefusedError
from solitaire.play.fields import Fields
from solitaire.text import Message
from solitaire.web.request import ServerRequest
from solitaire.web.scores.boards import Board, Measure, Period, Row, standings

_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


class LeaderboardQuery(TypedDict, total=False):
    level: Level
    period: Period
    hints: bool
    day: date
    by: Measure


class LeaderboardEntry(TypedDict):
    place: int
    player: str
    score: int
    seconds: int
    won: bool
    hints: int
    undos: int
    moves: NotRequired[int]
    grade: NotRequired[str]
    watch: NotRequired[int]


class Leaderboard(TypedDict):
    entries: list[LeaderboardEntry]
    you: LeaderboardEntry | None


def leaderboard(request: ServerRequest) -> Leaderboard:
    """The top 50 players' best games, and your own wherever it is. `day` picks a daily deal."""
    hints = request.query.get("hints", "false")
    fields = Fields({**request.query, "hints": _TRUTHS.get(hints.lower(), hints)})
    level, day = fields.choice("level", Level) or Level.EASY, fields.day("day")
    period, by = fields.choice("period", Period) or Period.ALL, fields.choice("by", Measure)
    if day and period is not Period.DAILY:
        raise RefusedError(Message("boards.day_needs_daily"))
    day = day or period.today_for(request)
    board = Board(level, period, fields.flag("hints"), day, by or Measure.SCORE)
    rows, own = standings(board, request.http.user.pk, request.now())

    def entry(row: Row) -> LeaderboardEntry:
        shown = row._asdict()
        del shown["you"]
        if board.by is Measure.SCORE:
            del shown["moves"]
        if not row.grade:
            del shown["grade"]
        if not row.watch:
            del shown["watch"]
        return cast(LeaderboardEntry, shown)

    return Leaderboard(entries=list(map(entry, rows)), you=entry(own) if own else None)
