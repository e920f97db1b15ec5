"""The HTTP interface: its routers, its CSRF check, and its errors, each a sentence in JSON."""

from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

from solitaire.coach import UnavailableError
from solitaire.play import ConflictError, NoSuchGameError, RefusedError
from solitaire.play.errors import UnreadableError, refusal_of
from solitaire.text import Message, PlayerError
from solitaire.web.api import games
from solitaire.web.device import api as device
from solitaire.web.elsewhere import api as elsewhere
from solitaire.web.games import reviews
from solitaire.web.presentation import view_of
from solitaire.web.schemas import answer
from solitaire.web.scores import api as scores
from solitaire.web.throttle import Throttled

View = Callable[..., HttpResponse]
SOLVER_RETRY_SECONDS = 2

api = NinjaAPI(
    title="Solitaire",
    version=version("klondike-solitaire"),
    description="GET / sets the cookie solitaire_csrf. Every POST repeats it in X-CSRFToken.",
    urls_namespace="api",
    # The interactive page needs inline script, which the content security policy forbids.
    docs_url=None,
)


def check_csrf(view: View) -> View:
    """Ninja leaves CSRF to its cookie authentication, which guests do not go through."""
    checker = CsrfViewMiddleware(view)

    @wraps(view)
    def checked(request: HttpRequest, **values: Any) -> HttpResponse:
        # Keeps the body. Looking for the token in a multipart form would use it up.
        _ = request.body
        return checker.process_view(request, view, (), values) or view(request, **values)

    return checked


api.add_decorator(check_csrf, mode="view")
api.add_router("", games.router)
api.add_router("", reviews.router)
api.add_router("", scores.router)
api.add_router("", elsewhere.router)
api.add_router("", device.router)


@api.exception_handler(PlayerError)
def refused(request: HttpRequest, error: PlayerError) -> HttpResponse:
    status, body = refusal_of(error)
    if isinstance(error, ConflictError):
        return answer({**body, "game": view_of(error.game) if error.game else None}, status)
    return answer(body, status)


@api.exception_handler(Http404)
def not_found(request: HttpRequest, error: Http404) -> HttpResponse:
    return refused(request, NoSuchGameError())


@api.exception_handler(Throttled)
def throttled(request: HttpRequest, error: Throttled) -> HttpResponse:
    return _later(429, error, error.retry_after)


@api.exception_handler(UnavailableError)
def solver_unavailable(request: HttpRequest, error: UnavailableError) -> HttpResponse:
    return _later(503, error, SOLVER_RETRY_SECONDS)


def _later(status: int, error: PlayerError, seconds: int) -> HttpResponse:
    response = answer(refusal_of(error)[1], status)
    response["Retry-After"] = seconds
    return response


@api.exception_handler(HttpError)
def unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    if error.status_code == UnreadableError.status and error.__cause__ is not None:
        return refused(request, UnreadableError(Message("field.not_json")))
    return answer({"detail": str(error)}, error.status_code)


@api.exception_handler(ValidationError)
def invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    """For the routes that leave their query or body to Ninja."""
    problem = error.errors[0]
    # A location reads: where in the request, the view's argument if that is the body, the field.
    source, *path = problem["loc"]
    field = next(iter(path[1:] if source == "body" else path), None)
    if field is None:
        message = Message("field.not_an_object")
    elif problem["type"] == "missing":
        message = Message("field.missing", name=field)
    else:
        cause = problem["msg"][:1].lower() + problem["msg"][1:]
        message = Message("field.invalid", name=field, cause=cause)
    return refused(request, RefusedError(message))
