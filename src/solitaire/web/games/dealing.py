"""Starting a game, which ends the one under way."""

from datetime import date, datetime
from typing import NamedTuple

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from solitaire.engine import Deal, Level
from solitaire.play import ConflictError, NoSuchGameError, Origin, dealing
from solitaire.play import daily as days
from solitaire.play.dealing import Cards
from solitaire.play.orders import Order
from solitaire.web import throttle
from solitaire.web.games import challenges, coaching, daily, secrecy, store
from solitaire.web.games.models import Challenge, StoredGame, new_game_id
from solitaire.web.games.players import ensure_player, find_player, lock_player
from solitaire.web.games.queries import own_game


class Dealt(NamedTuple):
    stored: StoredGame
    previous: StoredGame | None = None
    is_new: bool = True


def deal(request: HttpRequest, order: Order) -> Dealt:
    # One reading of the clock, so that midnight cannot fall between the day and the game.
    now = timezone.now()
    if order.challenge is not None:
        return _deal_challenge(request, order, challenges.find(order.challenge), now)
    if order.daily:
        return _deal_daily(request, order, *days.ordered(order, now), now)
    player = find_player(request)
    if order.from_game is not None:
        cards = dealing.again(store.round_of(own_game(request, order.from_game)), order)
    elif order.deal is not None or order.text is not None:
        cards = dealing.chosen(order)
    else:
        cards = None
    throttle.check(request, "new_game")
    if cards and player is None:
        _guard(None, cards)
    asker = player.pk if player else request.META.get("REMOTE_ADDR")
    return _start(request, order, cards or dealing.secret(order, coaching.coach(), asker), now)


def _deal_daily(
    request: HttpRequest, order: Order, level: Level, day: date, now: datetime
) -> Dealt:
    player = find_player(request)
    if player and (attempt := daily.attempt(player.pk, day, level)):
        return _continue(attempt, now)
    throttle.check(request, "new_game")
    kept = daily.deal_of(day, level)
    return _start(
        request, order, dealing.daily(level, day, Deal.from_code(kept.deal), kept.line), now
    )


def _continue(attempt: StoredGame, now: datetime) -> Dealt:
    try:
        days.check_open(store.round_of(attempt), now)
    except ConflictError as conflict:
        raise ConflictError(conflict.message, attempt, conflict.code) from None
    return Dealt(attempt, is_new=False)


def _deal_challenge(request: HttpRequest, order: Order, sent: Challenge, now: datetime) -> Dealt:
    nickname = challenges.clean_nickname(order.nickname)
    throttle.check(request, "new_game")
    source = store.round_of(sent.game)
    if find_player(request) is None:
        secrecy.guard_position(None, source.game.start)
    player = ensure_player(request)
    with transaction.atomic():
        if not lock_player(player.pk):
            raise NoSuchGameError
        challenges.set_nickname(player, nickname)
        earlier = challenges.first_game(sent, player)
        if earlier and earlier.ended is None and earlier.challenge == sent.pk:
            return Dealt(earlier, is_new=False)
        secrecy.guard_position(player.pk, source.game.start)
        is_first_try = earlier is None and not challenges.has_scouted(sent, player)
        cards = dealing.challenged(source, sent.pk, is_first_try=is_first_try)
        dealt = _start(request, order, cards, now)
        challenges.enter(sent, earlier or dealt.stored)
    return dealt


def _start(request: HttpRequest, order: Order, cards: Cards, now: datetime) -> Dealt:
    player = ensure_player(request)
    round = cards.dealt(new_game_id(), now, signed_in=request.user.is_authenticated)
    stored = store.new_row(round, player)
    with transaction.atomic():
        if not lock_player(player.pk):
            raise NoSuchGameError
        day = cards.day if cards.origin is Origin.DAILY else None
        if day and (attempt := daily.attempt(player.pk, day, stored.level)):
            return _continue(attempt, now)
        if previous := store.lock_current(player.pk):
            _end(previous, order)
        if order.from_game:
            _quit_if_set_aside(order.from_game)
        if cards.are_known:
            _guard(player.pk, cards)
        stored.save(force_insert=True)
    return Dealt(stored, previous)


def _end(previous: StoredGame, order: Order) -> None:
    try:
        dealing.check_ending(order, store.round_of(previous))
    except ConflictError as conflict:
        raise ConflictError(conflict.message, previous, conflict.code) from None
    store.quit_game(previous)


def _guard(player_id: int | None, cards: Cards) -> None:
    if cards.origin is Origin.CHOSEN:
        secrecy.guard_position(player_id, cards.game.start)
    else:
        secrecy.guard(player_id, cards.game.deal.code)


def _quit_if_set_aside(game_id: str) -> None:
    """A copy must not run beside its original, whose hidden cards it would turn up."""
    for original in StoredGame.objects.select_for_update().filter(pk=game_id, ended=None):
        store.quit_game(original)
