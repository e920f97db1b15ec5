"""Rate limits, kept in the store so that every server process shares them."""

import hashlib
import ipaddress
import math
import time
from typing import NamedTuple

from django.conf import settings
from django.db.models import F, Value
from django.db.models.functions import Greatest
from django.http import HttpRequest

from solitaire.play.errors import ThrottledError
from solitaire.web.hosting.models import Allowance


class Limit(NamedTuple):
    """`burst` attempts at once, then one more every `interval` seconds."""

    burst: int
    interval: float


# A classroom shares one address, so the limits for an address are a crowd's.
LIMITS = {
    "new_game": Limit(burst=600, interval=0.5),
    "new_puzzle": Limit(burst=600, interval=0.5),
    "sign_up": Limit(burst=150, interval=20),
    "sign_in": Limit(burst=200, interval=3),
    "password_guess": Limit(burst=15, interval=30),
    "device_game": Limit(burst=200, interval=3),
    "watch": Limit(burst=200, interval=3),
    "download": Limit(burst=10, interval=60),
    "read_text": Limit(burst=600, interval=0.25),
    "solve_text": Limit(burst=60, interval=3),
}


def check(request: HttpRequest, action: str, subject: str = "") -> None:
    """Count one attempt at `action` (on `subject`) from this address, or raise `ThrottledError`.

    Call it outside any transaction that the attempt's failure would roll back.
    """
    if not settings.RATE_LIMITS:
        return
    limit = LIMITS[action]
    key = _key(request, action, subject)
    now = time.time()
    latest = now + (limit.burst - 1) * limit.interval
    Allowance.objects.bulk_create([Allowance(key=key, full_at=now)], ignore_conflicts=True)
    # One conditional update both tests and spends, so racing processes cannot overspend.
    allowance = Allowance.objects.filter(key=key)
    if not allowance.filter(full_at__lte=latest).update(
        full_at=Greatest(F("full_at"), Value(now)) + limit.interval
    ):
        full_at = allowance.values_list("full_at", flat=True).first() or now
        raise ThrottledError(max(1, math.ceil(full_at - latest)))


def forgive(request: HttpRequest, action: str, subject: str = "") -> None:
    """Forget this address's attempts, as when the right password ends a run of guesses."""
    Allowance.objects.filter(key=_key(request, action, subject)).delete()


def _key(request: HttpRequest, action: str, subject: str) -> str:
    who = f"{client(request)} {subject}".encode(errors="replace")
    return f"{action}:{hashlib.sha256(who).hexdigest()[:32]}"


def client(request: HttpRequest) -> str:
    address: str = request.META.get("REMOTE_ADDR", "")
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    # One subscriber is handed a whole IPv6 /64.
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
