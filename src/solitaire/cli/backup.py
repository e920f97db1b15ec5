from pathlib import Path
from typing import Annotated

import typer

from solitaire.cli.failure import explaining_setup_errors, fail


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the copy.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE.")] = False,
) -> None:
    """Write a consistent copy of the SQLite store, even while games are being played."""
    from solitaire.web.hosting import database, setup

    if str(file) == "-":
        fail("A backup cannot go to standard output. Name a file.")
    with explaining_setup_errors():
        setup.load_django()
        database.check_backup_target(file, overwrite=overwrite)
        database.back_up(file)
    typer.echo(f"Copied the store to {file}")
