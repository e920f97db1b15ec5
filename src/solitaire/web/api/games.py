"""The routes for dealing and playing."""

from typing import NotRequired, TypedDict

from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from ninja import Router

from solitaire.engine import Level
from solitaire.play import Action
from solitaire.play.actions import ActionRequest
from solitaire.play.daily import Calendar, Daily, read_calendar_query
from solitaire.play.fields import Fields
from solitaire.play.orders import DealRequest, Order
from solitaire.play.view import DealtView, View
from solitaire.web.games import actions, challenges, dealing, queries, sharing
from solitaire.web.games.challenges import ChallengeView
from solitaire.web.games.models import Player
from solitaire.web.games.players import find_player
from solitaire.web.games.queries import own_game
from solitaire.web.presentation import view_of
from solitaire.web.schemas import REFUSALS, answer, schema, takes

router = Router(tags=["games"])


class Unfinished(TypedDict):
    games: list[View]
    current: str | None


class Link(TypedDict):
    url: str
    code: str
    game: View


class ChallengeRequest(TypedDict):
    nickname: NotRequired[str | None]


class ChallengeLink(TypedDict):
    id: str
    url: str


class Bankroll(TypedDict):
    bankroll: int


@router.post(
    "/games",
    response={200: schema(DealtView), 201: schema(DealtView), **REFUSALS},
    openapi_extra=takes(DealRequest, {"level": "easy", "deal": 11982}, {"rules": {"draw": 3}}),
)
def new_game(request: HttpRequest) -> JsonResponse:
    """Deal a game, ending the one under way. An attempt already under way comes back as 200."""
    dealt = dealing.deal(request, Order.read(Fields.parse(request.body)))
    previous = view_of(dealt.previous) if dealt.previous else None
    return answer({**view_of(dealt.stored), "previous": previous}, 201 if dealt.is_new else 200)


@router.get("/games", response={200: schema(Unfinished), **REFUSALS})
def unfinished_games(request: HttpRequest) -> JsonResponse:
    """The player's unfinished games. `current` is the one that a new deal would end."""
    games = queries.unfinished_games(request)
    current = next((stored.pk for stored in games if not stored.set_aside), None)
    return answer(Unfinished(games=[view_of(stored) for stored in games], current=current))


@router.get("/games/{id}", response={200: schema(View), **REFUSALS})
def get_game(request: HttpRequest, id: str) -> JsonResponse:
    """The game as its player sees it."""
    return answer(view_of(own_game(request, id)))


@router.post(
    "/games/{id}/actions",
    response={200: schema(View), **REFUSALS},
    openapi_extra=takes(ActionRequest, {"version": 0, "action": "draw"}),
)
def act(request: HttpRequest, id: str) -> JsonResponse:
    """Play a move, or undo, redo, hint, collect, finish, rewind, pause, resume or quit."""
    fields = Fields.parse(request.body)
    return answer(view_of(*actions.act(own_game(request, id), Action.read(fields))))


@router.post("/games/{id}/link", response={200: schema(Link), **REFUSALS})
def link(request: HttpRequest, id: str) -> JsonResponse:
    """A link to this deal. It shows every card, so a game under way becomes practice."""
    stored = sharing.share(own_game(request, id).pk)
    return answer(
        Link(url=sharing.link_to(request, stored), code=stored.deal, game=view_of(stored))
    )


@router.post(
    "/games/{id}/challenge",
    response={200: schema(ChallengeLink), **REFUSALS},
    openapi_extra=takes(ChallengeRequest, {}, required=False),
)
def send_challenge(request: HttpRequest, id: str) -> JsonResponse:
    """A link that offers an ended game's deal to friends, without showing them its cards."""
    is_json = request.content_type == "application/json" and request.body
    nickname = Fields.parse(request.body).optional("nickname", str) if is_json else None
    sent = challenges.send(request, own_game(request, id), nickname)
    return answer(ChallengeLink(id=sent.pk, url=request.build_absolute_uri(f"/c/{sent.pk}")))


@router.get("/challenges/{id}", response={200: schema(ChallengeView), **REFUSALS})
def get_challenge(request: HttpRequest, id: str) -> JsonResponse:
    """The sender's game and each player's first attempt, best first."""
    return answer(challenges.view_of(challenges.find(id), find_player(request)))


@router.get("/daily", response={200: schema(Daily), **REFUSALS})
def daily(request: HttpRequest) -> JsonResponse:
    """How the player stands with today's deal at each level. It deals nothing."""
    return answer(queries.daily_summary(request))


@router.get("/daily/calendar", response={200: schema(Calendar), **REFUSALS})
def calendar(request: HttpRequest, level: Level = Level.EASY, month: str = "") -> JsonResponse:
    """How the player stands with each day of a month, such as 2026-12, up to today."""
    asked = read_calendar_query(request.GET.dict(), timezone.now())
    return answer(queries.daily_calendar(request, *asked))


@router.post("/bankroll/reset", response={200: schema(Bankroll), **REFUSALS})
def reset_bankroll(request: HttpRequest) -> JsonResponse:
    """Forget the ended Vegas games' total. A game under way still counts."""
    if player := find_player(request):
        Player.objects.filter(pk=player.pk).update(bankroll=0)
    return answer(Bankroll(bankroll=0))
