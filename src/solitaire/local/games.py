"""Dealing and playing on a device."""

import secrets
from datetime import datetime
from typing import Any, NamedTuple

from solitaire.coach import Coach, Hint, Review
from solitaire.engine import Move, Scoring
from solitaire.local import daily, record
from solitaire.local.shelf import BANKROLL, CHANCE_LOST, CURRENT, REVIEW, Shelf
from solitaire.play import Action, ConflictError, NoSuchGameError, Outcome, Round, Standing, dealing
from solitaire.play.daily import check_open, ordered
from solitaire.play.orders import Order
from solitaire.play.replaying import replayed
from solitaire.play.view import View, view_of
from solitaire.text import Message

# A server's own ids have no dot.
ID_PREFIX = "d."
ID_LENGTH = 16


class Dealt(NamedTuple):
    round: Round
    previous: Round | None = None
    is_new: bool = True


class Games(NamedTuple):
    """A player's games at one moment."""

    shelf: Shelf
    coach: Coach[Any]
    now: datetime

    @property
    def bankroll(self) -> int:
        return int(self.shelf.get(BANKROLL) or 0)

    def view(self, round: Round, played: tuple[Move, ...] = (), hint: Hint | None = None) -> View:
        achieved = record.achievement(self.shelf, round, self.now) if round.ended else None
        return view_of(round, self.now, played, hint, achievement=achieved, banked=self.bankroll)

    def unfinished_views(self) -> list[View]:
        return [self.view(round) for round in self.shelf.unfinished()]

    def deal(self, order: Order) -> Dealt:
        if order.daily and (attempt := record.attempt(self.shelf, *ordered(order, self.now))):
            check_open(attempt, self.now)
            return Dealt(attempt, is_new=False)
        cards, previous = self._cards(order), self.shelf.current()
        dealing.check_ending(order, previous)
        if previous:
            previous = self._keep(previous.quit(self.now))
        # A copy must not run beside its original, whose hidden cards it would turn up.
        if order.from_game and not (original := self.shelf.round(order.from_game)).ended:
            self._keep(original.quit(self.now))
        game_id = (ID_PREFIX + secrets.token_urlsafe(ID_LENGTH))[:ID_LENGTH]
        self.shelf.put(CURRENT, game_id)
        return Dealt(self._keep(cards.dealt(game_id, self.now, signed_in=None)), previous)

    def _cards(self, order: Order) -> dealing.Cards:
        if order.challenge is not None:
            raise NoSuchGameError(Message("device.no_challenges"))
        if order.from_game is not None:
            return dealing.again(self.shelf.round(order.from_game), order)
        if order.daily:
            return daily.cards(*ordered(order, self.now))
        if order.deal is not None or order.text is not None:
            return dealing.chosen(order)
        return dealing.secret(order, self.coach)

    def act(self, round: Round, action: Action) -> Outcome:
        outcome = round.act(action, self.now, self.coach)
        if outcome.round is not round:
            self._keep(outcome.round)
        if outcome.round.status == "playing":
            self.shelf.put(CURRENT, round.id)
        return outcome

    def share(self, round: Round) -> Round:
        """Make the deal safe to show: a game still running becomes practice."""
        if round.ended or round.standing is Standing.PRACTICE:
            return round
        return self._keep(round.standing_as(Standing.PRACTICE))

    def ended(self, game_id: str) -> Round:
        round = self.shelf.round(game_id)
        if not round.ended:
            raise ConflictError(Message("review.not_ended"))
        return round

    def kept_review(self, round: Round) -> Review | None:
        return Review.load(round.game, self.shelf.get(REVIEW + round.id))

    def review(self, round: Round) -> Review:
        review = self.coach.review(round.game, proven=round.winnable)
        if review.is_complete:
            self.shelf.put(REVIEW + round.id, review.dump())
        if review.chance_lost is not None:
            self.shelf.put(CHANCE_LOST + round.id, review.chance_lost)
        return review

    def receive(self, data: object) -> bool:
        """Take a game from a file. False if it is here already, as far on as the file has it."""
        round = replayed(data, self.now, may_go_on=True)
        held = self.shelf.find(round.id)
        if held and (held.ended or not _goes_beyond(round, held)):
            return False
        self._keep(round)
        if not (round.ended or self.shelf.current()):
            self.shelf.put(CURRENT, round.id)
        return True

    def _keep(self, round: Round) -> Round:
        """An ended round is kept only once."""
        self.shelf.keep(round)
        if round.ended and round.game.rules.scoring is Scoring.VEGAS:
            self.shelf.put(BANKROLL, self.bankroll + round.game.score(0))
        return round


def _goes_beyond(round: Round, held: Round) -> bool:
    """Merely opening a game pauses and resumes it, which is no reason to prefer either copy."""
    new, old = ([w for w in r.log.split() if w not in ("pause", "resume")] for r in (round, held))
    return len(new) > len(old) and new[: len(old)] == old
