"""The coach as a game sees it: questions that are answered in time, or fall back."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from solitaire.coach.deals import Grade, Order, ProvenDeal, play_shuffles, solve_shuffles
from solitaire.coach.hindsight import Hindsight, look_back
from solitaire.coach.hints import Advice, Hint, ask_solver, make_hint
from solitaire.coach.review import Review
from solitaire.coach.runner import InProcess, Runner, UnavailableError
from solitaire.coach.spares import Spares
from solitaire.engine import Game, Rules
from solitaire.engine.rules import AnyLevel
from solitaire.text import Message

R = TypeVar("R", bound=Runner, covariant=True)

# What a search may spend, in seconds on the runner's clock.
HINT_SECONDS = 1.5
REVIEW_SECONDS = 2.5
# A deal is looked for in slices, so that a hint never waits long behind one.
SLICE_SECONDS = 0.05
DEAL_SLICES = 80
# With the runner out of reach, how long the caller's own thread looks for a deal.
PLAYOUT_SECONDS = 5.0

_NOT_FOUND = {
    Grade.GENTLE: Message("coach.no_gentle_deal"),
    Grade.TRICKY: Message("coach.no_tricky_deal"),
    Grade.BRUTAL: Message("coach.no_brutal_deal"),
}


class GradeNotFoundError(UnavailableError):
    """Under some rules a grade is too rare to find in time."""

    def __init__(self, grade: Grade) -> None:
        super().__init__(_NOT_FOUND[grade])


class Coach(Generic[R]):
    """Safe to share between threads if its runner is. `player` is any key for fair sharing."""

    def __init__(self, runner: R) -> None:
        self.runner = runner
        self._spares = Spares()

    def start(self) -> None:
        """Have the runner warm up and find spare deals. Otherwise the first deal does."""
        self.runner.when_idle(self.restock)

    def advise(self, game: Game, *, player: Hashable = None) -> Advice:
        """The solver's advice, or one with no verdict if the solver has none in time."""
        try:
            return self.runner.run(
                partial(ask_solver, game.start, game.moves, HINT_SECONDS), player
            )
        except UnavailableError:
            return Advice()

    def fair_hint(self, game: Game, *, player: Hashable = None) -> Hint:
        """A hint from the seen cards alone."""
        return make_hint(game, Advice())

    def review(self, game: Game, *, proven: bool = False, player: Hashable = None) -> Review:
        """Raises UnavailableError. `proven` says that the game's start is known to be winnable."""
        played = game.move_count
        if game.is_won:
            return Review(game, Hindsight(played, won=True, winnable_until=played))
        call = partial(look_back, game.start, game.moves, proven, REVIEW_SECONDS)
        return Review(game, self.runner.run(call, player))

    def winnable_deal(
        self, rules: Rules | AnyLevel, grade: Grade | str | None = None, *, player: Hashable = None
    ) -> ProvenDeal:
        """A shuffle nobody has seen, with its proof. Raises UnavailableError rather than guess."""
        order = Order(rules.draw, rules.passes, Grade(grade) if grade else None)
        try:
            found = self._spares.take(order) or self._search(order, player)
        finally:
            self.start()
        if found is None:
            raise GradeNotFoundError(order.grade) if order.grade else UnavailableError
        return found

    def restock(self) -> bool:
        """Spend one slice on spare deals. Return whether any were wanted."""
        order = self._spares.most_wanted()
        if order is None:
            return False
        found = None
        with suppress(UnavailableError):
            found = self.runner.run(partial(solve_shuffles, order, SLICE_SECONDS))
        self._spares.put(order, found)
        return True

    def _search(self, order: Order, player: Hashable) -> ProvenDeal | None:
        needs_runner = order.grade in (Grade.TRICKY, Grade.BRUTAL)
        try:
            if self.runner.is_ready or needs_runner:
                call = partial(solve_shuffles, order, SLICE_SECONDS)
                slices = (self.runner.run(call, player) for _ in range(DEAL_SLICES))
                return next(filter(None, slices), None)
        except UnavailableError:
            if needs_runner:
                raise
        return InProcess().run(partial(play_shuffles, order, PLAYOUT_SECONDS))
