"""The deal of the day: which days can be played, and how a player stands with each."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, NamedTuple, TypedDict

from solitaire.engine import Level
from solitaire.play.errors import ConflictError, RefusedError
from solitaire.play.fields import Fields
from solitaire.play.orders import Order
from solitaire.play.round import Round
from solitaire.play.standing import Origin, Standing, Status
from solitaire.play.statistics import DailyTry, DayStatus, month_statuses
from solitaire.text import Message

DAYS_KEPT = 366


class DailyStanding(TypedDict):
    status: Literal["open", "playing", "paused", "won", "quit"]
    game: str | None
    score: int | None
    streak: int


class Daily(TypedDict):
    date: str
    seconds_left: int
    levels: dict[str, DailyStanding]


class CalendarDay(TypedDict):
    day: str
    status: DayStatus


class Calendar(TypedDict):
    days: list[CalendarDay]
    first_day: str
    today: str


def day_at(now: datetime) -> date:
    return now.astimezone(UTC).date()


def first_day(today: date) -> date:
    return today - timedelta(days=DAYS_KEPT)


def ordered(order: Order, now: datetime) -> tuple[Level, date]:
    """The level and day of an order for a daily deal."""
    today = day_at(now)
    day = order.day or today
    if day > today:
        raise RefusedError(Message("order.day_to_come"))
    if day < first_day(today):
        raise RefusedError(Message("order.day_too_old", count=DAYS_KEPT))
    return Level(order.chosen_rules.level), day


def check_open(attempt: Round, now: datetime) -> None:
    """A day has one attempt. Any later try is a copy of it."""
    if attempt.ended:
        played = "order.played_today" if attempt.day == day_at(now) else "order.played_that_day"
        raise ConflictError(Message(played), attempt, "played")


def try_of(
    game: str, day: date, created: datetime, status: Status, origin: Origin, standing: Standing
) -> DailyTry:
    is_spoilt = origin == Origin.DAILY and standing == Standing.PRACTICE
    outcome: Literal["playing", "won", "quit"] = (
        "won" if status == Status.WON else "quit" if status == Status.QUIT else "playing"
    )
    # Only an attempt dealt on its day was ever in line for a board.
    dealt = day if standing in (Standing.DAILY, Standing.GUEST) else day_at(created)
    return DailyTry(day, dealt, outcome, counts=not is_spoilt, game=game)


class Today(NamedTuple):
    attempt: Round | None = None
    streak: int = 0


def summary(levels: Mapping[Level, Today], now: datetime) -> Daily:
    today = day_at(now)
    midnight = datetime.combine(today + timedelta(days=1), time(), UTC)
    return {
        "date": today.isoformat(),
        "seconds_left": -((now - midnight) // timedelta(seconds=1)),
        "levels": {level.value: _standing(levels.get(level, Today()), now) for level in Level},
    }


def _standing(today: Today, now: datetime) -> DailyStanding:
    attempt = today.attempt
    if attempt is None:
        return {"status": "open", "game": None, "score": None, "streak": today.streak}
    return {
        "status": attempt.status_at(now).value,
        "game": attempt.id,
        "score": attempt.game.score(attempt.seconds(now)) if attempt.recorded else None,
        "streak": today.streak,
    }


def read_calendar_query(query: Mapping[str, str], now: datetime) -> tuple[Level, date]:
    """The level, and the first day of the month."""
    fields = Fields(dict(query))
    level = fields.choice("level", Level) or Level.EASY
    return level, fields.month("month") or day_at(now).replace(day=1)


def calendar(tries: Iterable[DailyTry], month: date, now: datetime) -> Calendar:
    today = day_at(now)
    statuses = month_statuses(tries, month, today)
    return {
        "days": [{"day": day.isoformat(), "status": status} for day, status in statuses.items()],
        "first_day": first_day(today).isoformat(),
        "today": today.isoformat(),
    }
