"""One action on a stored game: load its round, act, and save it."""

from django.db import transaction
from django.utils import timezone

from solitaire.play import Action, ConflictError, NoSuchGameError, Outcome, Status
from solitaire.web.games import coaching, store
from solitaire.web.games.models import StoredGame
from solitaire.web.games.players import lock_player


def act(stored: StoredGame, action: Action) -> tuple[StoredGame, Outcome]:
    """Raises RefusedError or the engine's IllegalMoveError, and then nothing has changed."""
    while True:
        try:
            outcome = _attempt(stored, action)
            break
        except store.OvertakenError:
            # Judge it afresh. If the cards changed meanwhile, that drops a hint for the old ones.
            stored = _reread(stored)
    if stored.set_aside and stored.status == Status.PLAYING:
        _take_up(stored)
    return stored, outcome


def _attempt(stored: StoredGame, action: Action) -> Outcome:
    before = store.round_of(stored)
    try:
        outcome = before.act(action, timezone.now(), coaching.coach(), stored.player_id)
    except ConflictError as conflict:
        raise ConflictError(conflict.message, stored) from None
    if outcome.round is not before:
        store.save(stored, outcome.round)
    return outcome


def _reread(stored: StoredGame) -> StoredGame:
    try:
        return StoredGame.objects.get(pk=stored.pk)
    except StoredGame.DoesNotExist:
        raise NoSuchGameError from None


def _take_up(stored: StoredGame) -> None:
    """Make a game that was set aside the one under way, and set that one aside in its place."""
    with transaction.atomic():
        lock_player(stored.player_id)
        current = store.lock_current(stored.player_id)
        if current and current.pk != stored.pk:
            store.set_aside(current)
        StoredGame.objects.filter(pk=stored.pk).update(set_aside=False)
    stored.set_aside = False
