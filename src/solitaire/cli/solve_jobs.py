"""Solving records in order, here or in several processes."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from importlib.util import find_spec
from itertools import islice
from typing import NamedTuple

from solitaire.engine import NotationError, Position
from solitaire.engine.records import Fault
from solitaire.formats import Reading
from solitaire.solver import Solution, is_compiled, solve, warm_up

# Enough in a chunk to outweigh sending it, and enough chunks ahead to ride out a slow deal.
_CHUNK = 32
_CHUNKS_AHEAD = 16
_ROOM_FOR_NUMBA = 512 * 2**20


class WorkerError(Exception):
    """A process died. The text is a sentence for the user."""


class Solved(NamedTuple):
    record: Reading
    solution: Solution


class Task(NamedTuple):
    draw: int | None
    """None where each record says."""
    passes: int | None
    time_limit: float | None
    memory_limit: int
    verdict_only: bool

    def position(self, record: Reading) -> Position:
        """Raises `NotationError` if a move is illegal."""
        return record.position(self.draw, self.passes)

    def run(self, record: Reading | Fault) -> Solved | Fault:
        if isinstance(record, Fault):
            return record
        try:
            position = self.position(record)
        except NotationError as error:
            return Fault(record.line, error.message)
        solution = solve(
            position,
            time_limit=self.time_limit,
            memory_limit=self.memory_limit,
            verdict_only=self.verdict_only,
            compiled=has_room_to_compile(),
        )
        return Solved(record, solution)

    def run_all(self, records: list[Reading | Fault]) -> list[Solved | Fault]:
        return [self.run(record) for record in records]


def results(task: Task, records: Iterator[Reading | Fault], jobs: int) -> Generator[Solved | Fault]:
    """Closing this ends the processes."""
    if not has_room_to_compile():
        print("Memory is too tight for the compiled solver, so this is slower.", file=sys.stderr)
    elif not is_compiled():
        if sys.stderr.isatty() and find_spec("numba"):
            print("Compiling the solver, this once...", file=sys.stderr)
        warm_up()
    if jobs == 1:
        _get_ready()
        yield from map(task.run, records)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    running: deque[Future[list[Solved | Fault]]] = deque()
    try:
        while chunk := list(islice(records, _CHUNK if task.verdict_only else 1)):
            running.append(pool.submit(task.run_all, chunk))
            while running and (running[0].done() or len(running) > jobs * _CHUNKS_AHEAD):
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    except BrokenExecutor:
        raise WorkerError("a solving process died; if memory ran out, use fewer --jobs.") from None
    finally:
        for process in multiprocessing.active_children():
            process.terminate()
        pool.shutdown(cancel_futures=True)


@cache
def has_room_to_compile() -> bool:
    """Under a tight `ulimit -v`, loading Numba fails in ways that cannot be caught."""
    if sys.platform == "win32":
        return True
    import resource

    limit = resource.getrlimit(resource.RLIMIT_AS)[0]
    return limit == resource.RLIM_INFINITY or limit >= _ROOM_FOR_NUMBA


def _get_ready() -> None:
    if has_room_to_compile():
        warm_up()
    # Spare every later garbage collection, and the exit, a walk through Numba's many objects.
    gc.freeze()


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and end when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _get_ready()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
