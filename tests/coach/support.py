import time
from functools import partial

import psutil

from solitaire.coach import UnavailableError, worker


def wait_until(condition, seconds=300):
    """The limit leaves room for a first compile on a busy machine."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def never_ready(monkeypatch):
    """New workers start, but never finish warming up."""
    monkeypatch.setattr(worker, "_warm_up", partial(time.sleep, 3600))
    monkeypatch.setattr(worker, "WARM_START_SECONDS", 0)


class OutOfReach:
    """A runner that is still compiling."""

    is_ready = False

    def run(self, call, player=None):
        raise UnavailableError

    def when_idle(self, chore):
        pass


class Unhurried:
    """A runner on whose clock time passes only as it is read, so that load changes no answer."""

    is_ready = True

    def __init__(self, tick=1e-5):
        self.tick, self.calls = tick, 0

    def run(self, call, player=None):
        self.calls += 1
        readings = iter(range(10**9))
        return call(lambda: self.tick * next(readings))

    def when_idle(self, chore):
        pass
