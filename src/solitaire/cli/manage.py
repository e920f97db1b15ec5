import os

import typer

from solitaire.cli.failure import explaining_setup_errors

# These only look, so they also work on a store that cannot or should not be migrated.
LEAVE_STORE_ALONE = {"check", "dbshell", "help", "makemigrations", "showmigrations", "sqlmigrate"}


def manage(context: typer.Context) -> None:
    """Run one of Django's own commands, such as changepassword NAME or createsuperuser."""
    from django.core.management import execute_from_command_line

    from solitaire.web.hosting import database, setup

    # A dump holds password hashes, sessions and the secret.
    os.umask(0o077)
    arguments = context.args or ["help"]
    with explaining_setup_errors():
        setup.load_django()
        if arguments[0] not in LEAVE_STORE_ALONE and not {"-h", "--help"} & set(arguments):
            database.prepare()
    execute_from_command_line(["solitaire manage", *arguments])
