"""The view of a stored game, with what only the store knows: boards, streaks and the bankroll."""

from django.utils import timezone

from solitaire.engine import Scoring
from solitaire.play import Origin, Outcome, Standing, view
from solitaire.play.view import Achievement, View
from solitaire.web.games import daily, store
from solitaire.web.games.models import Player, StoredGame
from solitaire.web.scores import recording


def view_of(stored: StoredGame, outcome: Outcome | None = None) -> View:
    round, played, hint = outcome or Outcome(store.round_of(stored))
    is_vegas = round.game.rules.scoring is Scoring.VEGAS
    return view.view_of(
        round,
        timezone.now(),
        played,
        hint,
        achievement=_achievement(stored) if stored.ended else None,
        banked=Player.objects.get(pk=stored.player_id).bankroll if is_vegas else 0,
    )


def _achievement(stored: StoredGame) -> Achievement:
    achievement = recording.result(stored)
    if stored.daily and _can_keep_a_streak(stored):
        achievement["streak"] = daily.streak(stored.player_id, stored.level)
    return achievement


def _can_keep_a_streak(stored: StoredGame) -> bool:
    if stored.standing in (Standing.DAILY, Standing.GUEST):
        return True
    return stored.won and stored.origin == Origin.REPLAY and stored.daily == stored.created.date()
