"""Error answers: JSON for the API, and a page with a way back for everything else."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import REASON_NO_CSRF_COOKIE
from django.template.loader import render_to_string

from solitaire.text import Message
from solitaire.web.hosting import outage

OUTAGE_RETRY_SECONDS = 5


def error_response(
    request: HttpRequest,
    status: int,
    detail: Message,
    retry_after: int | None = None,
    **fields: str,
) -> HttpResponse:
    """The API's answer also holds `fields`, which are for programs."""
    headers = {"Retry-After": str(retry_after)} if retry_after else {}
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": str(detail), **fields}, status=status, headers=headers)
    # The header names the player, which takes a working store and a request that got that far.
    asker = request if status < 500 and hasattr(request, "user") else None
    context = {"title": Message(f"error.title_{status}"), "detail": detail}
    page = render_to_string("error.html", context, asker)
    return HttpResponse(page, status=status, headers=headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if outage.find(exception):
        return server_error(request)
    if isinstance(exception, DisallowedHost):
        return error_response(request, 400, Message("error.unknown_host"))
    return error_response(request, 400, Message("error.unreadable"))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 403, Message("error.forbidden"))


def csrf_fault(request: HttpRequest, reason: str) -> str:
    """Why the CSRF check failed: the API's `code`, and the name of a sentence."""
    if request.headers.get("Origin", "").startswith("https:") and not request.is_secure():
        return "untrusted_proxy"
    if settings.HTTPS and not request.is_secure():
        return "needs_https"
    return "cookies_blocked" if reason == REASON_NO_CSRF_COOKIE else "stale_page"


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    code = csrf_fault(request, reason)
    return error_response(request, 403, Message(f"error.{code}"), code=code, reason=reason)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    is_game = request.path.startswith("/games/")
    return error_response(request, 404, Message("error.no_game" if is_game else "error.nothing"))


def server_error(request: HttpRequest) -> HttpResponse:
    if failure := outage.find(sys.exception()):
        return error_response(request, 503, outage.describe(failure), OUTAGE_RETRY_SECONDS)
    return error_response(request, 500, Message("error.our_fault"))
