"""Mounts the application's table of routes, with those that only a server has."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse
from django.urls import URLPattern, path
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_safe

from solitaire.app.answers import answer
from solitaire.app.routes import ROUTES, Route
from solitaire.web.api import challenges, device, leaderboard, watch
from solitaire.web.request import ServerRequest

ALL_ROUTES = (
    *ROUTES,
    Route("POST", "games/{id}/challenge", challenges.send, challenges.ChallengeRequest, {}),
    Route("GET", "challenges/{id}", challenges.results),
    Route("GET", "leaderboard", leaderboard.leaderboard, leaderboard.LeaderboardQuery),
    Route("POST", "watch/{id}", watch.watch),
    Route("GET", "device", device.host, device.HostQuery),
    Route("POST", "device/session", device.session),
    Route("POST", "device/reset", device.reset, device.Reset),
)


def _mounted(route_path: str, functions: dict[str, Callable[..., object]]) -> URLPattern:
    @csrf_protect
    def respond(http: HttpRequest, **ids: str) -> HttpResponse:
        request = ServerRequest(http)
        request.body = http.body
        data, status, headers = answer(functions[str(http.method)], request, **ids)
        compact = {"separators": (",", ":")}
        return JsonResponse(data, status=status, headers=headers, json_dumps_params=compact)

    @csrf_exempt
    def view(http: HttpRequest, **ids: str) -> HttpResponse:
        if http.method not in functions:
            return HttpResponseNotAllowed(functions)
        # Keeps the body. Looking for the CSRF token in a multipart form would use it up.
        _ = http.body
        return respond(http, **ids)

    return path(route_path.replace("{id}", "<str:id>"), view)


@require_safe
def _schema(request: HttpRequest) -> JsonResponse:
    # Only here, since no other request needs pydantic.
    from solitaire.web.api import openapi

    return JsonResponse(openapi.schema(ALL_ROUTES))


urlpatterns = [
    *(
        _mounted(each, {route.method: route.function for route in ALL_ROUTES if route.path == each})
        for each in dict.fromkeys(route.path for route in ALL_ROUTES)
    ),
    path("openapi.json", _schema),
]
