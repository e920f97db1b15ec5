"""Sums over a player's ended games: totals, streaks, trends and the calendar of daily deals."""

import calendar
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import groupby
from statistics import fmean, variance
from typing import Literal, NamedTuple

from solitaire.engine import Rules

# More than any game can last (5,000 actions, each after five idle minutes), and so than its moves.
TIE_BOUND = 10_000_000
# A trend sets the latest games against as many before them.
TREND_GAMES = 25
FEWEST_TREND_GAMES = 5

DayStatus = Literal["open", "playing", "tried", "won"]


class EndedGame(NamedTuple):
    """What the statistics and the history know of a game that was recorded."""

    id: str
    ended: datetime
    won: bool
    score: int
    seconds: int
    moves: int
    hints: int = 0
    undos: int = 0
    practice: bool = False
    ranked: bool = False
    day: date | None = None
    grade: str | None = None
    # What the player's mistakes threw away, where 1 is a whole win. None until it is known.
    chance_lost: float | None = None
    rules: Rules = Rules()
    # None while the deal is still secret.
    deal: str | None = None
    # Its first position, if it began in the middle.
    start: str = ""


def merit(score: int, seconds: int) -> int:
    """One number that orders games: by score, with ties going to the faster."""
    return score * TIE_BOUND - seconds


@dataclass(frozen=True)
class Tally:
    """A player's record under one set of rules. All but `recorded` leaves practice out."""

    recorded: int = 0
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    fastest_win: int | None = None
    fewest_moves: int | None = None
    best_score: int | None = None
    best_merit: int | None = None
    best_game: str = ""
    score_sum: int = 0
    # Of wins only: a game given up after three moves says nothing of a player's pace.
    win_seconds: int = 0
    win_moves: int = 0

    @classmethod
    def of(cls, games: Iterable[EndedGame]) -> "Tally":
        """`games` is oldest first."""
        tally = cls()
        for game in games:
            tally = tally.after(game)
        return tally

    def after(self, game: EndedGame) -> "Tally":
        if game.practice:
            return replace(self, recorded=self.recorded + 1)
        streak = self.streak + 1 if game.won else 0
        tally = replace(
            self,
            recorded=self.recorded + 1,
            played=self.played + 1,
            streak=streak,
            longest_streak=max(self.longest_streak, streak),
            score_sum=self.score_sum + game.score,
        )
        if game.won:
            tally = replace(
                tally,
                won=self.won + 1,
                fastest_win=_least(self.fastest_win, game.seconds),
                fewest_moves=_least(self.fewest_moves, game.moves),
                win_seconds=self.win_seconds + game.seconds,
                win_moves=self.win_moves + game.moves,
            )
        game_merit = merit(game.score, game.seconds)
        if self.best_merit is None or game_merit > self.best_merit:
            tally = replace(tally, best_merit=game_merit, best_score=game.score, best_game=game.id)
        return tally


def _least(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)


class Trend(NamedTuple):
    """The mean of the latest `games`, and of as many before them."""

    games: int
    before: float
    lately: float
    direction: Literal["rising", "falling", "steady"]


def trend(values: Sequence[float]) -> Trend | None:
    """`values` is oldest first. A change that luck could easily have made is "steady"."""
    games = min(TREND_GAMES, len(values) // 2)
    if games < FEWEST_TREND_GAMES:
        return None
    before, lately = values[-2 * games : -games], values[-games:]
    change = fmean(lately) - fmean(before)
    standard_error = ((variance(before) + variance(lately)) / games) ** 0.5
    if abs(change) <= 1.5 * standard_error + 1e-9:
        return Trend(games, fmean(before), fmean(lately), "steady")
    return Trend(games, fmean(before), fmean(lately), "rising" if change > 0 else "falling")


class DailyTry(NamedTuple):
    """A game on the deal of `day`: a first attempt, a Restart, or one from the calendar."""

    day: date
    dealt: date
    status: Literal["playing", "won", "quit"]
    # False for a game that can do nothing for a streak, such as one whose link was taken.
    counts: bool = True
    game: str = ""


def daily_streak(tries: Iterable[DailyTry], today: date) -> int:
    """Days in a row whose deal was won in a game dealt on the day. `tries` is newest day first.

    A day that is still being played breaks nothing yet, and nor does today before it is tried.
    """
    streak, next_day = 0, today
    on_the_day = (each for each in tries if each.dealt == each.day <= today)
    for day, of_day in groupby(on_the_day, key=lambda each: each.day):
        if next_day == today != day:
            next_day -= timedelta(days=1)
        statuses = {each.status for each in of_day if each.counts}
        if day != next_day or not statuses & {"won", "playing"}:
            break
        streak += "won" in statuses
        next_day -= timedelta(days=1)
    return streak


def month_statuses(tries: Iterable[DailyTry], month: date, today: date) -> dict[date, DayStatus]:
    """How the player stands with each day of the month that holds `month`, up to today."""
    seen = {(each.day, each.status) for each in tries}

    def status(day: date) -> DayStatus:
        if (day, "won") in seen:
            return "won"
        if (day, "playing") in seen:
            return "playing"
        return "tried" if (day, "quit") in seen else "open"

    return {day: status(day) for day in days_of(month) if day <= today}


def won_months(tries: Iterable[DailyTry]) -> list[date]:
    """The first days of the months in which every day's deal has been won, oldest first."""
    won = {each.day for each in tries if each.status == "won"}
    return sorted(day for day in won if day.day == 1 and won.issuperset(days_of(day)))


def days_of(month: date) -> list[date]:
    length = calendar.monthrange(month.year, month.month)[1]
    return [month.replace(day=day) for day in range(1, length + 1)]
