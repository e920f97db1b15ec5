"""A guest's games come along when the guest signs in, at the same addresses."""

from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest

from solitaire.play import Origin, Standing
from solitaire.web.games import challenges, daily, store
from solitaire.web.games.models import Player, StoredGame
from solitaire.web.games.players import GUEST_KEY, find_guest, lock_player
from solitaire.web.games.signals import games_adopted


def adopt_on_sign_in(request: HttpRequest, user: AbstractBaseUser, **_: Any) -> None:
    if guest := find_guest(request):
        adopt(guest, Player.objects.get_or_create(user_id=user.pk)[0])
    request.session.pop(GUEST_KEY, None)


@transaction.atomic
def adopt(guest: Player, account: Player) -> None:
    if not lock_player(guest.pk):
        return
    lock_player(account.pk)
    _settle_shared_deals(guest, account)
    _enter_untouched_attempts(guest, account)
    _leave_one_under_way(store.lock_current(guest.pk), store.lock_current(account.pk))
    ids = list(guest.games.values_list("pk", flat=True))
    guest.games.update(player=account)
    challenges.hand_over(guest, account)
    bankroll = Player.objects.get(pk=guest.pk).bankroll
    Player.objects.filter(pk=account.pk).update(bankroll=F("bankroll") + bankroll)
    games_adopted.send(Player, player=account, games=ids)
    guest.delete()


def _settle_shared_deals(guest: Player, account: Player) -> None:
    """Where both hold a daily deal, only an attempt made with no knowledge of it may count."""
    attempts = account.games.filter(
        daily__isnull=False, origin=Origin.DAILY, deal__in=guest.games.values("deal")
    )
    for attempt in attempts.select_for_update():
        copies = list(guest.games.select_for_update().filter(deal=attempt.deal))
        if attempt.ended is None and not attempt.practice and any(map(_has_taught, copies)):
            store.set_standing(attempt, Standing.PRACTICE)
        for copy in copies:
            if not copy.practice and (copy.ended is None or copy.created >= attempt.created):
                store.set_standing(copy, Standing.PRACTICE)
            if copy.ended is None and attempt.ended is None and not attempt.practice:
                # It is untouched, and playing it would scout the account's attempt.
                store.quit_game(copy)


def _enter_untouched_attempts(guest: Player, account: Player) -> None:
    """A daily deal that a guest has only dealt is as good as one dealt after signing in."""
    today = daily.today()
    for game in guest.games.select_for_update().filter(daily=today, standing=Standing.GUEST):
        if not _has_taught(game) and not account.games.filter(deal=game.deal).exists():
            store.set_standing(game, Standing.DAILY)


def _has_taught(stored: StoredGame) -> bool:
    """Whether the game may have shown more than the seven cards that any attempt begins with."""
    return stored.started or stored.hints > 0 or stored.practice or stored.ended is not None


def _leave_one_under_way(guests: StoredGame | None, accounts: StoredGame | None) -> None:
    if guests is None or accounts is None:
        return
    if not _is_worth_keeping(accounts):
        store.quit_game(accounts)
    elif not _is_worth_keeping(guests):
        store.quit_game(guests)
    else:
        store.set_aside(accounts)


def _is_worth_keeping(stored: StoredGame) -> bool:
    return stored.started or stored.origin in (Origin.DAILY, Origin.CHALLENGE)
