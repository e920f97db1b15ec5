"""The page for watching a listed game. It holds no card, and asks the API for them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from solitaire.play import NoSuchGameError
from solitaire.site.pages import context_for
from solitaire.web.api import watching


@require_safe
@ensure_csrf_cookie
def watch(request: HttpRequest, watch_id: str) -> HttpResponse:
    try:
        entry, board = watching.listed(watch_id, timezone.now())
    except NoSuchGameError:
        raise Http404 from None
    own = {"board": board, "name": entry.user.get_username(), "embedded": {"watch": entry.pk}}
    return render(request, "scores/watch.html", context_for("watch") | own)
