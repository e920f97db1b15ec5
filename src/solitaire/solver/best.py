"""`best`: the fewest moves or the highest score, with every card known."""

import time
from collections.abc import Callable
from typing import NamedTuple

from solitaire.engine import Game, Move
from solitaire.kernels.spaces import warm_up
from solitaire.solver.highest import highest_score
from solitaire.solver.shortening import shortest
from solitaire.solver.solving import MEMORY_LIMIT, Verdict, after, solve

GOALS = ("moves", "score")


class Best(NamedTuple):
    moves: tuple[Move, ...]
    """They go on from where the game stands."""
    value: int | None
    """How many moves the win takes, or None if none was found; or the score at the line's end."""
    is_optimal: bool
    """Whether it is proven that no line does better."""


def best(
    game: Game,
    goal: str = "moves",
    time_limit: float | None = None,
    *,
    memory_limit: int = MEMORY_LIMIT,
    compiled: bool = True,
    clock: Callable[[], float] = time.perf_counter,
) -> Best:
    """The win in fewest `"moves"`, or the line to the highest `"score"`, time aside.

    With no `time_limit` the effort is fixed, and the same game always gives the same answer. A
    limit that runs out gives the best line so far. The limits and the errors are those of `solve`.
    """
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}; use Game.new or Game.at")
    if goal not in GOALS:
        raise ValueError(f"goal must be 'moves' or 'score', not {goal!r}")
    if goal == "score":
        return Best(*highest_score(game, time_limit, memory_limit, compiled, clock))
    if compiled:
        warm_up()
    is_late = None if time_limit is None else after(clock() + time_limit, clock)
    solution = solve(
        game.position,
        time_limit=time_limit,
        memory_limit=memory_limit,
        compiled=compiled,
        clock=clock,
    )
    if solution.verdict == Verdict.LOSS or game.is_won:
        return Best((), 0 if game.is_won else None, True)
    line, is_optimal = shortest(game.position, solution.moves, memory_limit, is_late, compiled)
    return Best(line, len(line) or None, is_optimal)
