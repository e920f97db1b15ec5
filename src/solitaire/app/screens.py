"""What the start screen, the table and the pages beside them are told."""

from datetime import datetime
from typing import Any

from solitaire.app import days, guide, results
from solitaire.app.request import Request
from solitaire.engine import Deal, Level, NotationError, Rules, Scoring
from solitaire.engine.scoring import rates_of
from solitaire.play import Origin, Round, links
from solitaire.text import Message

Json = dict[str, Any]


class Redirect(Exception):  # noqa: N818
    """The page to show in place of the one that was asked for."""

    def __init__(self, path: str) -> None:
        self.path = path


def start(request: Request) -> Json:
    current = request.current()
    page = {
        "current": current and current.id,
        "unfinished": [in_brief(round, request.now()) for round in request.store.unfinished()],
        "daily": days.today(request) if request.has_daily_deals else None,
        "challenges": request.challenge_news(),
        "linked": None,
        "invitation": None,
        "bad_link": None,
    }
    try:
        return {"page": page | _invitation(request)}
    except NotationError as error:
        return {"page": page | {"bad_link": str(error.message)}}


def _invitation(request: Request) -> Json:
    """The deal that a link offers. Following a link never deals by itself."""
    query = request.query
    if "replay" in query:
        round = request.store.find(query["replay"])
        if round is None:
            raise NotationError(Message("pages.no_such_game"))
        return {"invitation": {"from_game": round.id}, "linked": kind_of(round.rules)}
    rules = links.rules_in(query)
    invitation = {"deal": Deal.parse(query["deal"]).code} if "deal" in query else None
    return {"invitation": invitation, "linked": rules and kind_of(rules)}


def table(request: Request, id: str) -> Json:
    round = request.round(id)
    if guide.is_guided(round):
        raise Redirect(guide.PATH)
    return {"view": results.view(request, round)}


def review(request: Request, id: str) -> Json:
    round = request.round(id)
    if not round.ended:
        raise Redirect(f"games/{id}")
    return {"view": results.view(request, round)}


def rules(request: Request) -> Json:
    """How to play, under the rules of the game that it was opened from, if any."""
    round = request.store.find(request.query.get("game", "")) or request.current()
    shown = round.rules if round else Level.EASY.rules
    page = {
        "game": round and round.id,
        "kind": round and kind_of(shown),
        "scoring": shown.scoring,
        "rates": {
            scoring: rates_of(Rules(draw=shown.draw, scoring=scoring))._asdict()
            for scoring in Scoring
        },
    }
    return {"page": page}


def kind_of(rules: Rules) -> Json:
    return {"level": str(rules.level), "rules": rules.as_dict()}


def in_brief(round: Round, now: datetime) -> Json:
    """An unfinished game, as the pages list it."""
    is_scored = round.rules.scoring is not Scoring.NONE
    return {
        "id": round.id,
        "level": str(round.rules.level),
        "daily": round.origin is Origin.DAILY,
        "moves": round.game.move_count,
        "score": round.game.score(round.seconds(now)) if is_scored else None,
    }
