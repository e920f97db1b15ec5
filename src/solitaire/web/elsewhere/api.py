from functools import partial

from django.http import HttpRequest, JsonResponse
from ninja import Router

from solitaire.play import elsewhere
from solitaire.play.elsewhere import Judgement, TextRequest, Understood
from solitaire.play.fields import Fields
from solitaire.web import throttle
from solitaire.web.games import coaching, secrecy
from solitaire.web.games.players import find_player
from solitaire.web.schemas import REFUSALS, answer, schema, takes

router = Router(tags=["elsewhere"])
_BODY = takes(TextRequest, {"text": "greenfelt:815", "rules": {"draw": 3}})


@router.post("/elsewhere/read", response={200: schema(Understood), **REFUSALS}, openapi_extra=_BODY)
def read_text(request: HttpRequest) -> JsonResponse:
    """The table that a text holds, and how it was read. Nothing is stored."""
    throttle.check(request, "read_text")
    guard = partial(secrecy.guard_position, _player_id(request))
    return answer(elsewhere.understand(Fields.parse(request.body), guard))


@router.post("/elsewhere/solve", response={200: schema(Judgement), **REFUSALS}, openapi_extra=_BODY)
def solve_text(request: HttpRequest) -> JsonResponse:
    """Whether that table can be won, and how."""
    throttle.check(request, "solve_text")
    player = _player_id(request)
    guard = partial(secrecy.guard_position, player)
    return answer(elsewhere.judge(Fields.parse(request.body), guard, coaching.coach(), player))


def _player_id(request: HttpRequest) -> int | None:
    player = find_player(request)
    return player.pk if player else None
