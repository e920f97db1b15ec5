"""This server process's coach."""

import atexit
import os

from solitaire.coach import Coach
from solitaire.coach.worker import Worker

_coaches: dict[int, Coach[Worker]] = {}


def coach() -> Coach[Worker]:
    # A server that forks must not share the parent's worker, nor deal the same spare shuffles.
    pid = os.getpid()
    return _coaches.get(pid) or _coaches.setdefault(pid, Coach(Worker()))


def start() -> None:
    """Start the worker now, in the background. Otherwise the first deal or question does."""
    coach().start()


@atexit.register
def stop() -> None:
    if running := _coaches.pop(os.getpid(), None):
        running.runner.stop()
