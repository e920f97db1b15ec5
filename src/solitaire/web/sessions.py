"""What a browser carries between requests: its session, and notices for its next page."""

import contextlib
import time
from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from solitaire.text import Message
from solitaire.web.errors import error_response

RENEWED_KEY = "renewed"


def _today() -> int:
    return int(time.time() // settings.DAY)


# Stored sessions are signed with the class's name: renaming it would sign everyone out.
class SessionStore(db.SessionStore):
    _written: tuple[str | None, dict[str, Any]] | None = None

    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can spell a NUL, which PostgreSQL will not even look for.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def save(self, must_create: bool = False) -> None:
        """Signing in saves inside its transaction, and a second write after that could fail."""
        if must_create:
            super().save(must_create)
            return
        self[RENEWED_KEY] = _today()
        if self._written != (self.session_key, dict(self.items())):
            super().save()
            self._written = self.session_key, dict(self.items())

    def load(self) -> dict[str, Any]:
        # Every move pays for this. `python -m bench.server.queries` compares it with the ORM.
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT session_data FROM django_session "
                "WHERE session_key = %s AND expire_date > %s",
                [self.session_key, connection.ops.adapt_datetimefield_value(timezone.now())],
            )
            row = cursor.fetchone()
        return self.decode(row[0]) if row else super().load()


class SessionMiddleware(middleware.SessionMiddleware):
    """Renews a session that is in use, and otherwise sets the cookie only if it has changed.

    An answer can be overtaken by a sign-in. If it then set or cleared the cookie that it was asked
    with, it would sign the player out.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        if session.modified:
            return super().process_response(request, response)
        is_in_use = response.status_code < 400 and session.accessed and session.keys()
        # Once a day, so that a move does not pay for a second write. Never in what is cached.
        if is_in_use and session.get(RENEWED_KEY) != _today() and "Cache-Control" not in response:
            session.modified = True
            # The request has done its work, so a full disk must not make its answer an error.
            with contextlib.suppress(SessionInterrupted):
                return super().process_response(request, response)
        return response


class ExplainSignOut(MiddlewareMixin):
    """Tells a browser that it was signed out from elsewhere, or its games would just be gone."""

    def process_request(self, request: HttpRequest) -> None:
        if auth.SESSION_KEY in request.session and not request.user.is_authenticated:
            request.session.flush()
            # The dead cookie stays, as this very browser may have a newer one on its way.
            request.session.modified = False
            request.META["solitaire.signed_out"] = True
            notify(request, Message("account.signed_out"))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_lost_game = response.status_code == 404 and request.path.startswith("/api/games/")
        if not (is_lost_game and has_ended(request)):
            return response
        # Only the first request after a sign-out can still tell its cause.
        knows_why = "solitaire.signed_out" in request.META
        told = Message("account.signed_out") if knows_why else Message("account.session_ended")
        return error_response(request, 404, told, code="signed_out")


def has_ended(request: HttpRequest) -> bool:
    """Whether the browser came with a session that is no more."""
    return bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME)) and not request.session.keys()


class NoticeStorage(CookieStorage):
    """Kept in a cookie, so that showing a notice writes nothing and works on a full disk."""

    cookie_name = "solitaire_notices"


def notify(request: HttpRequest, notice: Message, *, alone: bool = False) -> None:
    """Show a notice on the next page. `alone` drops those that were waiting."""
    if alone:
        list(messages.get_messages(request))
    messages.info(request, str(notice))
