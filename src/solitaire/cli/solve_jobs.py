"""Solving records in order."""

import gc
import time
from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from solitaire.engine import Game, NotationError, Position, Rules, Scoring
from solitaire.engine.records import Fault
from solitaire.formats import Reading
from solitaire.solver import Best, Solution, Verdict, best, solve, warm_up


class WorkerError(Exception):
    """A process died. The text is a sentence for the user."""


class Solved(NamedTuple):
    record: Reading
    solution: Solution
    best: Best | None = None
    """With a goal. Its moves are the solution's."""


class Task(NamedTuple):
    draw: int | None
    """None where each record says."""
    passes: int | None
    time_limit: float | None
    memory_limit: int
    verdict_only: bool
    goal: str | None = None
    """For `best`."""
    scoring: Scoring | None = None
    """None where each record says."""

    def scoring_of(self, record: Reading) -> Scoring:
        return self.scoring or next(iter(record.scorings), Scoring.CLASSIC)

    def position(self, record: Reading) -> Position:
        """Raises `NotationError` if a move is illegal."""
        return record.position(self.draw, self.passes)

    def game(self, record: Reading) -> Game:
        """With the points of the record's moves. Raises `NotationError` if no rules fit it."""
        start = self.position(replace(record, moves=()))
        passes = None if start.recycles_left is None else start.recycles_left + 1
        rules = Rules(start.draw, passes, scoring=self.scoring_of(record))
        return reduce(Game.play, record.moves, Game.at(start, rules))

    def run(self, record: Reading | Fault) -> Solved | Fault:
        if isinstance(record, Fault):
            return record
        try:
            position = self.position(record)
            if self.goal:
                return self._best(record, self.game(record), self.goal)
        except NotationError as error:
            return Fault(record.line, error.message)
        solution = solve(
            position,
            time_limit=self.time_limit,
            memory_limit=self.memory_limit,
            verdict_only=self.verdict_only,
        )
        return Solved(record, solution)

    def run_all(self, records: list[Reading | Fault]) -> list[Solved | Fault]:
        return [self.run(record) for record in records]

    def _best(self, record: Reading, game: Game, goal: str) -> Solved:
        """The verdict has a search of its own, since the richest line need not be a win."""
        cpu, began, limit = time.thread_time(), time.perf_counter(), self.time_limit
        verdict, _, states, _ = solve(
            game.position,
            time_limit=limit and limit / 2,
            memory_limit=self.memory_limit,
            verdict_only=True,
        )
        if goal == "moves" and verdict is Verdict.LOSS:
            found = Best((), None, is_optimal=True)
        else:
            left = limit and max(0, limit - (time.perf_counter() - began))
            found = best(game, goal, left, memory_limit=self.memory_limit)
        if reduce(Position.play, found.moves, game.position).is_won:
            verdict = Verdict.WIN
        elif found.value is None and found.is_optimal:
            verdict = Verdict.LOSS
        ms = 1000 * (time.thread_time() - cpu)
        return Solved(record, Solution(verdict, found.moves, states, ms), found)


def results(task: Task, records: Iterator[Reading | Fault]) -> Generator[Solved | Fault]:
    get_ready()
    yield from map(task.run, records)


def get_ready() -> None:
    warm_up()
    # Spare every later garbage collection, and the exit, a walk through all that was imported.
    gc.freeze()
