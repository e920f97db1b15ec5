"""Our own records: 52 cards, a code or a number, then any moves."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, takewhile

from solitaire.engine import DECK, Move, NotationError, Record
from solitaire.engine.cards import find_card
from solitaire.engine.deals import is_bare_number, names_a_deal
from solitaire.engine.records import Fault, Word, grouped, record_of
from solitaire.engine.shuffles import is_numbered, numbered
from solitaire.engine.typed_text import find_triangle
from solitaire.formats import typed
from solitaire.formats.layout import Slot, is_slot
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
        if form is Form.CARDS and _is_ragged(words[: len(DECK)]):
            notes.append(note("lines_ignored"))
    return Reading(form, record.deal, tuple(notes), record.moves, draw, line=record.line)


def _typed_by_hand(words: list[Word], order: Order) -> Reading | Fault | None:
    """52 cards whose lines make columns or rows, or that are said to be in another order."""
    if order == USUAL_ORDER and words[0].line == words[-1].line:
        return None
    dealt = list(takewhile(lambda word: is_slot(word.text), words))
    lines = [[Slot(find_card(word.text)) for word in line] for line in _lines(dealt)]
    if len(dealt) != len(DECK) or (order == USUAL_ORDER and not find_triangle(_sizes(dealt))):
        return None
    reading, moves = typed.opening(lines, order), []
    for word in words[len(dealt) :]:
        try:
            moves.append(Move.parse(word.text))
        except NotationError as error:
            return Fault(word.line, error.message)
    return replace(reading, moves=tuple(moves), line=words[0].line)


def _lines(words: list[Word]) -> list[list[Word]]:
    return [list(line) for _, line in groupby(words, lambda word: word.line)]


def _sizes(words: list[Word]) -> list[int]:
    return list(map(len, _lines(words)))


def _is_ragged(dealt: list[Word]) -> bool:
    """Whether the lines are too uneven to come from wrapping, and so may have meant something."""
    sizes = _sizes(dealt)[:-1] if dealt[0].line != dealt[-1].line else []
    return bool(sizes) and max(sizes) - min(sizes) > 2
