"""Showing a table and its moves without naming the cards that stand in for unknown ones."""

import re
from collections.abc import Collection

from solitaire.engine import Card, Move, Position
from solitaire.engine.cards import find_card
from solitaire.engine.wording import explain, move_action
from solitaire.formats.reading import note
from solitaire.text import Message


def table_with_blanks(position: Position, unknown: Collection[Card]) -> str:
    """Our printed table with `??` for each unknown card. It can be read back."""
    return re.sub(r"\S+", lambda w: "??" if find_card(w[0]) in unknown else w[0], str(position))


def explain_with_blanks(position: Position, move: Move, unknown: Collection[Card]) -> Message:
    """As `explain`, whose reason may rest on the waste card that the move uncovers."""
    if move.card and any(card in unknown for card in position.play(move).waste[-1:]):
        return note("bare_move", action=move_action(position, move))
    return explain(position, move)
