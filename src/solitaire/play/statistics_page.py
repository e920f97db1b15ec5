"""What the statistics page is told. A server and a device differ only in their `Record`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from typing import Any, NamedTuple, Protocol

from solitaire.engine import Level, NotationError, Rules, Scoring
from solitaire.engine.rules import CUSTOM
from solitaire.play import links
from solitaire.play.pages import Json, Query, in_brief, kind_of
from solitaire.play.statistics import TREND_GAMES, DailyTry, EndedGame, Tally, daily_streak, trend

GAMES_A_PAGE = 15
GAMES_CHARTED = 2 * TREND_GAMES
# How far back reviewed games are looked for.
GAMES_SEARCHED = 200
MOST_GRIDLINES = 6


class Result(NamedTuple):
    score: int
    won: bool
    chance_lost: float | None


class Record(Protocol):
    """A player's recorded games. For `rules`, None means all house rules together."""

    def last_rules(self) -> Rules | None:
        """Those of the latest game."""

    def house_rules(self) -> list[Rules]:
        """Each set that has a game."""

    def tally(self, rules: Rules | None) -> Tally: ...

    def history(self, rules: Rules | None, start: int, stop: int) -> list[EndedGame]:
        """A slice of the games, newest first."""

    def results(self, rules: Rules | None, most: int) -> list[Result]:
        """Those of the latest games that were not practice, newest first."""


class ListedRecord:
    """A `Record` of games that are all in memory."""

    def __init__(self, games: Iterable[EndedGame] = ()) -> None:
        self._games = sorted(games, key=lambda game: game.ended)[::-1]

    def last_rules(self) -> Rules | None:
        return self._games[0].rules if self._games else None

    def house_rules(self) -> list[Rules]:
        return list(dict.fromkeys(game.rules for game in self._under(None)))

    def tally(self, rules: Rules | None) -> Tally:
        return Tally.of(reversed(self._under(rules)))

    def history(self, rules: Rules | None, start: int, stop: int) -> list[EndedGame]:
        return self._under(rules)[start:stop]

    def results(self, rules: Rules | None, most: int) -> list[Result]:
        counted = [game for game in self._under(rules) if not game.practice]
        return [Result(game.score, game.won, game.chance_lost) for game in counted[:most]]

    def _under(self, rules: Rules | None) -> list[EndedGame]:
        if rules is None:
            return [game for game in self._games if game.rules.level == CUSTOM]
        return [game for game in self._games if game.rules == rules]


def statistics_page(
    query: Query,
    record: Record,
    *,
    unfinished: Sequence[Mapping[str, Any]],
    tries: Callable[[Level], Iterable[DailyTry]],
    today: date,
    bankroll: Callable[[], int],
) -> Json:
    """`unfinished` holds views, and `tries` gives a level's, newest day first."""
    house_rules = record.house_rules()
    rules = _chosen_rules(query, record, unfinished)
    if rules is None and len(house_rules) == 1:
        rules = house_rules[0]
    level = rules.level if rules else CUSTOM
    scorings = {each.scoring for each in ([rules] if rules else house_rules)}
    tally = record.tally(rules)
    searched = record.results(rules, GAMES_SEARCHED)[::-1] if tally.played else []
    results = searched[-GAMES_CHARTED:]
    chances = [each.chance_lost for each in searched if each.chance_lost is not None]
    # Scores under different rules cannot be compared.
    is_scored = rules is not None and rules.scoring is not Scoring.NONE
    return {
        "level": str(level),
        "query": links.rules_query(rules) if rules else f"level={CUSTOM}",
        "house_rules": [kind_of(each) | {"query": links.rules_query(each)} for each in house_rules],
        "unfinished": [in_brief(view) for view in unfinished if view["started"]],
        "figures": _figures(tally, is_scored=is_scored),
        "daily_streak": daily_streak(tries(level), today) if isinstance(level, Level) else None,
        "bankroll": bankroll() if Scoring.VEGAS in scorings else None,
        "scores": _chart(results) if is_scored and results else None,
        "wins": _trend([float(each.won) for each in results]),
        "chances_lost": _trend(chances[-GAMES_CHARTED:]),
        "history": _history(query, record, rules, tally.recorded),
    }


def _chosen_rules(
    query: Query, record: Record, unfinished: Sequence[Mapping[str, Any]]
) -> Rules | None:
    """The tabs show what was chosen, so nonsense just falls back to what was played last."""
    with suppress(NotationError):
        rules = links.rules_in(query)
        if rules or query.get("level") == CUSTOM:
            return rules
    if unfinished:
        return Rules.from_dict(unfinished[0]["rules"])
    return record.last_rules() or Level.EASY.rules


def _figures(tally: Tally, *, is_scored: bool) -> Json:
    def mean(total: int, games: int) -> int | None:
        return round(total / games) if games else None

    figures = {
        "played": tally.played,
        "won": tally.won,
        "win_rate": mean(100 * tally.won, tally.played),
        "streak": tally.streak,
        "longest_streak": tally.longest_streak,
        "fastest_win": tally.fastest_win,
        "average_seconds": mean(tally.win_seconds, tally.won),
        "fewest_moves": tally.fewest_moves,
        "average_moves": mean(tally.win_moves, tally.won),
    }
    scores = {"best_score": tally.best_score, "average_score": mean(tally.score_sum, tally.played)}
    return figures | scores if is_scored else figures


def _chart(results: Sequence[Result]) -> Json:
    scores = [each.score for each in results]
    marks = round_marks(min(0, *scores), max(100, *scores))
    games = [{"score": each.score, "won": each.won} for each in results]
    return {"games": games, "marks": list(marks)}


def round_marks(low: int, high: int) -> range:
    """Where a chart's gridlines go: round numbers that take in `low` and `high`."""
    steps = (base * 10**power for power in count(1) for base in (1, 2, 5))
    scales = (range(low // step * step, high + step, step) for step in steps)
    return next(marks for marks in scales if len(marks) <= MOST_GRIDLINES)


def _trend(values: Sequence[float]) -> Json | None:
    found = trend(values)
    return found._asdict() | {"values": [round(value, 3) for value in values]} if found else None


def _history(query: Query, record: Record, rules: Rules | None, recorded: int) -> Json:
    pages = max(1, -(-recorded // GAMES_A_PAGE))
    page = 1
    with suppress(ValueError):
        page = min(pages, max(1, int(query.get("page", ""))))
    start = GAMES_A_PAGE * (page - 1)
    games = record.history(rules, start, start + GAMES_A_PAGE) if recorded else []
    return {"page": page, "pages": pages, "games": [_row(game) for game in games]}


def _row(game: EndedGame) -> Json:
    shown = ("id", "won", "seconds", "moves", "hints", "undos", "practice", "ranked", "grade")
    return {name: getattr(game, name) for name in shown} | {
        "ended": game.ended.isoformat(timespec="seconds"),
        "score": None if game.rules.scoring is Scoring.NONE else game.score,
        "day": game.day and game.day.isoformat(),
        "rules": game.rules.as_dict(),
        "link": game.deal and links.link_path(game.rules, game.deal, game.start),
    }
