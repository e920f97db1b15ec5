"""Finding the handler for a request, and turning its errors into answers."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from solitaire.coach import UnavailableError
from solitaire.local.games import Games
from solitaire.play import ConflictError
from solitaire.play.errors import refusal_of
from solitaire.play.view import View
from solitaire.text import Message, PlayerError

LARGEST_BODY = 64 * 1024


class Request(NamedTuple):
    games: Games
    root: str
    """The site's URL."""
    query: Mapping[str, str]
    body: str
    has_server: bool
    """A device that has a server leaves the daily deal to it, and links to it."""
    is_hurried: bool
    """Moves wait for this answer, so a long search is left to another Python."""


class Answer(NamedTuple):
    data: object
    status: int = 200
    shell: str | None = None
    """The page that `data` is embedded in, by id."""
    headers: Mapping[str, str] = {}
    table: View | None = None
    """The view that a table would now open with, if that has changed."""


Handler = Callable[..., Answer]
_ROUTES: list[tuple[re.Pattern[str], str, Handler]] = []


def answer(method: str, path: str, request: Request) -> Answer:
    """`path` is what follows the site's root."""
    if len(request.body.encode(errors="replace")) > LARGEST_BODY:
        return _refusal(413, Message("device.too_large", kilobytes=LARGEST_BODY // 1024))
    allowed = []
    for pattern, takes, handler in _ROUTES:
        if match := pattern.fullmatch(path):
            if takes == method:
                return _handle(handler, request, match.groups())
            allowed.append(takes)
    if allowed:
        methods = ", ".join(allowed)
        refusal = _refusal(405, Message("device.wrong_method", allowed=methods))
        return refusal._replace(headers={"Allow": methods})
    return _refusal(404, Message("device.no_page"))


def _handle(handler: Handler, request: Request, arguments: tuple[str, ...]) -> Answer:
    try:
        return handler(request, *arguments)
    except UnavailableError as error:
        return Answer(refusal_of(error)[1], 503, headers={"Retry-After": "2"})
    except ConflictError as error:
        return Answer(
            {**refusal_of(error)[1], "game": error.game and request.games.view(error.game)}, 409
        )
    except PlayerError as error:
        status, body = refusal_of(error)
        return Answer(body, status)


def _refusal(status: int, message: Message) -> Answer:
    return Answer({"detail": str(message)}, status)


def route(method: str, pattern: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _ROUTES.append((re.compile(pattern.replace("{id}", "([^/]+)")), method, handler))
        return handler

    return register
