"""How a player stands with the daily deals: today's, and a month's."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any, Literal, TypedDict

from solitaire.app.request import Request
from solitaire.engine import Level
from solitaire.play import Status, Summary, daily
from solitaire.play.fields import Fields


class DailyStanding(TypedDict):
    status: Literal["open", "playing", "paused", "won", "quit"]
    game: str | None
    score: int | None
    streak: int


class Daily(TypedDict):
    date: str
    seconds_left: int
    levels: dict[str, DailyStanding]
    streak_rests_on: str | None


class CalendarQuery(TypedDict, total=False):
    level: Level
    month: str


class CalendarDay(TypedDict):
    day: str
    status: daily.DayStatus


class Calendar(TypedDict):
    days: list[CalendarDay]
    first_day: str
    today: str
    progress: daily.MonthProgress


def today(request: Request) -> Daily:
    """How the player stands with today's deal at each level. It deals nothing."""
    now = request.now()
    day = daily.day_at(now, request.zone)
    levels = {level.value: _standing(request, level, day) for level in Level}
    return Daily(
        date=day.isoformat(),
        seconds_left=daily.seconds_left(now, request.zone),
        levels=levels,
        streak_rests_on=_streak_rests_on(request, day),
    )


def _standing(request: Request, level: Level, day: date) -> DailyStanding:
    streak = request.day_streak(request.store.on_days(level))
    attempt = daily.attempt_among(request.store.on_days(level, day, day))
    if attempt is None:
        return DailyStanding(status="open", game=None, score=None, streak=streak)
    return DailyStanding(
        status=request.round(attempt.id).status_at(request.now()).value,
        game=attempt.id,
        score=attempt.score if attempt.recorded else None,
        streak=streak,
    )


def _streak_rests_on(request: Request, today: date) -> str | None:
    """The game under way, if its day is over and giving it up would break the streak."""
    current = request.current()
    if not (current and current.day and current.day < today):
        return None
    games = list(request.store.on_days(Level(current.rules.level)))
    given_up = (
        game._replace(status=Status.QUIT, ended=request.now()) if game.id == current.id else game
        for game in games
    )
    return current.id if request.day_streak(given_up) < request.day_streak(games) else None


def calendar(request: Request) -> Calendar:
    """How the player stands with each day of a month, such as 2026-12, up to today."""
    fields, day = Fields(dict(request.query)), request.today
    level, month = fields.choice("level", Level) or Level.EASY, fields.month("month") or day
    days = daily.days_of(month)
    return _calendar(list(request.store.on_days(level, days[0], days[-1])), month, day)


def _calendar(games: list[Summary], month: date, day: date) -> Calendar:
    statuses = daily.month_statuses(games, month, day).items()
    return Calendar(
        days=[CalendarDay(day=each.isoformat(), status=status) for each, status in statuses],
        first_day=daily.first_day(day).isoformat(),
        today=day.isoformat(),
        progress=daily.month_progress(games, month),
    )


def calendar_page(request: Request) -> dict[str, Any]:
    """A query that makes no sense falls back."""
    query, now = request.query, request.now()
    level = Level(query["level"]) if query.get("level") in tuple(Level) else Level.EASY
    day, games = daily.day_at(now, request.zone), list(request.store.on_days(level))
    earliest = min([daily.first_day(day), *(game.day or day for game in games)]).replace(day=1)
    month = latest = day.replace(day=1)
    with suppress(ValueError):
        month = min(latest, max(earliest, date.fromisoformat(f"{query.get('month')}-01")))
    # Any of a day's games serves to play it again, but one under way is to be continued.
    ids = {str(game.day): game.id for game in sorted(games, key=lambda game: not game.ended)}
    shown = _calendar(games, month, day)
    medals = {f"{first:%Y-%m}": medal for first, medal in daily.medals(games).items()}
    page = {
        **shown,
        "days": [{**each, "game": ids.get(each["day"])} for each in shown["days"]],
        "level": level,
        "month": f"{month:%Y-%m}",
        "before": f"{month - timedelta(days=1):%Y-%m}" if month > earliest else None,
        "after": f"{month + timedelta(days=31):%Y-%m}" if month < latest else None,
        "seconds_left": daily.seconds_left(now, request.zone),
        "streak": request.day_streak(games),
        "won_months": [each for each, medal in medals.items() if medal == "star"],
        "lesser_medals": {each: medal for each, medal in medals.items() if medal != "star"},
    }
    return {"page": page}
