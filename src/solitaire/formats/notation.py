"""Our own records: 52 cards, a code or a number, then any moves."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from solitaire.engine import DECK, Move, NotationError, Record
from solitaire.engine.deals import is_bare_number, names_a_deal
from solitaire.engine.records import Fault, Word, deal_words, grouped, record_of
from solitaire.engine.shuffles import is_numbered, numbered
from solitaire.engine.typed_text import find_triangle
from solitaire.formats import typed
from solitaire.formats.layout import Slot, is_slot, slot_of
from solitaire.formats.reading import USUAL_ORDER, Form, Order, Reading, note


def read_all(lines: Iterable[str], order: Order) -> Iterator[Reading | Fault]:
    for words in grouped(lines):
        try:
            yield _typed_by_hand(words, order) or _reading(words)
        except NotationError as error:
            yield Fault(words[0].line, error.message)


def _reading(words: list[Word]) -> Reading | Fault:
    record = record_of(words)
    if not isinstance(record, Record):
        return record
    name, draw = words[0].text, None
    if is_numbered(name):
        program, _, draw = numbered(name)
        form, notes = Form.NUMBER, [note(f"read_{program}_number")]
        notes += [note("draw_stated", draw=draw)] if draw else []
    elif is_bare_number(name):
        form, notes = Form.NUMBER, [note("read_number")]
    else:
        form = Form.CODE if names_a_deal(name) else Form.CARDS
        notes = [note(f"read_{form}")]
    return Reading(form, record.deal, tuple(notes), record.moves, draw, line=record.line)


def _typed_by_hand(words: list[Word], order: Order) -> Reading | None:
    """52 cards whose lines make columns or rows, or that are said to be in another order."""
    if order == USUAL_ORDER and words[0].line == words[-1].line:
        return None
    dealt = deal_words(word.text for word in words)
    if len(dealt) != len(DECK) or not all(map(is_slot, dealt)):
        return None
    lines = [
        [Slot(slot_of(word.text).card) for word in line]
        for _, line in groupby(words[: len(dealt)], lambda word: word.line)
    ]
    triangle = find_triangle(list(map(len, lines)))
    if triangle is None and order == USUAL_ORDER:
        return None
    moves = tuple(Move.parse(word.text) for word in words[len(dealt) :])
    return replace(typed.opening(lines, order), moves=moves, line=words[0].line)
