"""The deal of the day: one a level, the same for everyone, and one attempt each."""

from collections.abc import Iterator
from datetime import date

from django.utils import timezone

from solitaire.engine import Level
from solitaire.play import Origin, Standing, Status
from solitaire.play.daily import day_at, try_of
from solitaire.play.plan import line_text
from solitaire.play.statistics import DailyTry, daily_streak
from solitaire.web.games import coaching
from solitaire.web.games.models import DailyDeal, StoredGame


def today() -> date:
    return day_at(timezone.now())


def deal_of(day: date, level: Level) -> DailyDeal:
    """The first process to need it shuffles it; one that loses that race takes the winner's."""
    if existing := DailyDeal.objects.filter(day=day, level=level).first():
        return existing
    deal, line = coaching.coach().winnable_deal(level)
    cards = {"deal": deal.code, "line": line_text(line)}
    return DailyDeal.objects.get_or_create(day=day, level=level, defaults=cards)[0]


def attempt(player_id: int, day: date, level: str) -> StoredGame | None:
    """Signing in can bring two attempts together; then this is the one that matters most."""
    games = StoredGame.objects.filter(player_id=player_id, level=level, daily=day)
    attempts = games.filter(origin=Origin.DAILY)
    return min(attempts, key=lambda a: (a.practice, a.ended is not None, a.created), default=None)


def tries(
    player_id: int, level: str, since: date = date.min, until: date = date.max
) -> Iterator[DailyTry]:
    """The player's games on daily deals, newest day first."""
    games = StoredGame.objects.filter(
        player_id=player_id, level=level, daily__isnull=False, daily__range=(since, until)
    )
    columns = ("pk", "daily", "created", "status", "origin", "standing")
    rows = games.order_by("-daily").values_list(*columns)
    for game, day, created, status, origin, standing in rows:
        if day:
            yield try_of(game, day, created, Status(status), Origin(origin), Standing(standing))


def streak(player_id: int, level: str) -> int:
    return daily_streak(tries(player_id, level), today())
