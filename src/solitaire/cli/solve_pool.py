"""Solving records in order, in several processes."""

import multiprocessing
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import islice

from solitaire.cli.solve_jobs import Solved, Task, WorkerError, get_ready
from solitaire.cli.workers import follow_parent
from solitaire.engine.records import Fault
from solitaire.formats import Reading

# Enough in a chunk to outweigh sending it, and enough chunks ahead to ride out a slow deal.
_CHUNK = 32
_CHUNKS_AHEAD = 16


def results(task: Task, records: Iterator[Reading | Fault], jobs: int) -> Generator[Solved | Fault]:
    """Closing this ends the processes."""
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


def _start_worker() -> None:
    follow_parent()
    get_ready()
