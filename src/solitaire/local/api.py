"""The server's routes under /api/, answered from a device's own games."""

from urllib.parse import urlencode, urljoin

from solitaire.engine import Position
from solitaire.local import record
from solitaire.local.routing import Answer, Request, route
from solitaire.local.shelf import BANKROLL, GAME
from solitaire.play import Action, ConflictError, daily, elsewhere, links
from solitaire.play.fields import Fields
from solitaire.play.orders import Order
from solitaire.play.tries import read_try
from solitaire.text import Message


@route("POST", "api/games/{id}/actions")
def act(request: Request, id: str) -> Answer:
    games, fields = request.games, Fields.parse(request.body)
    view = games.view(*games.act(games.shelf.round(id), Action.read(fields)))
    opening = view.copy()
    opening["played"], opening["hint"] = [], None
    return Answer(view, table=opening)


@route("POST", "api/games")
def new_game(request: Request) -> Answer:
    games, order = request.games, Order.read(Fields.parse(request.body))
    if order.daily and request.has_server:
        raise ConflictError(Message("device.no_daily"))
    dealt = games.deal(order)
    view, previous = games.view(dealt.round), dealt.previous and games.view(dealt.previous)
    return Answer({**view, "previous": previous}, 201 if dealt.is_new else 200, table=view)


@route("GET", "api/games")
def unfinished_games(request: Request) -> Answer:
    current = request.games.shelf.current()
    return Answer({"games": request.games.unfinished_views(), "current": current and current.id})


@route("GET", "api/games/{id}")
def get_game(request: Request, id: str) -> Answer:
    return Answer(request.games.view(request.games.shelf.round(id)))


@route("POST", "api/games/{id}/link")
def link(request: Request, id: str) -> Answer:
    games = request.games
    round = games.share(games.shelf.round(id))
    rules, code, view = round.game.rules, round.game.deal.code, games.view(round)
    if round.start:
        path = f"elsewhere?{links.rules_query(rules)}&{urlencode({'text': round.start})}"
    else:
        path = f"?{links.link_query(rules, code)}"
    root = urljoin(request.root, "/") if request.has_server else request.root
    return Answer({"url": root + path, "code": code, "game": view}, table=view)


@route("GET", "api/games/{id}/review")
def review(request: Request, id: str) -> Answer:
    games = request.games
    round = games.ended(id)
    found = games.kept_review(round)
    if found is None and request.is_hurried:
        return Answer({"needs": [GAME + id]}, 202)
    return Answer((found or games.review(round)).as_data())


@route("POST", "api/games/{id}/review/try")
def try_instead(request: Request, id: str) -> Answer:
    number, tried = read_try(Fields.parse(request.body))
    return Answer(request.games.coach.judge(request.games.ended(id).game, number, tried).as_data())


@route("POST", "api/elsewhere/read")
def read_text(request: Request) -> Answer:
    return Answer(elsewhere.understand(Fields.parse(request.body), _nothing_at_stake))


@route("POST", "api/elsewhere/solve")
def solve_text(request: Request) -> Answer:
    fields = Fields.parse(request.body)
    return Answer(elsewhere.judge(fields, _nothing_at_stake, request.games.coach))


def _nothing_at_stake(position: Position) -> None:
    """With no boards, no deal need be kept from the player."""


@route("GET", "api/daily")
def daily_summary(request: Request) -> Answer:
    return Answer(record.daily_summary(request.games.shelf, request.games.now))


@route("GET", "api/daily/calendar")
def calendar(request: Request) -> Answer:
    shelf, _, now = request.games
    level, month = daily.read_calendar_query(request.query, now)
    return Answer(daily.calendar(record.tries(shelf, level), month, now))


@route("POST", "api/bankroll/reset")
def reset_bankroll(request: Request) -> Answer:
    request.games.shelf.put(BANKROLL, 0)
    return Answer({"bankroll": 0})


@route("POST", "api/device/games")
def receive(request: Request) -> Answer:
    return Answer({"is_new": request.games.receive(Fields.parse(request.body).raw("game"))})
