"""A player's games and results at puzzles as one JSON document, written a game at a time."""

import json
from collections.abc import Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F

from solitaire.app import puzzles, secrecy
from solitaire.play import Origin, Round, counts_for
from solitaire.web.games import rows
from solitaire.web.request import ServerRequest

PLAIN_FIELDS = (
    *("id", "status", "created", "ended", "day", "grade"),
    *("recorded", "score", "seconds", "hints", "undos"),
)


def as_json(name: str | None, request: ServerRequest) -> Iterator[str]:
    bankroll = json.dumps(request.store.bankroll()._asdict(), cls=DjangoJSONEncoder)
    yield f'{{"player": {json.dumps(name)}, "bankroll": {bankroll}, "games": ['
    games = request.store.games.order_by("created", F("ended").asc(nulls_last=True), "pk")
    for number, stored in enumerate(games.iterator(200)):
        figures = {"chance_lost": stored.chance_lost, "accuracy": stored.accuracy}
        described = _describe(request, rows.round_of(stored)) | figures
        yield (",\n" if number else "\n") + json.dumps(described, cls=DjangoJSONEncoder)
    results = ",\n".join(json.dumps(result.dump()) for result in request.store.puzzles.results())
    rating = json.dumps(puzzles.record(request)["player_rating"])
    yield f'\n], "player_rating": {rating}, "puzzles": [\n{results}\n]}}\n'


def _describe(request: ServerRequest, round: Round) -> dict[str, Any]:
    game, counts = round.summary(), counts_for(round)
    fields = {name: getattr(game, name) for name in PLAIN_FIELDS} | {
        "level": str(round.rules.level),
        "rules": round.rules.as_dict(),
        # A second try has its day too, but only the attempt is the daily deal.
        "daily": round.day if round.origin is Origin.DAILY else None,
        "winnable": round.winnable,
        "written_off": round.game.written_off,
        "ranked": counts.board == "main",
        "practice": not counts.statistics,
        "challenge": round.challenge or None,
    }
    if not secrecy.may_show(request, game):
        return fields | {"deal": None, "start": None, "moves": None, "actions": None}
    return fields | {
        "deal": None if round.start else str(round.game.deal),
        "start": round.start or None,
        "moves": [str(move) for move in round.game.moves],
        "actions": round.log.split(),
    }
