"""Creating, migrating and copying the store without risking what is in it."""

import contextlib
import logging
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from solitaire.web.hosting.setup import StoreError

# Any number will do, as long as every release uses the same one.
POSTGRESQL_LOCK = 5252

logger = logging.getLogger(__name__)


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def prepare(*, look_for_damage: bool = False) -> None:
    """Create the store, or bring it up to this release. Raises `StoreError`."""
    try:
        with _one_process_at_a_time():
            if look_for_damage:
                _refuse_damage()
            _migrate()
            # Generates the key now, outside any transaction that could be rolled back.
            str(settings.SECRET_KEY)
    except (OSError, Error) as error:
        if getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
            raise StoreError(_damage_report()) from error
        cause = "the disk is full" if _is_disk_full() else _cause(error)
        raise StoreError(f"Cannot open {_description()}: {cause}.") from error
    finally:
        # A server that forks must not hand one connection to all its children.
        connection.close()


def check_backup_target(target: Path, *, overwrite: bool) -> None:
    try:
        _check_backup_target(target)
        if target.exists() and target.stat().st_size and not overwrite:
            raise StoreError(f"{target} already exists. Choose another name, or add --overwrite.")
    except (OSError, RuntimeError) as error:
        # Before Python 3.13, a loop of links is a RuntimeError.
        raise StoreError(f"Cannot copy the store to {target}: {_cause(error)}.") from error


def _check_backup_target(target: Path) -> None:
    source = sqlite_file()
    if source is None:
        raise StoreError("The store is in PostgreSQL. Back it up with pg_dump.")
    if not source.is_file():
        raise StoreError(f"There is no store at {source} yet.")
    if target.is_dir():
        raise StoreError(f"{target} is a folder. Name a file.")
    own_files = [source.with_name(source.name + suffix) for suffix in ("", "-wal", "-shm")]
    if target.resolve() in [file.resolve() for file in own_files]:
        raise StoreError(f"{target} is the store itself.")


def back_up(target: Path) -> None:
    """Copy the SQLite store as of one moment. `target` appears whole or not at all."""
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch) / "copy"
            draft.touch(mode=0o600)
            with contextlib.closing(sqlite3.connect(str(sqlite_file()), timeout=30)) as source:
                source.execute("VACUUM INTO ?", [str(draft)])
            with draft.open("r+b") as copy:
                os.fsync(copy.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot copy the store to {target}: {_cause(error)}.") from error


def _refuse_damage() -> None:
    """Reads a SQLite store through. Otherwise a bad page would be found by some player's game."""
    if sqlite_file() is None:
        return
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA quick_check(1)")
        if cursor.fetchone() != ("ok",):
            raise StoreError(_damage_report())


def _damage_report() -> str:
    return f"Cannot open {_description()}: it is damaged. Restore a backup. Nothing was changed."


def _migrate() -> None:
    executor = MigrationExecutor(connection)
    applied = set(executor.loader.applied_migrations)
    if unknown := applied - set(executor.loader.disk_migrations):
        raise StoreError(
            f"A newer release of Solitaire has written to {_description()} "
            f"(migration {'.'.join(min(unknown))}). Upgrade to open it. Nothing was changed."
        )
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if applied and (file := sqlite_file()):
        copy = file.with_name(f"{file.stem}.before-{timezone.now():%Y%m%d-%H%M%S}{file.suffix}")
        back_up(copy)
        logger.warning("Upgrading the store. A copy of it as it was is in %s", copy)
    call_command("migrate", verbosity=0, interactive=False)


@contextlib.contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    file = sqlite_file()
    if file is None:
        # Held until `prepare` closes the connection.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [POSTGRESQL_LOCK])
        yield
        return
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with file.with_name(f"{file.name}.lock").open("ab") as lock:
        locks.lock(lock, locks.LOCK_EX)
        if not file.exists():
            file.touch(mode=0o600)
        yield


def _description() -> str:
    if file := sqlite_file():
        return f"the store {file}"
    return f"the PostgreSQL database {connection.settings_dict['NAME']}"


def _is_disk_full() -> bool:
    """With no room for the 32 KB of its -shm file, SQLite says only "disk I/O error"."""
    file = sqlite_file()
    with contextlib.suppress(OSError):
        return file is not None and shutil.disk_usage(file.parent).free < 32 * 1024
    return False


def _cause(error: Exception) -> str:
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return " ".join(text.split())
