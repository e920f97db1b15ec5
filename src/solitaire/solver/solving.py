"""`solve`, and what it answers."""

import time
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from solitaire.engine import Move, Position
from solitaire.kernels.spaces import warm_up
from solitaire.solver import lines, machine
from solitaire.solver.kernels.question import IS_LOST, PROVING

MEMORY_LIMIT = 320 * 2**20
LEAST_MEMORY = 2**16

# Python in a browser has no clock for a thread.
_cpu_time: Callable[[], float] = getattr(time, "thread_time", time.perf_counter)


class Verdict(StrEnum):
    WIN = "win"
    LOSS = "loss"
    UNKNOWN = "unknown"


_VERDICTS = {IS_LOST: Verdict.LOSS, PROVING: Verdict.UNKNOWN}


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]
    """A winning line, or nothing if there is none or none was asked for."""
    states: int
    """How many the exact search entered."""
    ms: float
    """CPU time."""


def solve(
    position: Position,
    *,
    time_limit: float | None = None,
    memory_limit: int = MEMORY_LIMIT,
    verdict_only: bool = False,
    compiled: bool = True,
    clock: Callable[[], float] = time.perf_counter,
) -> Solution:
    """Decide a position, under its own draw and pass limit, and find a short line if it is won.

    The verdict is `UNKNOWN` only if `time_limit` (seconds by `clock`) or `memory_limit` (bytes)
    runs out first. If one runs out later, the line may be longer than it need be. Otherwise the
    same position always gives the same answer.

    The first call waits for `warm_up`, outside the time limit, unless `compiled` is false: then
    the same search runs as plain Python. Raises `ValueError` for a position no game can reach.
    """
    if not isinstance(position, Position):
        raise TypeError(
            f"expected a Position, not {type(position).__name__}; "
            "use game.position or Position.start(deal, draw)"
        )
    if not memory_limit >= LEAST_MEMORY:
        raise ValueError(f"memory_limit is in bytes, and {memory_limit} is too few for any search")
    if time_limit is not None and not time_limit >= 0:
        raise ValueError(f"time_limit must be at least 0 seconds, not {time_limit}")
    if compiled:
        warm_up()
    started = _cpu_time()
    is_late = None if time_limit is None else after(clock() + time_limit, clock)
    stage, states, steps = machine.answer(
        position, not verdict_only, memory_limit, is_late, compiled
    )
    verdict = _VERDICTS.get(stage, Verdict.WIN)
    moves = lines.replayed(position, steps) if stage > PROVING and not verdict_only else ()
    return Solution(verdict, moves, states, 1000 * (_cpu_time() - started))


def after(deadline: float, clock: Callable[[], float]) -> Callable[[], bool]:
    return lambda: clock() >= deadline
