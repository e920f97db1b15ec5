"""The deal of the day: which days can be played, and what a player's games on them add up to."""

import calendar
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from itertools import groupby
from typing import Literal, TypedDict

from solitaire.play.counting import counts_for
from solitaire.play.standing import Origin, Standing
from solitaire.play.summary import Summary

DAYS_KEPT = 366
A_DAY = timedelta(days=1)
# Where a date begins, and where it ends.
FIRST_ZONE, LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))
# A journey that puts the clock forward by this many minutes can swallow a whole date.
LONG_WAY_EAST = 12 * 60

DayStatus = Literal["open", "playing", "tried", "won"]
Medal = Literal["bronze", "silver", "star"]
BRONZE_WINS, SILVER_WINS = 10, 20


class MonthProgress(TypedDict):
    won: int
    length: int
    medal: Medal | None
    next_medal: Medal | None
    wins_needed: int


def day_at(now: datetime, zone: tzinfo | None) -> date:
    """A `zone` of None is this machine's, here and below."""
    return now.astimezone(zone).date()


def offset_at(now: datetime, zone: tzinfo | None) -> int:
    """In minutes east of UTC."""
    return (now.astimezone(zone).utcoffset() or timedelta()) // timedelta(minutes=1)


def first_day(today: date) -> date:
    return today - timedelta(days=DAYS_KEPT)


def seconds_left(now: datetime, zone: tzinfo | None) -> int:
    """Until the next day's deal."""
    midnight = datetime.combine(day_at(now, zone) + A_DAY, time(), zone).astimezone(now.tzinfo)
    return -((now - midnight) // timedelta(seconds=1))


def attempt_among(games: Iterable[Summary]) -> Summary | None:
    """Of one day's games. Signing in can bring two together; this is the one that matters."""
    attempts = (game for game in games if game.origin is Origin.DAILY)
    return min(
        attempts,
        key=lambda game: (game.standing is Standing.PRACTICE, bool(game.ended), game.created),
        default=None,
    )


def day_streak(games: Iterable[Summary], today: date, utc_offset: int = 0) -> int:
    """Days in a row whose deal was won in a game dealt on the day. `games` is newest day first.

    A day that is still being played breaks nothing yet, and nor does today before it is tried.
    Nor does travel: going west keeps the days won ahead, and going far east may skip one.
    """
    streak, needed = 0, today - A_DAY
    for day, of_day in groupby((game for game in games if game.is_todays), lambda game: game.day):
        # No two zones are further apart, so a clock was wrong.
        if day is None or day > today + 2 * A_DAY:
            continue
        tries = [game for game in of_day if counts_for(game).day_streak]
        status, offsets = _status(tries), [game.utc_offset for game in tries]
        if status not in ("won", "playing"):
            if day > today:
                continue
            break
        may_skip = utc_offset - min(offsets) >= LONG_WAY_EAST
        if day < needed - may_skip * A_DAY:
            break
        streak += status == "won"
        needed, utc_offset = min(day, today) - A_DAY, max(offsets)
    return streak


def month_statuses(games: Iterable[Summary], month: date, today: date) -> dict[date, DayStatus]:
    """How the player stands with each day of the month that holds `month`, up to today."""
    by_day: dict[date | None, list[Summary]] = {}
    for game in games:
        by_day.setdefault(game.day, []).append(game)
    return {day: _status(by_day.get(day, [])) for day in days_of(month) if day <= today}


def _status(games: list[Summary]) -> DayStatus:
    if any(game.won for game in games):
        return "won"
    if any(game.ended is None for game in games):
        return "playing"
    return "tried" if games else "open"


def month_progress(games: Iterable[Summary], month: date) -> MonthProgress:
    """What the month that holds `month` has earned. A deal counts if won on any day, at any try."""
    days = days_of(month)
    won = len({game.day for game in games if game.won}.intersection(days))
    steps: dict[Medal, int] = {"bronze": BRONZE_WINS, "silver": SILVER_WINS, "star": len(days)}
    earned = [medal for medal, wins in steps.items() if wins <= won]
    coming = next((medal for medal, wins in steps.items() if wins > won), None)
    return MonthProgress(
        won=won,
        length=len(days),
        medal=earned[-1] if earned else None,
        next_medal=coming,
        wins_needed=steps[coming] - won if coming else 0,
    )


def medals(games: Iterable[Summary]) -> dict[date, Medal]:
    """By the first day of each month that has earned one, oldest first."""
    by_month: dict[date, list[Summary]] = {}
    for game in games:
        if game.day:
            by_month.setdefault(game.day.replace(day=1), []).append(game)
    earned = {month: month_progress(by_month[month], month)["medal"] for month in sorted(by_month)}
    return {month: medal for month, medal in earned.items() if medal}


def days_of(month: date) -> list[date]:
    length = calendar.monthrange(month.year, month.month)[1]
    return [month.replace(day=day) for day in range(1, length + 1)]
