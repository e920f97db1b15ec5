"""A game's clock: the time banked so far, plus the stretch since the last action."""

from datetime import datetime, timedelta
from typing import NamedTuple

IDLE_SECONDS = 300
IDLE_LIMIT = timedelta(seconds=IDLE_SECONDS)
_MILLISECOND = timedelta(milliseconds=1)


class Clock(NamedTuple):
    banked_ms: int = 0
    running_since: datetime | None = None

    def elapsed_ms(self, now: datetime) -> int:
        if self.running_since is None:
            return self.banked_ms
        # The system's clock can be set back, and two servers' clocks can differ.
        stretch = max(timedelta(0), min(now - self.running_since, IDLE_LIMIT))
        return self.banked_ms + stretch // _MILLISECOND

    def is_idle(self, now: datetime) -> bool:
        """An idle game pauses by itself, with no write to say so."""
        return self.running_since is not None and now - self.running_since >= IDLE_LIMIT

    def banked(self, now: datetime, *, runs: bool) -> "Clock":
        return Clock(self.elapsed_ms(now), now if runs else None)
