import os
import signal
import subprocess

from typer.testing import CliRunner

from solitaire import cli
from tests.harness import SOLITAIRE


def run(*arguments, data_dir, **env):
    """Run `solitaire` to its end."""
    return subprocess.run(
        [*SOLITAIRE, *map(str, arguments)],
        env={**os.environ, "SOLITAIRE_DATA_DIR": str(data_dir), **env},
        capture_output=True,
        text=True,
        timeout=120,
    )


def interruptible(*arguments):
    """Start `solitaire` in a process group of its own, as a terminal does."""
    return subprocess.Popen(
        [*SOLITAIRE, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell that runs the tests in the background has them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def run_here(*arguments, **options):
    """The status, output and errors. Running in this process spares loading the solver again."""
    done = CliRunner().invoke(cli.app, list(map(str, arguments)), catch_exceptions=False, **options)
    return done.exit_code, done.stdout, done.stderr


def refusal(*arguments, **options):
    """The one line that a command fails with."""
    done = run(*arguments, **options)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line
