from datetime import date

from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from ninja import Router
from ninja.errors import HttpError
from pydantic import BaseModel, Field

from solitaire.engine import Level
from solitaire.text import Message
from solitaire.web.schemas import REFUSALS
from solitaire.web.scores.boards import Board, Measure, Period, Row, standings

router = Router(tags=["scores"])


class LeaderboardEntry(BaseModel):
    place: int
    player: str
    score: int
    seconds: int
    won: bool
    hints: int
    undos: int
    moves: int | None = Field(None, description="Only on the boards by time and by moves.")
    grade: str | None = Field(None, description="Only for a graded deal.")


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
    by: Measure = Measure.SCORE,
) -> JsonResponse:
    """The top 50 players' best games, and your own wherever it is. `day` picks a daily deal."""
    if day and period is not Period.DAILY:
        raise HttpError(422, str(Message("boards.day_needs_daily")))
    board = Board(level, period, hints, day or timezone.now().date(), by)
    rows, own = standings(board, request.user.pk)

    def entry(row: Row) -> dict[str, object]:
        shown = row._asdict()
        del shown["you"]
        if by is Measure.SCORE:
            del shown["moves"]
        if not row.grade:
            del shown["grade"]
        return shown

    # Checking 50 rows with pydantic would cost as much as finding them.
    return JsonResponse({"entries": list(map(entry, rows)), "you": own and entry(own)})
