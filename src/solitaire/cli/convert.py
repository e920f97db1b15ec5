from enum import StrEnum
from typing import Annotated

import typer

from solitaire.cli import reading
from solitaire.cli.failure import fail
from solitaire.engine import NotationError
from solitaire.engine.records import Fault
from solitaire.formats import Form, Order, Reading, write
from solitaire.formats.writing import DEAL_FORMS, POSITION_FORMS

Target = StrEnum("Target", [str(form) for form in DEAL_FORMS + POSITION_FORMS])  # type: ignore[misc]


def convert(
    file: reading.File = None,
    *,
    to: Annotated[Target, typer.Option(case_sensitive=False, help="The form to write.")],
    deal: reading.Deal = None,
    draw: reading.Draw = None,
    columns: reading.Columns = False,
    top_first: reading.TopFirst = False,
    stock_reversed: reading.StockReversed = False,
) -> None:
    """Write deals or a position in a form that another program reads."""
    source = reading.Source(file, deal, Order(columns, top_first, stock_reversed), draw)
    source.check()
    form, has_faults = Form(to), False
    try:
        # A file in a form for positions holds only one.
        for item in [source.only_reading()] if form in POSITION_FORMS else source.readings():
            written = item if isinstance(item, Fault) else _written(item, form, source)
            if isinstance(written, Fault):
                has_faults = True
                typer.echo(f"solitaire: {written}", err=True)
            else:
                print(written, flush=True)
    except reading.InputError as error:
        fail(str(error))
    except BrokenPipeError:
        raise
    except OSError as error:
        fail(f"cannot write the results: {error.strerror}.")
    if has_faults:
        raise typer.Exit(1)


def _written(item: Reading, form: Form, source: reading.Source) -> str | Fault:
    reading.require_known(item)
    try:
        if item.deal and form in (Form.CARDS, Form.CODE):
            return " ".join([write(item.deal, form), *map(str, item.moves)])
        needs_draw = item.moves or form is Form.KPAT
        return write(item.position(source.draw_of(item)) if needs_draw else item.start, form)
    except NotationError as error:
        return Fault(item.line, error.message)
