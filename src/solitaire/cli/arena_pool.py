"""Sharing the games out among the players' processes."""

import multiprocessing
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from multiprocessing.connection import wait
from typing import NamedTuple

from solitaire.arena.players import PlayerError
from solitaire.arena.referee import Outcome
from solitaire.cli.arena_worker import Terms, Worker

_TICK = 0.05


class _Task(NamedTuple):
    number: int | None
    seat: int
    """Which of the players."""


class Pool:
    """No two players share a process, since their files may import modules of the same name."""

    def __init__(self, players: Sequence[str], terms: Terms, jobs: int) -> None:
        self._players, self._terms, self._jobs = players, terms, jobs
        self._workers: list[list[Worker]] = [[] for _ in players]

    def check(self) -> None:
        """Load every player. Raises `PlayerError`."""
        seats = range(len(self._players))
        for task, outcome in self._run(_Task(None, seat) for seat in seats):
            if outcome.fault:
                raise PlayerError(f"{self._players[task.seat]}: {outcome.fault}")

    def play(self, numbers: range) -> Iterator[tuple[int, list[Outcome]]]:
        """Each deal in order, with each player's game."""
        seats, due = range(len(self._players)), numbers.start
        done: dict[_Task, Outcome] = {}
        for task, outcome in self._run(_Task(n, seat) for n in numbers for seat in seats):
            done[task] = outcome
            while all(_Task(due, seat) in done for seat in seats):
                yield due, [done.pop(_Task(due, seat)) for seat in seats]
                due += 1

    def close(self) -> None:
        try:
            for worker in chain(*self._workers):
                worker.end()
        finally:
            # After a second Ctrl-C, Python would wait for them at its exit.
            for process in multiprocessing.active_children():
                process.kill()

    def _run(self, tasks: Iterable[_Task]) -> Iterator[tuple[_Task, Outcome]]:
        waiting = iter(tasks)
        busy: dict[Worker, _Task] = {}
        then = time.monotonic()
        while True:
            for task in islice(waiting, self._jobs - len(busy)):
                worker = self._free(task.seat, busy)
                worker.begin(task.number)
                busy[worker] = task
            if not busy:
                return
            wait([worker.connection for worker in busy], _TICK)
            # A long gap is Ctrl-Z or a closed lid, and no player's fault.
            now = time.monotonic()
            seconds, then = min(now - then, 2 * _TICK), now
            for worker in list(busy):
                if outcome := worker.outcome(seconds):
                    yield busy.pop(worker), outcome

    def _free(self, seat: int, busy: Iterable[Worker]) -> Worker:
        workers = self._workers[seat] = [w for w in self._workers[seat] if not w.is_ended]
        for worker in workers:
            if worker not in busy:
                return worker
        workers.append(Worker(self._players[seat], self._terms))
        return workers[-1]
