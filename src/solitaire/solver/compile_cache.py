"""Where a package's compiled kernels are kept between runs."""

import hashlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

_ROOT = Path(__file__).parents[1]
_COMPLETE = "complete"


@cache
def _version(package: str) -> str:
    from importlib import metadata

    # Numba notices an edit only in an entry point's own file, not in the functions it calls.
    try:
        numba = metadata.version("numba")
    except metadata.PackageNotFoundError:
        numba = ""
    digest = hashlib.sha256(f"{_ROOT} {sys.version} {numba}".encode())
    kernels = {*_ROOT.glob("solver/kernels/*.py"), *_ROOT.glob(f"{package}/kernels/*.py")}
    for source in (_ROOT / "solver" / "compiler.py", *sorted(kernels)):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def folder(package: str) -> Path:
    # Not at the top: a browser imports this module, and has neither cache nor platformdirs.
    import platformdirs

    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("solitaire", False)
    return Path(root) / f"{package}-{_version(package)}"


def is_writable(package: str) -> bool:
    try:
        folder(package).mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder(package)).close()
    except OSError:
        return False
    return True


def mark_complete(package: str) -> None:
    with suppress(OSError):
        (folder(package) / _COMPLETE).touch()


def discard(package: str) -> None:
    shutil.rmtree(folder(package), ignore_errors=True)


def is_complete(package: str) -> bool:
    return os.access(folder(package) / _COMPLETE, os.F_OK)
