"""What `solitaire arena` prints: results on standard output, and faults on standard error."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, TypeAlias, TypedDict

from solitaire.arena.referee import Outcome
from solitaire.cli.intervals import mean_interval, paired_interval, wilson_interval
from solitaire.engine import Rules, Scoring

Interval: TypeAlias = tuple[float, float]

_FAULTS_SHOWN = 20


class Fault(TypedDict):
    deal: int
    cause: str


class Difference(TypedDict):
    win_rate: float
    win_interval: Interval
    mean_score: float
    score_interval: Interval | None


class Row(TypedDict):
    player: str
    games: int
    won: int
    mean_score: float
    win_interval: Interval
    score_interval: Interval | None
    difference: Difference | None
    faults: list[Fault]


class _Result(NamedTuple):
    is_won: bool
    score: int


class Report:
    def __init__(self, players: Sequence[str], first_deal: int, rules: Rules) -> None:
        self._players, self._first_deal, self._rules = players, first_deal, rules
        # A deal is added whole, so that Ctrl-C leaves every player with the same ones.
        self._deals: list[list[_Result]] = []
        self._faults: list[list[Fault]] = [[] for _ in players]

    def add(self, number: int, outcomes: Sequence[Outcome]) -> None:
        self._deals.append([_Result(outcome.is_won, outcome.score) for outcome in outcomes])
        for player, faults, outcome in zip(self._players, self._faults, outcomes, strict=True):
            if not outcome.fault:
                continue
            faults.append(Fault(deal=number, cause=outcome.fault))
            if len(faults) <= _FAULTS_SHOWN:
                print(f"Deal {number}: {player} {outcome.fault}.", file=sys.stderr)
            elif len(faults) == _FAULTS_SHOWN + 1:
                print(f"{player} has more faults. --json and --save list all.", file=sys.stderr)

    def show(self, *, as_json: bool) -> None:
        if self._deals:
            rows = [self._row(seat) for seat in range(len(self._players))]
            print(*(map(json.dumps, rows) if as_json else self._in_words(rows)), sep="\n")

    def _row(self, seat: int) -> Row:
        results = [deal[seat] for deal in self._deals]
        won, scores = sum(each.is_won for each in results), [each.score for each in results]
        return Row(
            player=self._players[seat],
            games=len(results),
            won=won,
            mean_score=fmean(scores),
            win_interval=wilson_interval(won, len(results)),
            score_interval=mean_interval(scores),
            difference=self._difference(seat) if seat else None,
            faults=self._faults[seat],
        )

    def _difference(self, seat: int) -> Difference:
        wins = Counter(deal[seat].is_won - deal[0].is_won for deal in self._deals)
        scores = [deal[seat].score - deal[0].score for deal in self._deals]
        return Difference(
            win_rate=(wins[1] - wins[-1]) / len(scores),
            win_interval=paired_interval(wins[1], wins[-1], len(scores)),
            mean_score=fmean(scores),
            score_interval=mean_interval(scores),
        )

    def _in_words(self, rows: Sequence[Row]) -> list[str]:
        games, first = len(self._deals), self._first_deal
        deals = f"Deals {first} to {first + games - 1}" if games > 1 else f"Deal {first}"
        table: list[tuple[str, ...]] = [("Player", "Won", "Win rate, %", "Mean score", "Faults")]
        gaps = [(f"Minus {rows[0]['player']}", "", "", "", "")]
        for row in rows:
            rate = _figure(row["won"] / games, row["win_interval"], scale=100)
            score = _figure(row["mean_score"], row["score_interval"])
            table.append((row["player"], str(row["won"]), rate, score, str(len(row["faults"]))))
            if gap := row["difference"]:
                rate = _figure(gap["win_rate"], gap["win_interval"], "+", scale=100)
                score = _figure(gap["mean_score"], gap["score_interval"], "+")
                gaps.append((row["player"], f"{row['won'] - rows[0]['won']:+}", rate, score, ""))
        if len(rows) > 1:
            table += [("",) * 5, *gaps]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines = ["  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table]
        return [f"{deals}. {rules_in_words(self._rules)}. Intervals are 95%.", "", *lines]


def rules_in_words(rules: Rules) -> str:
    """In words that `solitaire.formats` reads back."""
    passes = f"{rules.passes or 'unlimited'} pass{'es' * (rules.passes != 1)}"
    scoring = "no" if rules.scoring is Scoring.NONE else rules.scoring
    return f"Draw {rules.draw}, {passes}, {scoring} scoring"


def _figure(value: float, interval: Interval | None, sign: str = "", *, scale: int = 1) -> str:
    middle, *ends = (f"{scale * number:{sign}z.1f}" for number in (value, *(interval or ())))
    return f"{middle} ({' to '.join(ends)})" if ends else middle
