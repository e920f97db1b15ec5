"""Running the search for the highest score, within its time and its memory."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from solitaire.engine import DRAW, Move, Position
from solitaire.engine.scoring import Rates
from solitaire.kernels.spaces import new_space
from solitaire.solver import lines
from solitaire.solver.encoding import described
from solitaire.solver.kernels import points, richest

NODE_BYTES = 8 * (richest.NODE + 1)
"""With its share of the hash table."""
# WebAssembly has 32-bit addresses, and the compiler takes an offset to be signed.
_MOST_BYTES = 2**31 - 2**24
_MOST_CHAINS = 2**20
_FIRST_NODES = 2**10
# Nodes to take between looks at the clock, compiled or not.
_FUEL = {True: 2000, False: 20}

# For `richest._burden`, at each draw. They were chosen on deals that no benchmark uses.
_WEIGHTS = {1: (1, 4, 12, 4, 6, 12, 8), 3: (2, 4, 12, 12, 6, 12, 4)}


class Found(NamedTuple):
    moves: tuple[Move, ...]
    """Empty if no line was found that beats the score."""
    is_complete: bool
    """Whether it is proven that no line beats both this one and the score."""


def search(
    position: Position,
    rates: Rates,
    score: int,
    to_beat: int,
    memory: int,
    is_late: Callable[[], bool],
    compiled: bool,
) -> Found:
    """Look for a line from `score` to above `to_beat`, in a position that a game can reach.

    `rates.free_recycles` are those that are still left. Raises `KernelError` or `MemoryError`.
    """
    space, memory = new_space(compiled), int(min(memory, _MOST_BYTES))
    chains = min(1 << (memory // NODE_BYTES).bit_length() - 1, _MOST_CHAINS)
    most = max(memory // 8, richest.CHAINS + chains + richest.NODE)
    words = space.zeros(min(richest.CHAINS + chains + _FIRST_NODES * richest.NODE, most))
    for at, term in (*_terms(rates).items(), *enumerate(_WEIGHTS[position.draw], richest.WEIGHTS)):
        words[at] = term
    floor, go_on = rates.floor or 0, space.bind(richest.go_on)
    space.bind(richest.begin)(words, described(position), chains, score - floor, to_beat - floor)
    waiting, used = go_on(words, len(words), 0)
    with suppress(MemoryError):
        while waiting and used + richest.HEADROOM <= most and not is_late():
            if used + richest.HEADROOM > len(words):
                words = space.lengthened(words, min(len(words) * 3 // 2, most))
            waiting, used = go_on(words, len(words), _FUEL[space.is_compiled])
    length = space.bind(richest.write_line)(words)
    steps = words[richest.LINE : richest.LINE + max(length, 0)]
    return Found(_moves_of(position, steps), not waiting and length >= 0)


def _terms(rates: Rates) -> dict[int, int]:
    return {
        points.FOR_HOME: rates.home,
        points.FOR_WASTE_PLAY: rates.waste_play,
        points.FOR_TURNING_UP: rates.turned_up,
        points.COST_OF_COMING_DOWN: -rates.brought_down,
        points.COST_OF_RECYCLE: -rates.recycle,
        points.FREE_RECYCLES: rates.free_recycles,
        points.HAS_FLOOR: int(rates.floor is not None),
    }


def _moves_of(position: Position, steps: Sequence[int]) -> tuple[Move, ...]:
    if points.RECYCLE not in steps:
        return lines.replayed(position, steps, must_win=False)
    cut = steps.index(points.RECYCLE)
    moves = list(lines.replayed(position, steps[:cut], must_win=False))
    for move in moves:
        position = position.play(move)
    while position.stock:
        position = position.play(DRAW)
        moves.append(DRAW)
    return (*moves, DRAW, *_moves_of(position.play(DRAW), steps[cut + 1 :]))
