"""The cards for each kind of new game, and the round that they start."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from solitaire import formats
from solitaire.coach import Coach, Grade
from solitaire.engine import Deal, Game, Level, Position, Rules
from solitaire.play.errors import ConflictError, RefusedError
from solitaire.play.orders import Order
from solitaire.play.plan import Plan, line_text
from solitaire.play.round import Round
from solitaire.play.standing import Origin, Standing
from solitaire.text import Message


@dataclass(frozen=True)
class Cards:
    """What a new round is made from."""

    game: Game
    origin: Origin
    winnable: bool = False
    line: str = ""
    grade: Grade | None = None
    day: date | None = None
    challenge: str = ""
    start: str = ""

    @property
    def are_known(self) -> bool:
        return self.origin in (Origin.CHOSEN, Origin.REPLAY)

    def dealt(self, game_id: str, now: datetime, *, signed_in: bool | None) -> Round:
        """`signed_in` is None where there are no accounts or boards, as on a device."""
        return Round(
            game_id,
            self.game,
            now,
            self.origin,
            self._standing(now.date(), signed_in),
            self.winnable,
            self.grade,
            self.day,
            self.challenge,
            self.start,
            actions=self.game.move_count,
            log=line_text(self.game.moves),
            plan=Plan(self.line if self.game.rules.hints else ""),
        )

    def _standing(self, today: date, signed_in: bool | None) -> Standing:
        if self.are_known:
            return Standing.PRACTICE
        is_secret_level = self.origin is Origin.SECRET and isinstance(self.game.level, Level)
        is_todays = self.origin is Origin.DAILY and self.day == today
        if signed_in is None or not (is_secret_level or is_todays):
            return Standing.UNRANKED
        if not signed_in:
            return Standing.GUEST
        return Standing.DAILY if is_todays else Standing.RANKED


def secret(order: Order, coach: Coach[Any], player: Hashable = None) -> Cards:
    """Raises the coach's UnavailableError."""
    rules = order.chosen_rules
    if not order.winnable:
        return Cards(Game.new(Deal.random(), rules), Origin.SECRET)
    deal, line = coach.winnable_deal(rules, order.grade, player=player)
    return Cards(Game.new(deal, rules), Origin.SECRET, True, line_text(line), order.grade)


def chosen(order: Order) -> Cards:
    """For an order with a `deal` or a `text`."""
    rules = order.chosen_rules
    if order.text is None:
        return Cards(Game.new(order.deal, rules), Origin.CHOSEN)
    game = game_from(order.text, rules)
    is_a_deal = game.position == Position.start(game.deal, rules.draw, rules.passes)
    return Cards(game, Origin.CHOSEN, start="" if is_a_deal else str(game.position))


def game_from(text: str, rules: Rules) -> Game:
    game = Game.at(formats.read(text).position(rules.draw, rules.passes), rules)
    if game.is_won:
        raise RefusedError(Message("order.won_table"))
    return game


def daily(level: Level, day: date, deal: Deal, line: str) -> Cards:
    return Cards(Game.new(deal, level), Origin.DAILY, True, line, day=day)


def again(source: Round, order: Order) -> Cards:
    """A practice copy of `source`, as it stood after `order.at_move` of its moves."""
    old, at_move = source.game, order.at_move
    rules = order.rules or old.rules
    if at_move and rules != old.rules:
        raise RefusedError(Message("order.part_way_rules"))
    if at_move > old.move_count:
        raise RefusedError(Message("order.at_move_too_far", most=old.move_count))
    if at_move == old.move_count and old.is_won:
        raise RefusedError(Message("order.won_by_then"))
    game = Game.at(old.start, rules)
    for move in old.moves[:at_move]:
        game = game.play(move)
    cards = Cards(game, Origin.REPLAY, start=source.start)
    if rules != old.rules:
        return cards
    cards = replace(cards, day=source.day, challenge=source.challenge)
    # What was proven of the deal says nothing of a later step.
    return cards if at_move else replace(cards, winnable=source.winnable, grade=source.grade)


def challenged(sent: Round, challenge: str, *, is_first_try: bool) -> Cards:
    origin = Origin.CHALLENGE if is_first_try else Origin.REPLAY
    cards = Cards(sent.game.restarted(), origin, sent.winnable, grade=sent.grade)
    return replace(cards, challenge=challenge, start=sent.start)


def check_ending(order: Order, under_way: Round | None) -> None:
    """Refuse to end a game other than the one that the player was asked about."""
    if under_way and order.ends is not None and order.ends != under_way.id:
        raise ConflictError(Message("order.other_game"), under_way, "other_game")
