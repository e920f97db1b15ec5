"""The leaderboard's page."""

from dataclasses import replace
from datetime import date, timedelta

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from solitaire.app.statistics_page import last_rules
from solitaire.engine import Level
from solitaire.play.daily import FIRST_ZONE, day_at
from solitaire.site.choices import LEVELS
from solitaire.web.request import ServerRequest
from solitaire.web.scores.boards import Board, Measure, Period, is_on, standings


class Choices(forms.Form):
    """The page's query string. The tabs show what was chosen, so nonsense just falls back."""

    level = forms.TypedChoiceField(choices=[(each, each) for each in Level], coerce=Level)
    period = forms.TypedChoiceField(choices=[(each, each) for each in Period], coerce=Period)
    by = forms.TypedChoiceField(choices=[(each, each) for each in Measure], coerce=Measure)
    hints = forms.BooleanField()
    day = forms.DateField(input_formats=["%Y-%m-%d"])


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    form = Choices(request.GET)
    form.full_clean()
    chosen = form.cleaned_data
    asked = ServerRequest(request)
    level = chosen.get("level") or last_rules(asked).level
    level = level if isinstance(level, Level) else Level.EASY
    period = chosen.get("period", Period.ALL)
    today = period.today_for(asked)
    day = chosen.get("day", today)
    if period is not Period.DAILY or day > day_at(asked.now(), FIRST_ZONE):
        day = today
    has_hints = level.hints and "hints" in chosen
    board = Board(level, period, has_hints, day, chosen.get("by", Measure.SCORE))
    rows, own = standings(board, request.user.pk, asked.now())
    other_tab = replace(board, hints=not board.hints)
    context = {
        "board": board,
        "levels": LEVELS,
        "rows": rows,
        "rows_below": [own] if own and own not in rows else [],
        "is_on_other_tab": level.hints and not own and is_on(other_tab, request.user.pk),
        "day_before": day - timedelta(days=1) if day > date.min else None,
        "day_after": day + timedelta(days=1) if day < today else None,
    }
    return render(request, "scores/leaderboard.html", context)
