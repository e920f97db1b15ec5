"""What the pages ask about games. Nothing here writes."""

import re
from datetime import date

from django.http import HttpRequest
from django.utils import timezone

from solitaire.engine import Level
from solitaire.play import NoSuchGameError
from solitaire.play.daily import Calendar, Daily, Today, calendar, day_at, summary
from solitaire.play.statistics import days_of
from solitaire.web.games import daily, secrecy, store
from solitaire.web.games.models import StoredGame
from solitaire.web.games.players import GUEST_KEY, find_player, games_of

# Anything else is no id of ours, and may be text that the database rejects, such as a NUL.
GAME_ID = re.compile(r"[A-Za-z0-9_.-]{1,16}")
GUESTS_GAME = "SELECT * FROM games_storedgame WHERE id = %s AND player_id = %s"
ACCOUNTS_GAME = GUESTS_GAME.removesuffix("%s") + "(SELECT id FROM games_player WHERE user_id = %s)"


def find_game(request: HttpRequest, game_id: str) -> StoredGame | None:
    """None for another player's game, as for no game at all."""
    if not GAME_ID.fullmatch(game_id):
        return None
    # Every move asks this, and plain SQL halves its cost.
    if request.user.is_authenticated:
        games = StoredGame.objects.raw(ACCOUNTS_GAME, [game_id, request.user.pk])
    else:
        games = StoredGame.objects.raw(GUESTS_GAME, [game_id, request.session.get(GUEST_KEY)])
    return next(iter(games), None)


def own_game(request: HttpRequest, game_id: str) -> StoredGame:
    if stored := find_game(request, game_id):
        return stored
    raise NoSuchGameError


def current_game(request: HttpRequest) -> StoredGame | None:
    """The game under way, which a new deal would end."""
    return next(iter(games_of(request).filter(ended=None, set_aside=False)), None)


def unfinished_games(request: HttpRequest) -> list[StoredGame]:
    """The game under way, then any that signing in set aside."""
    current = current_game(request)
    return [*([current] if current else []), *games_of(request).filter(set_aside=True)]


def public_deal(stored: StoredGame) -> str | None:
    """The game's deal code, if its player may see it."""
    if stored.ended is None or stored.keeps_its_secret:
        return None
    if stored.daily and secrecy.is_at_stake(stored.player_id, stored.deal):
        return None
    return stored.deal


def daily_summary(request: HttpRequest) -> Daily:
    """Today's date and, for each level, how this player stands with its deal."""
    player, now = find_player(request), timezone.now()
    levels: dict[Level, Today] = {}
    if player:
        for level in Level:
            attempt = daily.attempt(player.pk, day_at(now), level)
            played = store.round_of(attempt) if attempt else None
            levels[level] = Today(played, daily.streak(player.pk, level))
    return summary(levels, now)


def daily_calendar(request: HttpRequest, level: Level, month: date) -> Calendar:
    player, days = find_player(request), days_of(month)
    tries = daily.tries(player.pk, level, days[0], days[-1]) if player else ()
    return calendar(tries, month, timezone.now())
