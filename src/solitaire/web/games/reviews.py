"""The review of an ended game, as the interface gives it."""

from typing import Any

from django.http import HttpRequest, JsonResponse
from ninja import Router

from solitaire.play import ConflictError
from solitaire.text import Message
from solitaire.web.games import coaching, secrecy, store
from solitaire.web.games.models import StoredGame
from solitaire.web.games.queries import own_game
from solitaire.web.schemas import REFUSALS, answer

router = Router(tags=["games"])


@router.get("/games/{id}/review", response={200: dict[str, Any], **REFUSALS})
def review(request: HttpRequest, id: str) -> JsonResponse:
    """Where an ended game was lost, and how it could have been won."""
    return answer(review_of(own_game(request, id)))


def review_of(stored: StoredGame) -> dict[str, Any]:
    if stored.ended is None:
        raise ConflictError(Message("review.not_ended"))
    secrecy.guard(stored.player_id, stored.deal)
    return coaching.coach().review(store.game_of(stored), proven=stored.winnable).as_data()
