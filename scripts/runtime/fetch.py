"""Fetch the pinned Pyodide with npm, and trim it to the runtime that a device downloads.

Building or installing the package runs this. It needs only the standard library.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
RUNTIME = ROOT / "src" / "solitaire" / "web" / "device" / "runtime"
UNCHANGED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
PATIENCE_SECONDS = 300


class FetchError(Exception):
    pass


def fetch():
    """The runtime's folder, made afresh unless it is up to date."""
    version = json.loads((ROOT / "package.json").read_bytes())["dependencies"]["pyodide"]
    recipe = b"".join(path.read_bytes() for path in sorted(HERE.glob("*.*")))
    wanted = f"{version} {hashlib.sha256(recipe).hexdigest()}"
    stamp = RUNTIME / "stamp"
    if stamp.exists() and stamp.read_text() == wanted:
        return RUNTIME
    # Made elsewhere and renamed, so that the folder is either whole or absent.
    with tempfile.TemporaryDirectory(dir=RUNTIME.parent, prefix="runtime-") as scratch:
        draft = Path(scratch, "runtime")
        draft.mkdir()
        package = published(version, Path(scratch))
        for name in UNCHANGED:
            shutil.copyfile(package / name, draft / name)
        # The game loads none of the packages that this lists.
        lock = json.loads((package / "pyodide-lock.json").read_bytes()) | {"packages": {}}
        (draft / "pyodide-lock.json").write_text(json.dumps(lock))
        shutil.copyfile(HERE / "NOTICES.txt", draft / "NOTICES.txt")
        run("node", HERE / "trim.mjs", package, HERE / "trim.py", draft / "python_stdlib.zip")
        (draft / "stamp").write_text(wanted)
        shutil.rmtree(RUNTIME, ignore_errors=True)
        draft.rename(RUNTIME)
    return RUNTIME


def published(version, scratch):
    """The package as its makers publish it: the checkout's own copy, or one put in `scratch`."""
    own = ROOT / "node_modules" / "pyodide" / "package.json"
    if own.exists() and json.loads(own.read_bytes())["version"] == version:
        return own.parent
    quietly = ["--loglevel=error", "--no-audit", "--no-fund", "--ignore-scripts"]
    run("npm", "install", "--prefix", scratch, *quietly, "--fetch-retries=1", f"pyodide@{version}")
    return scratch / "node_modules" / "pyodide"


def run(name, *arguments):
    program = shutil.which(name)
    if program is None:
        raise FetchError(f"{name} is not installed. It comes with Node.js.")
    try:
        subprocess.run(
            [program, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError as error:
        said = (error.stderr or b"").decode(errors="replace")[-1000:]
        raise FetchError(f"{name} failed. {said}") from error


if __name__ == "__main__":
    try:
        print(fetch())
    except FetchError as error:
        sys.exit(str(error))
