"""Deleting what nobody can miss."""

import logging
import threading
import time
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import Error, connection, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from solitaire.web.games import challenges
from solitaire.web.games.models import WATCHED, Challenge, Player, StoredGame
from solitaire.web.hosting.models import Allowance
from solitaire.web.scores.models import Entry

UNPLAYED_FOR = timedelta(days=30)
FIRST_SWEEP_SECONDS = 600
SWEEP_EVERY_SECONDS = 6 * 3600
BATCH = 200

logger = logging.getLogger(__name__)


def sweep() -> dict[str, int]:
    """Delete, and say how many of each kind went."""
    now = timezone.now()
    doomed: dict[str, QuerySet[Any]] = {
        "games with no move": StoredGame.objects.filter(
            started=False, recorded=False, created__lt=now - UNPLAYED_FOR
        ).exclude(Exists(Challenge.objects.filter(game=OuterRef("pk"))) | Q(last_action=WATCHED)),
        "challenges with nobody left in them": challenges.deserted(),
        "expired sessions": Session.objects.filter(expire_date__lt=now),
        "idle throttles": Allowance.objects.filter(full_at__lt=now.timestamp()),
        "entries on past days' and weeks' boards": Entry.objects.filter(expires__lt=now.date()),
    }
    if settings.SWEEP_GUESTS:
        session = Session.objects.filter(pk=OuterRef("session_key"), expire_date__gte=now)
        doomed["guests whose cookie has expired"] = Player.objects.filter(
            ~Exists(session),
            user=None,
            last_dealt__lt=now - timedelta(seconds=settings.SESSION_COOKIE_AGE),
        )
    return {kind: _delete_in_batches(rows) for kind, rows in doomed.items()}


def start_timer() -> None:
    threading.Thread(target=_sweep_forever, name="sweep", daemon=True).start()


def _sweep_forever() -> None:
    time.sleep(FIRST_SWEEP_SECONDS)
    while True:
        try:
            sweep()
        except Error:
            logger.exception("The sweep failed and will run again later")
        finally:
            connection.close()
        time.sleep(SWEEP_EVERY_SECONDS)


def _delete_in_batches(rows: QuerySet[Any]) -> int:
    """Short transactions keep moves from waiting. Each asks again, as a row may be back in use."""
    deleted = 0
    while keys := list(rows.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            locked = list(rows.filter(pk__in=keys).select_for_update().values_list("pk", flat=True))
            rows.model.objects.filter(pk__in=locked).delete()
        deleted += len(locked)
    return deleted
