"""A game's link, which shows all 52 cards."""

from django.db import transaction
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from solitaire.play import Standing
from solitaire.play.links import link_path
from solitaire.web.games import secrecy, store
from solitaire.web.games.models import StoredGame


def share(game_id: str) -> StoredGame:
    """Make the deal safe to show: a game that it would spoil becomes practice."""
    with transaction.atomic():
        stored = get_object_or_404(StoredGame.objects.select_for_update(), pk=game_id)
        if stored.keeps_its_secret:
            store.set_standing(stored, Standing.PRACTICE)
        secrecy.guard(stored.player_id, stored.deal)
    return stored


def link_to(request: HttpRequest, stored: StoredGame) -> str:
    return request.build_absolute_uri(link_path(stored.rules, stored.deal, stored.start))
