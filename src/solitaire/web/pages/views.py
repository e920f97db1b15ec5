from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from solitaire.engine import Deal, Level, NotationError
from solitaire.web.games import queries
from solitaire.web.games.models import StoredGame
from solitaire.web.pages.choices import CLOTHS, DECKS, LEVELS
from solitaire.web.pages.modules import imported_by
from solitaire.web.presentation import view_of


@require_safe
@ensure_csrf_cookie
def start(request: HttpRequest) -> HttpResponse:
    level = request.GET.get("level", "")
    context = {
        "unfinished": [view_of(game) for game in queries.unfinished_games(request)],
        "daily": queries.daily_summary(request),
        "level": level if level in tuple(Level) else "",
    }
    return _page(request, "start", context | _invitation(request))


def _invitation(request: HttpRequest) -> dict[str, Any]:
    """The deal that a link offers. Following a link never deals by itself."""
    if "replay" in request.GET:
        if game := queries.find_game(request, request.GET["replay"]):
            return {"invitation": {"from_game": game.pk}, "level": game.level}
        return {"bad_link": "that game is not in your history"}
    if "deal" in request.GET:
        try:
            return {"invitation": {"deal": Deal.parse(request.GET["deal"]).code}}
        except NotationError as error:
            return {"bad_link": str(error)}
    return {}


@require_safe
@ensure_csrf_cookie
def table(request: HttpRequest, game_id: str) -> HttpResponse:
    return _page(request, "table", {"view": view_of(_own_game(request, game_id))})


@require_safe
@ensure_csrf_cookie
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    game = _own_game(request, game_id)
    if game.ended is None:
        return redirect("table", game.pk)
    return _page(request, "review", {"view": view_of(game)})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    context = {"levels": LEVELS, "current": queries.current_game(request)}
    return render(request, "pages/rules.html", context)


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {
            "src": static(f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "id": "/",
        "name": "Solitaire",
        "short_name": "Solitaire",
        "description": "Klondike, with hints that win.",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#0d4a30",
        "theme_color": "#0a3523",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


def _own_game(request: HttpRequest, game_id: str) -> StoredGame:
    if game := queries.find_game(request, game_id):
        return game
    raise Http404


def _page(request: HttpRequest, name: str, context: dict[str, Any]) -> HttpResponse:
    script = f"js/{name}/main.js"
    shared = {"levels": LEVELS, "decks": DECKS, "cloths": CLOTHS}
    scripts = {"script": script, "modules": imported_by(script)}
    return render(request, f"pages/{name}.html", context | shared | scripts)
