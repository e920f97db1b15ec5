"""Telling a store that is full, damaged or out of reach from a fault in our own code."""

import sqlite3

from django.db import InterfaceError, OperationalError

from solitaire.text import Message

SQLITE_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
# data_corrupted and index_corrupted.
POSTGRESQL_DAMAGE = {"XX001", "XX002"}

# Damage does not mend, and most queries miss it, so the process remembers having met it.
damage: BaseException | None = None


def find(error: BaseException | None) -> BaseException | None:
    """The store's failure behind `error`, if there is one. Sessions wrap it in their own."""
    global damage
    while error is not None and not isinstance(error, OperationalError | InterfaceError):
        if _is_damage(error):
            damage = error
            break
        error = error.__cause__ or error.__context__
    return error


def describe(outage: BaseException) -> Message:
    text = str(outage).lower()
    if _is_damage(outage):
        return Message("error.store_damaged")
    if "disk is full" in text or "no space left" in text:
        return Message("error.disk_full")
    return Message("error.store_unreachable")


def _is_damage(error: BaseException) -> bool:
    # The low byte is the kind of error, and the rest its details.
    return (
        getattr(error, "sqlite_errorcode", 0) & 0xFF in SQLITE_DAMAGE
        or getattr(error, "sqlstate", None) in POSTGRESQL_DAMAGE
    )
