"""What a device runs: Pyodide, our own Python, and the kernels as WebAssembly."""

import io
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from solitaire.kernels.frames import MODULE
from solitaire.site.files import PACKAGE, RUNTIME, Files, paths_under

# Some file hosts know no type for .mjs, and browsers then refuse the script.
RUNTIME_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
    "NOTICES.txt": "NOTICES.txt",
}
SERVER_ONLY = (
    "__main__.py",
    "advisor/training/",
    "arena/",
    "cli/",
    "coach/child.py",
    "coach/puzzles/__main__.py",
    "coach/worker.py",
    "gym/",
    "kernels/build.py",
    "kernels/compiler.py",
    "kernels/vectors.py",
    "kernels/kernels.wasm",
    "kernels/sandbox.py",
    "site/",
    "text/locale/",
    "web/",
)


def runtime() -> Files:
    return {name: (RUNTIME / source).read_bytes() for name, source in RUNTIME_FILES.items()}


def sources() -> dict[str, Path]:
    """The files of the core, by their names in its archive."""
    ours = paths_under(PACKAGE).items()
    return {f"solitaire/{name}": path for name, path in ours if not name.startswith(SERVER_ONLY)}


def archive() -> bytes:
    """Stored as it is, since HTTP compresses the whole better than zip does each file."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as packed:
        for name, path in sources().items():
            packed.writestr(zipfile.ZipInfo(name), path.read_bytes())
    return content.getvalue()


def kernels() -> bytes:
    return MODULE.read_bytes()


def made_once(name: str, make: Callable[[], bytes]) -> bytes:
    """Kept in the user's cache folder, if that can be written."""
    kept = platformdirs.user_cache_path("solitaire", False) / name
    with suppress(OSError):
        return kept.read_bytes()
    content = make()
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
            Path(scratch, kept.name).write_bytes(content)
            Path(scratch, kept.name).replace(kept)
    return content
