"""A player's games as one JSON document, written a game at a time."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from solitaire.engine import Deal
from solitaire.play import Origin
from solitaire.web.games import queries, store
from solitaire.web.games.models import StoredGame

PLAIN_FIELDS = (
    *("id", "level", "status", "created", "ended", "daily", "winnable", "ranked", "practice"),
    *("recorded", "score", "seconds", "hints", "undos"),
)


def as_json(name: str | None, games: Iterable[StoredGame]) -> Iterator[str]:
    yield f'{{"player": {json.dumps(name)}, "games": ['
    for number, game in enumerate(games):
        yield (",\n" if number else "\n") + json.dumps(_describe(game), cls=DjangoJSONEncoder)
    yield "\n]}\n"


def _describe(game: StoredGame) -> dict[str, Any]:
    fields = {name: getattr(game, name) for name in PLAIN_FIELDS}
    fields |= {
        # A second try has its day too, but only the attempt is the daily deal.
        "daily": game.daily if game.origin == Origin.DAILY else None,
        "day": game.daily,
        "rules": game.rules.as_dict(),
        "grade": game.grade or None,
        "challenge": game.challenge or None,
    }
    code = queries.public_deal(game)
    if code is None:
        return fields | {"deal": None, "start": None, "moves": None, "actions": None}
    return fields | {
        "deal": None if game.start else str(Deal.from_code(code)),
        "start": game.start or None,
        "moves": [str(move) for move in store.game_of(game).moves],
        "actions": game.log.split(),
    }
