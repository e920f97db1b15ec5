"""The coach as a game sees it: questions that are answered in time, or fall back."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from solitaire import advisor
from solitaire.advisor import Effort
from solitaire.advisor.advising import goal_for
from solitaire.advisor.sight import Sight
from solitaire.coach.analysis import Analysis, analysis_of, best_plans, sight_after
from solitaire.coach.blame import appraise
from solitaire.coach.deals import DealKind, Grade, ProvenDeal, solve_shuffles
from solitaire.coach.guesses import Guesses, ask_advisor, ask_salvage
from solitaire.coach.hindsight import Hindsight, look_back
from solitaire.coach.hints import Hint, Outlook, ask_solver, guessed_hint
from solitaire.coach.possible import NOTHING, Possible, ask_best
from solitaire.coach.puzzles import Puzzle
from solitaire.coach.puzzles.making import THEMES_AT, candidate_in, confirm, work_on
from solitaire.coach.puzzles.marking import check_moves, mark
from solitaire.coach.puzzles.workshop import Workshop
from solitaire.coach.review import Review
from solitaire.coach.runner import InProcess, Runner, UnavailableError
from solitaire.coach.spares import Spares
from solitaire.coach.themes import Theme
from solitaire.coach.tries import Judgement, judge, set_up
from solitaire.engine import Game, Move, Rules, Scoring
from solitaire.engine.rules import AnyLevel
from solitaire.kernels.spaces import KernelError
from solitaire.solver import Verdict
from solitaire.text import Message

R = TypeVar("R", bound=Runner, covariant=True)

# What a search may spend, in seconds on the runner's clock.
HINT_SECONDS = 1.5
REVIEW_SECONDS = 2.5
# For each goal. They take a turn each, so that a hint can come between them.
BEST_SECONDS = 1.0
# A deal is looked for in slices, so that a hint never waits long behind one.
SLICE_SECONDS = 0.05
DEAL_SLICES = 80
# Of a puzzle, whose making goes on from there the next time.
PUZZLE_SLICES = 2
# While the runner is busy, how long the caller's own thread looks for a deal that is easy to find.
BUSY_DEAL_SECONDS = 5.0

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
        self._workshop = Workshop()
        self._guesses = Guesses()
        self._salvages = Guesses()

    def start(self) -> None:
        """Have the runner find spare deals. Otherwise the first deal does."""
        self.runner.when_idle(self.restock)

    def advise(self, game: Game, *, player: Hashable = None) -> Outlook:
        """What the solver finds, with a way to play on if it has no winning line."""
        call = partial(ask_solver, game.start, game.moves, HINT_SECONDS)
        try:
            outlook = self.runner.run(call, player)
        except UnavailableError:
            return Outlook(guess=self._guess(game, player, may_wait=False).line)
        if outlook.verdict is Verdict.LOSS and goal_for(game.rules) == "score":
            with suppress(UnavailableError, KernelError):
                return replace(outlook, guess=self._salvage(game, player).line)
        return outlook if outlook.line else replace(outlook, guess=self._guess(game, player).line)

    def fair_hint(self, game: Game, *, player: Hashable = None) -> Hint:
        """A hint from the seen cards alone, with the chance of winning by such hints."""
        chance, line = self._guess(game, player)
        return guessed_hint(game, line, chance)

    def review(self, game: Game, *, proven: bool = False, player: Hashable = None) -> Review:
        """`proven` says that the game's start is known to be winnable.

        Raises UnavailableError, but for a won game, whose review is then left pending.
        """
        played, appraisal = game.move_count, None
        if game.is_won:
            hindsight = Hindsight(played, won=True, winnable_until=played)
        else:
            call = partial(look_back, game.start, game.moves, proven, REVIEW_SECONDS)
            hindsight = self.runner.run(call, player)
        with suppress(UnavailableError):
            appraisal = self.runner.run(partial(appraise, game, REVIEW_SECONDS), player)
        return Review(game, hindsight, appraisal)

    def possible(
        self, game: Game, hindsight: Hindsight | None = None, *, player: Hashable = None
    ) -> Possible:
        """The best lines from the game's start: no worse than its own moves, or hindsight's win.

        Raises UnavailableError.
        """
        start, known, richest = game.restarted(), [game.moves], NOTHING
        if hindsight and hindsight.line:
            known.append(game.moves[: hindsight.winnable_until] + hindsight.line)
        if hindsight and hindsight.lost_from == 0:
            shortest = NOTHING._replace(is_optimal=True)
        else:
            shortest = self.runner.run(partial(ask_best, start, "moves", BEST_SECONDS), player)
        if game.rules.scoring is not Scoring.NONE:
            richest = self.runner.run(partial(ask_best, start, "score", BEST_SECONDS), player)
        return Possible(shortest, richest).or_better(start, known)

    def analyse(self, game: Game, moves: Sequence[Move], *, player: Hashable = None) -> Analysis:
        """The table after these moves from the game's start, and the best plans there.

        Raises IllegalMoveError or UnavailableError.
        """
        sight = sight_after(game, tuple(moves))
        return analysis_of(sight, self.runner.run(partial(best_plans, sight), player))

    def judge(
        self, game: Game, move: int, tried: Sequence[Move], *, player: Hashable = None
    ) -> Judgement:
        """Mark a try in place of the game's move of that number, from 1.

        Raises IllegalMoveError or UnavailableError.
        """
        sight, played = set_up(game, move, tuple(tried))
        return self.runner.run(partial(judge, sight, played, tuple(tried)), player)

    def spare_puzzle(self, draw: int, theme: Theme | None = None) -> Puzzle | None:
        """With no wait: one of that theme, or else of any, which makes room for the next."""
        puzzle = self._workshop.take(draw, theme) or self._workshop.take(draw, None)
        self.start()
        return puzzle

    def make_puzzle(
        self, draw: int, theme: Theme | None = None, *, player: Hashable = None
    ) -> Puzzle | None:
        """A spare, or one that a short effort finishes. The next call goes on from there.

        Asking for a puzzle also has an idle runner keep spares at that draw.
        """
        if theme and theme not in THEMES_AT[draw]:
            return None
        puzzle = self._workshop.take(draw, theme)
        for _ in range(PUZZLE_SLICES):
            if puzzle is None and self._make_on(draw, theme, player):
                puzzle = self._workshop.take(draw, theme)
        self.start()
        return puzzle

    def own_puzzle(self, game: Game, move: int, *, player: Hashable = None) -> Puzzle | None:
        """The game's move of that number, from 1, if it meets a puzzle's standard.

        Raises UnavailableError.
        """
        candidate = self.runner.run(partial(candidate_in, game, move), player)
        while candidate and candidate.verdict is None:
            candidate = self.runner.run(partial(confirm, candidate, SLICE_SECONDS), player)
        return candidate.puzzle if candidate and candidate.verdict else None

    def mark_puzzle(
        self, puzzle: Puzzle, moves: Sequence[Move], *, player: Hashable = None
    ) -> Judgement:
        """Mark a try, from the puzzle's table. No moves gives up.

        Raises IllegalMoveError or UnavailableError.
        """
        check_moves(puzzle, tuple(moves))
        return self.runner.run(partial(mark, puzzle, tuple(moves)), player)

    def winnable_deal(
        self, rules: Rules | AnyLevel, grade: Grade | str | None = None, *, player: Hashable = None
    ) -> ProvenDeal:
        """A shuffle nobody has seen, with its proof. Raises UnavailableError rather than guess."""
        kind = DealKind(rules.draw, rules.passes, Grade(grade) if grade else None)
        try:
            found = self._spares.take(kind) or self._search(kind, player)
        finally:
            self.start()
        if found is None:
            raise GradeNotFoundError(kind.grade) if kind.grade else UnavailableError
        return found

    def restock(self) -> bool:
        """Spend one slice on spare deals, or else puzzles. Return whether any were wanted."""
        kind = self._spares.most_wanted()
        if kind is None:
            draw = self._workshop.most_wanted()
            return draw is not None and self._make_on(draw, None, None)
        found = None
        with suppress(UnavailableError):
            found = self.runner.run(partial(solve_shuffles, kind, SLICE_SECONDS))
        self._spares.put(kind, found)
        return True

    def _make_on(self, draw: int, theme: Theme | None, player: Hashable) -> bool:
        """Spend one slice on a puzzle. Return whether the runner had time for it."""
        making = self._workshop.take_up(draw, theme)
        try:
            making = self.runner.run(partial(work_on, making, SLICE_SECONDS), player)
        except UnavailableError:
            return False
        finally:
            self._workshop.put_down(making)
        return True

    def _search(self, kind: DealKind, player: Hashable) -> ProvenDeal | None:
        call = partial(solve_shuffles, kind, SLICE_SECONDS)
        try:
            slices = (self.runner.run(call, player) for _ in range(DEAL_SLICES))
            return next(filter(None, slices), None)
        except UnavailableError:
            if kind.grade in (Grade.TRICKY, Grade.BRUTAL):
                raise
        return InProcess().run(partial(solve_shuffles, kind, BUSY_DEAL_SECONDS))

    def _salvage(self, game: Game, player: Hashable) -> advisor.Advice:
        sight = Sight.of(game)
        advice = self._salvages.get(sight)
        if advice is None:
            advice = self.runner.run(partial(ask_salvage, game.position), player)
            self._salvages.keep(sight, advice)
        return advice

    def _guess(self, game: Game, player: Hashable, *, may_wait: bool = True) -> advisor.Advice:
        sight = Sight.of(game, goal_for(game.rules))
        advice = self._guesses.get(sight)
        if advice is None:
            if may_wait:
                with suppress(UnavailableError):
                    advice = self.runner.run(partial(ask_advisor, sight, Effort.DEEP), player)
            advice = advice or InProcess().run(partial(ask_advisor, sight, Effort.NARROW))
            self._guesses.keep(sight, advice)
        return advice
