"""Games that ended on a device, joining their player's history."""

from django.db import IntegrityError, transaction
from django.utils import timezone

from solitaire.play import RefusedError
from solitaire.play.replaying import replayed
from solitaire.text import Message
from solitaire.web.games import store
from solitaire.web.games.models import Player, StoredGame
from solitaire.web.games.players import lock_player
from solitaire.web.games.signals import games_adopted

# A server's own ids have no dot, so a device can never take one.
DEVICE_PREFIX = "d."


def receive(player: Player, data: object) -> bool:
    """Replay and store one game; False if it was here already. Raises only `PlayerError`s."""
    round = replayed(data, timezone.now())
    if not round.id.startswith(DEVICE_PREFIX):
        raise RefusedError(Message("play.bad_id"))
    stored = store.new_row(round, player)
    # A device's daily deal is not this server's, so it is no attempt at that.
    stored.daily = None
    try:
        with transaction.atomic():
            lock_player(player.pk)
            stored.save(force_insert=True)
            store.bank(player.pk, round)
            games_adopted.send(Player, player=player, games=[stored.pk])
    except IntegrityError:
        if not StoredGame.objects.filter(pk=round.id, player=player).exists():
            raise RefusedError(Message("play.id_taken")) from None
        return False
    return True
