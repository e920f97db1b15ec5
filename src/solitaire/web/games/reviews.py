"""The review of an ended game, as the interface gives it."""

from typing import Any

from solitaire.text import Message
from solitaire.web.games import coaching, secrecy, store
from solitaire.web.games.models import StoredGame
from solitaire.web.games.refusals import ConflictError


def review_of(stored: StoredGame) -> dict[str, Any]:
    if stored.ended is None:
        raise ConflictError(str(Message("review.not_ended")))
    secrecy.guard(stored.player_id, stored.deal)
    return coaching.coach().review(store.game_of(stored), proven=stored.winnable).as_data()
