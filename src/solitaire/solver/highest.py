"""The highest score that can be found, with every card known.

Quicker players go first: the higher the score to beat, the more the main search can leave out.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from solitaire.engine import DRAW, Game, Move, Position
from solitaire.engine.scoring import Rates, rates_of
from solitaire.kernels.spaces import KernelError, is_compiled
from solitaire.solver.score_search import NODE_BYTES, search
from solitaire.solver.solving import solve


class Effort(NamedTuple):
    """The bytes that each search may fill."""

    short: int
    fewer_recycles: int
    main: int
    """If there is no time limit."""


COMPILED_EFFORT = Effort(2**14 * NODE_BYTES, 2**24, 2**18 * NODE_BYTES)
PLAIN_EFFORT = Effort(2**10 * NODE_BYTES, 2**18, 2**13 * NODE_BYTES)
_MOST_ENDINGS = 3


def highest_score(
    game: Game, time_limit: float | None, memory: int, compiled: bool, clock: Callable[[], float]
) -> tuple[tuple[Move, ...], int, bool]:
    """The best line, its score, and whether it is proven. The errors are those of `solve`.

    Unless a limit runs out, it scores no less than `solve`'s line or either of the advisor's games.
    """
    effort = COMPILED_EFFORT if compiled and is_compiled() else PLAIN_EFFORT
    contest = _Contest(game, time_limit, memory, compiled, clock)
    win = contest.solve(game.position, memory)
    is_proven = False
    with suppress(KernelError, MemoryError):
        is_proven = contest.search(effort.short)
        if not is_proven:
            contest.ask_advisor()
            if win:
                contest.save_recycles(win, effort.fewer_recycles)
            contest.mend_ending(effort.short)
            is_proven = contest.search(effort.main if time_limit is None else memory)
    return contest.moves, contest.score, is_proven


class _Contest:
    """The best line so far, and the ways to look for a better. The engine scores every line."""

    def __init__(
        self,
        game: Game,
        time_limit: float | None,
        memory: int,
        compiled: bool,
        clock: Callable[[], float],
    ) -> None:
        self._game, self._memory, self._compiled = game, memory, compiled
        self._time_limit, self._clock, self._started = time_limit, clock, clock()
        self.moves: tuple[Move, ...] = ()
        self.score = game.score()

    def solve(self, position: Position, memory: int) -> tuple[Move, ...]:
        """A slow verdict must leave time to find some points, so it gets half of what is left."""
        limit = self._time_limit
        # A bad limit goes on as it is, to be refused.
        if limit is not None and limit > 0:
            limit = max(0, limit - (self._clock() - self._started)) / 2
        win = solve(
            position,
            time_limit=limit,
            memory_limit=min(memory, self._memory),
            compiled=self._compiled,
            clock=self._clock,
        ).moves
        self._consider(win)
        return win

    def search(self, memory: int, kept: int = 0) -> bool:
        """Go on from so many of the best line's moves. Return whether no line was left untried."""
        start = self.moves[:kept]
        game, memory = reduce(Game.play, start, self._game), min(memory, self._memory)
        rates, score = rates_left(game), game.score()
        found = search(
            game.position, rates, score, self.score, memory, self._is_late, self._compiled
        )
        if found.moves:
            self._consider((*start, *found.moves))
        return found.is_complete

    def ask_advisor(self) -> None:
        # The advisor is built on the solver, so it cannot be imported until the solver has been.
        from solitaire.advisor.playing import play_out

        for goal in ("score", "win"):
            end = play_out(self._game, goal=goal, compiled=self._compiled, is_late=self._is_late)
            self._consider(end.moves_after(self._game.move_count))

    def save_recycles(self, win: tuple[Move, ...], memory: int) -> None:
        """The exact search finds narrow wins far sooner, so ask it under ever tighter limits."""
        position, rates = self._game.position, rates_left(self._game)
        if reduce(Position.play, self.moves, position).is_won:
            win = self.moves
        while rates.for_recycles(made := len(self._recycles_in(win))) and not self._is_late():
            win = self.solve(replace(position, recycles_left=made - 1), memory)

    def mend_ending(self, memory: int) -> None:
        """From one of the best line's last recycles, even a short search may try everything."""
        for back in range(1, _MOST_ENDINGS + 1):
            places = self._recycles_in(self.moves)
            if back <= len(places) and not self._is_late():
                self.search(memory, kept=places[-back] + 1)

    def _consider(self, line: Iterable[Move]) -> None:
        """A line may do best by stopping short."""
        game, played = self._game, []
        for move in line:
            game = game.play(move)
            played.append(move)
            if (score := game.score()) > self.score:
                self.moves, self.score = tuple(played), score

    def _recycles_in(self, line: tuple[Move, ...]) -> list[int]:
        tables = accumulate(line, Position.play, initial=self._game.position)
        steps = enumerate(zip(line, tables, strict=False))
        return [place for place, (move, table) in steps if move == DRAW and not table.stock]

    def _is_late(self) -> bool:
        return self._time_limit is not None and self._clock() - self._started >= self._time_limit


def rates_left(game: Game) -> Rates:
    """The game's rates, with only the free recycles that it has not spent."""
    rates = rates_of(game.rules)
    return rates._replace(free_recycles=max(0, rates.free_recycles - game._history.recycles))
