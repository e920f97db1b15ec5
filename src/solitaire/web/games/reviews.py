"""The routes for reviewing an ended game."""

from contextlib import suppress

from django.db import OperationalError
from django.http import HttpRequest, JsonResponse
from ninja import Router

from solitaire.coach import JudgementView, Review, ReviewView
from solitaire.play import ConflictError
from solitaire.play.fields import Fields
from solitaire.play.tries import TryRequest, read_try
from solitaire.text import Message
from solitaire.web.games import coaching, secrecy, sharing, store
from solitaire.web.games.models import StoredGame
from solitaire.web.games.queries import own_game
from solitaire.web.schemas import REFUSALS, answer, schema, takes

router = Router(tags=["games"])


@router.get("/games/{id}/review", response={200: schema(ReviewView), **REFUSALS})
def review(request: HttpRequest, id: str) -> JsonResponse:
    """An ended game's mistakes and luck, and with hindsight, how it could have been won."""
    stored = _reviewable(request, id)
    game = store.game_of(stored)
    found = Review.load(game, stored.review)
    if found is None:
        found = coaching.coach().review(game, proven=stored.winnable, player=stored.player_id)
        _keep(stored, found)
    if stored.keeps_its_secret:
        sharing.share(stored.pk)
    return answer(found.as_data())


@router.post(
    "/games/{id}/review/try",
    response={200: schema(JudgementView), **REFUSALS},
    openapi_extra=takes(TryRequest, {"move": 12, "moves": ["draw", "7H>t3"]}),
)
def try_instead(request: HttpRequest, id: str) -> JsonResponse:
    """Mark some moves in place of one of an ended game's. It changes nothing."""
    number, tried = read_try(Fields.parse(request.body))
    stored = _reviewable(request, id)
    judged = coaching.coach().judge(store.game_of(stored), number, tried, player=stored.player_id)
    return answer(judged.as_data())


def _reviewable(request: HttpRequest, game_id: str) -> StoredGame:
    stored = own_game(request, game_id)
    if stored.ended is None:
        raise ConflictError(Message("review.not_ended"))
    secrecy.guard(stored.player_id, stored.deal)
    return stored


def _keep(stored: StoredGame, found: Review) -> None:
    if found.is_pending:
        return
    # A store that cannot be written just now costs only a second search.
    with suppress(OperationalError):
        StoredGame.objects.filter(pk=stored.pk).update(
            review=found.dump() if found.is_complete else None, chance_lost=found.chance_lost
        )
