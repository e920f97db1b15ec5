"""A guest's games and puzzles come along when the guest signs in, at the same addresses."""

from contextlib import suppress
from datetime import date
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest
from django.utils import timezone

from solitaire.app import results, secrecy
from solitaire.play import NoSuchGameError, Origin, Round, Standing, counts_for
from solitaire.play.counting import has_shown_cards, keeps_its_secret
from solitaire.play.daily import day_at
from solitaire.web.games import challenges, rows
from solitaire.web.games.models import Player
from solitaire.web.scores import totals
from solitaire.web.store import GUEST_KEY, DatabaseStore
from solitaire.web.zone import zone_of


def adopt_on_sign_in(request: HttpRequest, user: AbstractBaseUser, **_: Any) -> None:
    guest, account = DatabaseStore(None, request.session), DatabaseStore(user.pk, request.session)
    # Another tab may be signing the same guest in.
    with suppress(NoSuchGameError):
        if guest.player_id:
            with guest.locked(), account.locked():
                _adopt(guest, account, day_at(timezone.now(), zone_of(request)))
    request.session.pop(GUEST_KEY, None)


def _adopt(guest: DatabaseStore, account: DatabaseStore, today: date) -> None:
    own = guest.bankroll()
    # What no game accounts for: a total that was stored before the rule was what it is.
    carried = own.total - own.share_of(rows.summaries(guest.games))
    shared = guest.games.filter(deal__in=account.games.values("deal")).order_by("created")
    for round in filter(None, map(guest.find, shared.values_list("pk", flat=True))):
        _settle_shared_deal(round, guest, account)
    for round in guest.unfinished():
        _enter_if_untouched(round, guest, account, today)
    _leave_one_under_way(guest, account)
    bankroll = account.bankroll()
    share = bankroll.share_of(filter(own.takes, rows.summaries(guest.games)))
    account.save_bankroll(bankroll.plus(carried + share))
    guest_id, account_id = guest.own_player_id(), account.own_player_id()
    challenges.hand_over(guest_id, account_id)
    guest.games.update(player=account_id)
    account.puzzles.adopt(guest.puzzles)
    totals.recount(account_id)
    Player.objects.filter(pk=guest_id).delete()


def _settle_shared_deal(round: Round, guest: DatabaseStore, account: DatabaseStore) -> None:
    """Where both have had some cards, only a game played with no knowledge of them may count."""
    settled = secrecy.settled(account, round)
    rivals = account.on_deal(round.game.deal.code)
    if round.ended or not any(keeps_its_secret(game) and not game.ended for game in rivals):
        guest.save(settled)
        return
    # It is untouched, and playing it would scout the account's attempt.
    settled = settled.met_before() if round.origin is Origin.DAILY else settled
    results.end(guest, settled.quit(timezone.now()))


def _enter_if_untouched(
    round: Round, guest: DatabaseStore, account: DatabaseStore, today: date
) -> None:
    """A daily deal that a guest has only dealt is as good as one dealt after signing in."""
    is_todays = round.standing is Standing.GUEST and round.day and round.day >= today
    if is_todays and not has_shown_cards(round) and not account.on_deal(round.game.deal.code):
        guest.save(round.standing_as(Standing.DAILY))


def _leave_one_under_way(guest: DatabaseStore, account: DatabaseStore) -> None:
    guests, accounts = (next(iter(store.unfinished()), None) for store in (guest, account))
    if guests is None or accounts is None or accounts.set_aside:
        return
    now = timezone.now()
    if not _is_worth_keeping(accounts):
        results.end(account, accounts.quit(now))
    elif not _is_worth_keeping(guests):
        results.end(guest, guests.quit(now))
    else:
        account.save(accounts.put_aside(now))


def _is_worth_keeping(round: Round) -> bool:
    return counts_for(round).history or round.origin in (Origin.DAILY, Origin.CHALLENGE)
