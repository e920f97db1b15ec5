"""Writing a table in the forms that can be read back."""

from collections.abc import Callable

from solitaire.engine import Deal, Position
from solitaire.formats import kpatience, piles, pysol, shootme, solvitaire, typed
from solitaire.formats.layout import deal_of
from solitaire.formats.reading import Form, refusal

_OF_ANY_POSITION: dict[Form, Callable[[Position], str]] = {
    Form.SOLVITAIRE: solvitaire.write,
    Form.LONELYBOT: solvitaire.write_lonelybot,
    Form.KPAT: kpatience.write,
    Form.PILES: piles.write,
    Form.TABLE: str,
}
_OF_A_DEAL: dict[Form, Callable[[Deal], str]] = {
    Form.CARDS: str,
    Form.CODE: lambda deal: deal.code,
    Form.SHOOTME: shootme.write,
    Form.PYSOL: lambda deal: pysol.write(Position.start(deal)),
    Form.COLUMNS: lambda deal: typed.write_columns(Position.start(deal)),
    Form.ROWS: lambda deal: typed.write_rows(Position.start(deal)),
}
DEAL_FORMS, POSITION_FORMS = tuple(_OF_A_DEAL), tuple(_OF_ANY_POSITION)


def write(table: Deal | Position, form: Form | str) -> str:
    """Raises `NotationError` if the form cannot hold it. Only `kpat` holds the draw."""
    form = Form(form)
    if form in _OF_ANY_POSITION:
        return _OF_ANY_POSITION[form](Position.start(table) if isinstance(table, Deal) else table)
    if form not in _OF_A_DEAL:
        raise refusal("not_written", form=str(form))
    deal = table if isinstance(table, Deal) else deal_of(table)
    if deal is None:
        raise refusal("only_deals", form=str(form), forms=tuple(map(str, POSITION_FORMS)))
    return _OF_A_DEAL[form](deal)
