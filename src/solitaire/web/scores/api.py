from datetime import date
from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from ninja import Router
from ninja.errors import HttpError
from pydantic import BaseModel

from solitaire.engine import Level
from solitaire.web.schemas import REFUSALS
from solitaire.web.scores.boards import Board, Period, standings

router = Router(tags=["scores"])


class LeaderboardEntry(BaseModel):
    place: int
    player: str
    score: int
    seconds: int
    won: bool
    hints: int
    undos: int


class Leaderboard(BaseModel):
    entries: list[LeaderboardEntry]
    you: LeaderboardEntry | None


@router.get("/leaderboard", response={200: Leaderboard, **REFUSALS})
def leaderboard(
    request: HttpRequest,
    level: Level = Level.EASY,
    period: Period = Period.ALL,
    hints: bool = False,
    day: date | None = None,
) -> dict[str, Any]:
    """The top 50 players' best games, and your own wherever it is. `day` picks a daily deal."""
    if day and period is not Period.DAILY:
        raise HttpError(422, "A day can be chosen only with period=daily.")
    rows, own = standings(
        Board(level, period, hints, day or timezone.now().date()), request.user.pk
    )
    return {"entries": [row._asdict() for row in rows], "you": own._asdict() if own else None}
