"""The `solitaire` command. Each command imports Django or the solver only when it runs."""

import sys
from typing import Annotated

import typer

from solitaire.cli.advise import advise
from solitaire.cli.arena import arena
from solitaire.cli.backup import backup
from solitaire.cli.convert import convert
from solitaire.cli.export import export
from solitaire.cli.manage import manage
from solitaire.cli.serve import serve
from solitaire.cli.solve import solve

# Bare `solitaire` serves, so it takes these too.
SERVE_OPTIONS = {"--host", "--port", "--no-browser"}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(solve)
app.command()(advise)
app.command()(arena)
app.command()(convert)
app.command()(export)
app.command()(backup)
app.command(
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    add_help_option=False,
)(manage)


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Klondike in the browser. With no command, serve the game and open it."""
    if version:
        from importlib import metadata

        typer.echo(f"solitaire {metadata.version('klondike-solitaire')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    arguments = sys.argv[1:]
    if arguments and arguments[0].partition("=")[0] in SERVE_OPTIONS:
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="solitaire")
    except MemoryError:
        sys.exit("solitaire: there is not enough memory. Allow this command more, and try again.")
