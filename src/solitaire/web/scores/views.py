"""The leaderboard and statistics pages."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from solitaire.engine import Level
from solitaire.play import Status
from solitaire.web.games import daily, queries
from solitaire.web.games.models import StoredGame
from solitaire.web.games.players import find_player
from solitaire.web.games.sharing import link_to
from solitaire.web.scores.boards import Board, Period, is_on, standings
from solitaire.web.scores.chart import Chart, Outcome, chart_of
from solitaire.web.scores.models import Totals

GAMES_A_PAGE = 15
GAMES_CHARTED = 50
PERIOD_NAMES = {
    Period.TODAY: "Today",
    Period.WEEK: "This week",
    Period.ALL: "All time",
    Period.DAILY: "Daily deal",
}


class Choices(forms.Form):
    """The pages' query string. The tabs show what was chosen, so nonsense just falls back."""

    level = forms.TypedChoiceField(choices=[(level, level) for level in Level], coerce=Level)
    period = forms.TypedChoiceField(choices=list(PERIOD_NAMES.items()), coerce=Period)
    hints = forms.BooleanField()
    day = forms.DateField(input_formats=["%Y-%m-%d"])


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    chosen = _choices(request)
    level, period = chosen["level"], chosen.get("period", Period.ALL)
    today = timezone.now().date()
    day = min(today, chosen.get("day", today)) if period is Period.DAILY else today
    board = Board(level, period, level.hints and "hints" in chosen, day)
    rows, own = standings(board, request.user.pk)
    other_tab = replace(board, hints=not board.hints)
    context = {
        "board": board,
        "levels": list(Level),
        "periods": PERIOD_NAMES.items(),
        "rows": rows,
        "own_below": own if own not in rows else None,
        "is_on_other_tab": level.hints and not own and is_on(other_tab, request.user.pk),
        "day_before": day - timedelta(days=1) if day > date.min else None,
        "day_after": day + timedelta(days=1) if day < today else None,
    }
    return render(request, "scores/leaderboard.html", context)


@require_safe
def statistics(request: HttpRequest) -> HttpResponse:
    level = _choices(request)["level"]
    context: dict[str, Any] = {"level": level, "levels": list(Level), "totals": Totals()}
    if player := find_player(request):
        totals = Totals.objects.filter(player=player, level=level).first() or Totals()
        history = player.games.filter(level=level, recorded=True).order_by("-ended")
        # Paging over a range spares counting the games.
        page = Paginator(range(totals.recorded), GAMES_A_PAGE).get_page(request.GET.get("page"))
        first = GAMES_A_PAGE * (page.number - 1)
        games = history.defer("state", "log", "plan")[first : first + GAMES_A_PAGE]
        context |= {
            "totals": totals,
            "daily_streak": daily.streak(player.pk, level),
            "chart": _chart(history) if totals.played else None,
            "unfinished": [game for game in queries.unfinished_games(request) if game.started],
            "page": page,
            "history": [(game, _link(request, game)) for game in games],
        }
    return render(request, "scores/statistics.html", context)


def _choices(request: HttpRequest) -> dict[str, Any]:
    form = Choices(request.GET)
    form.full_clean()
    return form.cleaned_data | {"level": form.cleaned_data.get("level") or _last_level(request)}


def _last_level(request: HttpRequest) -> Level:
    if game := queries.current_game(request):
        return Level(game.level)
    player = find_player(request)
    if player is None:
        return Level.EASY
    endings = player.games.filter(recorded=True).order_by("-ended").values_list("ended", "level")
    latest = [ending for level in Level for ending in endings.filter(level=level)[:1]]
    return Level(max(latest)[1]) if latest else Level.EASY


def _chart(history: QuerySet[StoredGame]) -> Chart:
    latest = history.exclude(standing="practice").values_list("score", "status", "ended")[
        :GAMES_CHARTED
    ]
    games = [
        Outcome(score, status == Status.WON, ended) for score, status, ended in latest if ended
    ]
    return chart_of(games[::-1])


def _link(request: HttpRequest, game: StoredGame) -> str | None:
    return link_to(request, game) if queries.public_deal(game) else None
