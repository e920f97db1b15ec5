"""What the pages around the table are told, as JSON. A server and a device both call these."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any

from solitaire.engine import Deal, Level, NotationError, Rules, Scoring
from solitaire.engine.scoring import rates_of
from solitaire.play import daily, links
from solitaire.play.statistics import DailyTry, daily_streak, month_statuses, won_months
from solitaire.text import Message

Json = dict[str, Any]
Query = Mapping[str, str]


def start_page(
    query: Query,
    *,
    unfinished: Sequence[Mapping[str, Any]],
    daily: Mapping[str, Any] | None,
    find_rules: Callable[[str], Rules | None],
    challenges: Sequence[Mapping[str, Any]] = (),
) -> Json:
    """`unfinished` holds views, and `daily` is the answer to `GET /api/daily`, if there is one."""
    page = {
        "unfinished": [in_brief(view) for view in unfinished],
        "daily": daily,
        "challenges": list(challenges),
        "linked": None,
        "invitation": None,
        "bad_link": None,
    }
    try:
        return page | _invitation(query, find_rules)
    except NotationError as error:
        return page | {"bad_link": str(error.message)}


def _invitation(query: Query, find_rules: Callable[[str], Rules | None]) -> Json:
    """The deal that a link offers. Following a link never deals by itself."""
    if "replay" in query:
        rules = find_rules(query["replay"])
        if rules is None:
            raise NotationError(Message("pages.no_such_game"))
        return {"invitation": {"from_game": query["replay"]}, "linked": kind_of(rules)}
    rules = links.rules_in(query)
    invitation = {"deal": Deal.parse(query["deal"]).code} if "deal" in query else None
    return {"invitation": invitation, "linked": rules and kind_of(rules)}


def kind_of(rules: Rules) -> Json:
    return {"level": str(rules.level), "rules": rules.as_dict()}


def in_brief(view: Mapping[str, Any]) -> Json:
    """An unfinished game, as the pages list it."""
    is_scored = view["rules"]["scoring"] != Scoring.NONE
    return {
        "id": view["id"],
        "level": view["level"],
        "daily": view["daily"],
        "moves": view["move_count"],
        "score": view["score"] if is_scored else None,
    }


def rules_page(rules: Rules | None, game_id: str | None) -> Json:
    """How to play, under the rules of the game that it was opened from, if any."""
    shown = rules or Level.EASY.rules
    return {
        "game": game_id,
        "kind": rules and kind_of(rules),
        "scoring": shown.scoring,
        "rates": {
            scoring: rates_of(Rules(draw=shown.draw, scoring=scoring))._asdict()
            for scoring in Scoring
        },
    }


def calendar_page(
    query: Query, *, tries: Callable[[Level], Iterable[DailyTry]], now: datetime
) -> Json:
    """`tries` gives a level's, newest day first. A query that makes no sense falls back."""
    level = Level(query["level"]) if query.get("level") in tuple(Level) else Level.EASY
    today = daily.day_at(now)
    first_day = daily.first_day(today)
    tried = list(tries(level))
    earliest = min([first_day, *(each.day for each in tried[-1:])]).replace(day=1)
    month = latest = today.replace(day=1)
    with suppress(ValueError):
        month = min(latest, max(earliest, date.fromisoformat(f"{query.get('month')}-01")))
    # Any of a day's games serves to play it again, but one under way is to be continued.
    games = {each.day: each.game for each in sorted(tried, key=lambda t: t.status == "playing")}
    days = [
        {"day": day.isoformat(), "status": status, "game": games.get(day)}
        for day, status in month_statuses(tried, month, today).items()
    ]
    return {
        "level": level,
        "month": f"{month:%Y-%m}",
        "before": f"{month - timedelta(days=1):%Y-%m}" if month > earliest else None,
        "after": f"{month + timedelta(days=31):%Y-%m}" if month < latest else None,
        "days": days,
        "first_day": first_day.isoformat(),
        "today": today.isoformat(),
        "seconds_left": daily.summary({}, now)["seconds_left"],
        "streak": daily_streak(tried, today),
        "won_months": [f"{won:%Y-%m}" for won in won_months(tried)],
    }
