"""Putting a question to the kernels, within its time and its memory."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from solitaire.engine import Position
from solitaire.kernels.spaces import KernelError, new_space
from solitaire.solver.encoding import FAULTS, described
from solitaire.solver.kernels import question
from solitaire.solver.kernels.question import FIRST_SIZE, IS_LOST, IS_WON, PLANNING, PROVING

_WORD_BYTES = 8
# WebAssembly has 32-bit addresses, and the compiler takes an offset to be signed.
_LONGEST_HEAP = 2**31 // _WORD_BYTES - 2**16
_LONGEST_KEPT = 2**24 // _WORD_BYTES


class Pace(NamedTuple):
    longest_slice: int
    """States to search between looks at the clock: a few milliseconds' worth."""
    beam_width: int


COMPILED_PACE = Pace(16_000, 200)
PLAIN_PACE = Pace(150, 12)

Answer = tuple[int, int, list[int]]
"""The stage that was reached, the states entered, and the winning steps if they were wanted."""


class Machine:
    def __init__(self, compiled: bool) -> None:
        self._space = space = new_space(compiled)
        self._ask, self._go_on = space.bind(question.ask), space.bind(question.go_on)
        self._take_line = space.bind(question.take_line)
        self.heap = space.zeros(FIRST_SIZE)

    def answer(
        self, position: Position, wants_line: bool, memory: int, is_late: Callable[[], bool] | None
    ) -> Answer:
        longest_slice, width = COMPILED_PACE if self._space.is_compiled else PLAIN_PACE
        most = int(min(FIRST_SIZE + memory / _WORD_BYTES, _LONGEST_HEAP))
        # The clock is looked at often at first, so that a short limit is kept too.
        fuel = 1 if is_late else longest_slice
        stage, states, wanted = self.ask(position, longest_slice, width * wants_line, most, fuel)
        while IS_LOST < stage < IS_WON and wanted <= most and not (is_late and is_late()):
            if wanted > len(self.heap) and not self._lengthen(wanted):
                break
            fuel = min(2 * fuel + 300, longest_slice)
            stage, states, wanted = self._go_on(self.heap, min(len(self.heap), most), fuel)
        if stage < PLANNING or not wants_line:
            return stage, states, []
        at, length = self._take_line(self.heap, longest_slice)
        return stage, states, list(self.heap[at : at + length])

    def ask(
        self, position: Position, longest_slice: int, width: int, most: int, fuel: int
    ) -> tuple[int, int, int]:
        room = min(len(self.heap), most)
        found = self._ask(self.heap, described(position), longest_slice, width, room, fuel)
        if found[0] < 0:
            raise ValueError(f"no game reaches this position: {FAULTS[-found[0]]}")
        return found

    def _lengthen(self, size: int) -> bool:
        try:
            self.heap = self._space.lengthened(self.heap, size)
        except MemoryError:
            return False
        return True


_idle = threading.local()
_KINDS = {True: "compiled", False: "plain"}


def check_reachable(position: Position, compiled: bool = True) -> None:
    """Raises `ValueError` for a position that no game can reach."""
    idle = vars(_idle)
    machine = idle.pop(_KINDS[compiled], None) or Machine(compiled)
    machine.ask(position, longest_slice=0, width=0, most=FIRST_SIZE, fuel=0)
    idle[_KINDS[compiled]] = machine


def answer(
    position: Position,
    wants_line: bool,
    memory: int,
    is_late: Callable[[], bool] | None,
    compiled: bool,
) -> Answer:
    """Each thread keeps a machine, unless it has grown large, trapped or been interrupted."""
    idle, kind = vars(_idle), _KINDS[bool(compiled)]
    try:
        machine = idle.pop(kind, None) or Machine(compiled)
        found = machine.answer(position, wants_line, memory, is_late)
    except (KernelError, MemoryError):
        return PROVING, 0, []
    if len(machine.heap) <= _LONGEST_KEPT:
        idle[kind] = machine
    return found
