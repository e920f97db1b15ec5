"""Make .venv and install the pinned dependencies in it, unless that is already done.

Usage: bootstrap.py [dev]. Needs only the standard library, and prints only to standard error.
With PYTHON set, .venv is made of the Python that runs this; otherwise any that still works is kept.
"""

import contextlib
import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so an interrupted set-up runs again: a fingerprint, then the extras installed.
STAMP = VENV / "solitaire-installed"
MADE_WITH = VENV / "solitaire-python"
LOCK = VENV / "solitaire-lock"
# Prints which Python it runs on, looking through a virtual environment.
IDENTIFY = "import os, sys; print(ascii(os.path.realpath(sys.base_prefix)), sys.version_info[:2])"


def main():
    extras = set(sys.argv[1:])
    if os.environ.get("SOLITAIRE_DATABASE_URL", "").startswith(("postgres", "pgsql")):
        extras.add("postgres")
    if is_ready(extras):
        return
    with one_at_a_time():
        if not is_ready(extras):
            set_up(extras | set(read_stamp()[1:]))


def fingerprint():
    names = ["pyproject.toml", "constraints.txt", "package.json", "hatch_build.py"]
    files = [*(ROOT / name for name in names), *sorted(ROOT.glob("scripts/runtime/*.*"))]
    # The installed commands hold absolute paths, so a checkout that has moved needs new ones.
    # Offline play is built only where there is npm.
    facts = f"{ROOT} {bool(shutil.which('npm'))}"
    return hashlib.sha256(b"".join([*map(Path.read_bytes, files), os.fsencode(facts)])).hexdigest()


def identify(python):
    with contextlib.suppress(OSError):
        return subprocess.run([python, "-Ic", IDENTIFY], capture_output=True).stdout
    return b""


def has_right_python():
    """An upgrade of the system's Python moves .venv's link, and leaves its packages behind."""
    actual = identify(PYTHON)
    if not actual or (MADE_WITH.exists() and MADE_WITH.read_bytes() != actual):
        return False
    return not os.environ.get("PYTHON") or actual == identify(sys.executable)


def read_stamp():
    return STAMP.read_text().split() if STAMP.exists() else []


def is_ready(extras):
    return {fingerprint(), *extras} <= set(read_stamp()) and has_right_python()


@contextlib.contextmanager
def one_at_a_time():
    """SQLite's is the one file lock that the standard library has on every system."""
    VENV.mkdir(exist_ok=True)
    with contextlib.closing(sqlite3.connect(LOCK, timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def set_up(extras):
    say(f"Setting up Solitaire in {VENV}. This takes a minute, once.")
    STAMP.unlink(missing_ok=True)
    pip = make_environment()
    MADE_WITH.write_bytes(identify(PYTHON))
    package = f".[{','.join(sorted(extras))}]" if extras else "."
    install = ["install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if not run(*pip, *install, "--constraint", "constraints.txt", "--editable", package):
        sys.exit("Installing the dependencies failed, as pip says above. Run this again to retry.")
    STAMP.write_text(" ".join([fingerprint(), *sorted(extras)]))


def make_environment():
    """Return the command for a pip that installs into the environment."""
    own_pip = [PYTHON, "-m", "pip"]
    if has_right_python() and run(*own_pip, "--version", quietly=True):
        return own_pip
    # This may be .venv's own Python, which is about to go.
    python = os.path.realpath(sys._base_executable)
    for folder in VENV.iterdir():
        if folder.is_dir() and not folder.is_symlink():
            shutil.rmtree(folder)
    if run(python, "-m", "venv", VENV, quietly=True):
        return own_pip
    # Debian and Ubuntu leave out the part of `venv` that installs pip, but may have pip itself.
    has_pip = run(python, "-m", "pip", "--version", quietly=True)
    if has_pip and run(python, "-m", "venv", "--without-pip", VENV):
        return [python, "-m", "pip", "--python", PYTHON]
    sys.exit(f"{python} cannot make {VENV}. On Debian or Ubuntu, install python3-venv.")


def run(*command, quietly=False):
    output = subprocess.DEVNULL if quietly else sys.stderr
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    return done.returncode == 0


def say(text):
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot set up {VENV}: {error}")
