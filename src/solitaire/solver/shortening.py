"""Ever wider searches for a win in fewer moves, within their time and their memory."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from solitaire.engine import Move, Position
from solitaire.kernels.spaces import KernelError, new_space
from solitaire.solver import lines
from solitaire.solver.encoding import described
from solitaire.solver.kernels import fewest

Line = tuple[Move, ...]
IsLate = Callable[[], bool]

_WORD_BYTES = 8
# By whether the kernels are compiled. Each search gives the next a tighter bound.
_WIDTHS = {True: (128, 1024, 8192), False: (16, 128)}
# Given time, they go on. The widest is the last that 32 bits can address.
_FURTHER_WIDTHS = {True: (2**16, 2**19), False: ()}


def shortest(
    position: Position, known: Line, memory_limit: int, is_late: IsLate | None, compiled: bool
) -> tuple[Line, bool]:
    """The shortest win found, given a `known` one or none, and whether none can be shorter."""
    found = known, False
    with suppress(KernelError, MemoryError):
        for found in _searches(position, known, memory_limit, is_late, compiled):
            if found[1]:
                break
    return found


def _searches(
    position: Position, line: Line, memory_limit: int, is_late: IsLate | None, compiled: bool
) -> Iterator[tuple[Line, bool]]:
    space = new_space(compiled)
    further = _FURTHER_WIDTHS[space.is_compiled] if is_late else ()
    widths = _within(memory_limit, _WIDTHS[space.is_compiled] + further)
    is_late = is_late or (lambda: False)
    if not widths or is_late():
        return
    heap = space.zeros(fewest.heap_size(0))
    space.bind(fewest.load)(heap, described(position))
    begin, deepen = space.bind(fewest.begin), space.bind(fewest.deepen)
    for width in widths:
        if is_late():
            return
        heap = space.lengthened(heap, fewest.heap_size(width))
        bound = min(len(line) or fewest.MOST_MOVES, fewest.MOST_MOVES)
        states = begin(heap, width, bound)
        while states and not is_late():
            states = deepen(heap)
        at, length, is_whole = space.bind(fewest.outcome)(heap)
        if length:
            line = lines.replayed(position, heap[at : at + length], choose=lines.twin_for_no_hop)
        yield line, bool(is_whole) and len(line) == heap[fewest.BOUND]


def _within(memory_limit: int, widths: tuple[int, ...]) -> list[int]:
    """The widths, each halved until its search fits."""
    widest = max(widths)
    while widest and _WORD_BYTES * fewest.heap_size(widest) > memory_limit:
        widest //= 2
    return sorted({min(width, widest) for width in widths} - {0})
