"""A site whose clock and shuffles are fixed, so that it answers the same on every run."""

import contextlib
import itertools
from datetime import UTC, datetime, timedelta
from unittest import mock

from django.utils import timezone

from solitaire.engine import Deal, Level
from solitaire.web.games.models import DailyDeal
from tests.web.games.support import OPEN_DEAL, OPEN_LINE

NOON = datetime(2025, 1, 1, 12, tzinfo=UTC)
WIN = (*OPEN_LINE[:21], "finish")


class Stage:
    def __init__(self):
        self.now = NOON
        self.shuffles = map(Deal.from_number, itertools.count(100))

    def time(self):
        return self.now

    def shuffle(self):
        return next(self.shuffles)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def stack_the_next_shuffle(self):
        self.shuffles = itertools.chain([OPEN_DEAL], self.shuffles)

    def set_daily_deal(self, deal):
        DailyDeal.objects.create(day=self.now.date(), level=Level.EASY, deal=deal.code, line="")


@contextlib.contextmanager
def staged():
    stage = Stage()
    with (
        mock.patch.object(timezone, "now", stage.time),
        mock.patch.object(Deal, "random", stage.shuffle),
    ):
        yield stage
