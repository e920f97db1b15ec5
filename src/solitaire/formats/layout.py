"""A table as some text lays it out, checked and made into a reading."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import NamedTuple

from solitaire.engine import DECK, SUITS, Card, Column, Deal, Position
from solitaire.engine.cards import PARENTS, find_card
from solitaire.engine.errors import quoted
from solitaire.engine.position import COLUMNS
from solitaire.engine.typed_text import COLUMN_SIZES, STOCK_SIZE
from solitaire.formats.reading import Form, Reading, note, refusal
from solitaire.text import Message

UNKNOWN_MARKS = frozenset({"??", "##", "?", "xx", "XX", "x", "X"})
_LISTED_AT_MOST = 6


class Slot(NamedTuple):
    """A place in a pile. Its card is None if the text does not know it."""

    card: Card | None
    is_marked: bool = False
    """As face down."""
    is_lower: bool = False
    """Its suit was typed in lower case, which is a mark only if the whole table agrees."""


def is_slot(word: str) -> bool:
    return word in UNKNOWN_MARKS or find_card(word) is not None


def slot_of(word: str) -> Slot:
    """A card or `??`. A suit in lower case marks it as face down."""
    if not is_slot(word):
        raise refusal("not_a_card", text=quoted(word))
    card = find_card(word)
    return Slot(card, card is not None and word[-1].islower())


def typed_slot(word: str, is_marked: bool = False) -> Slot:
    card, is_lower, _ = slot_of(word)
    return Slot(card, is_marked, is_lower)


@dataclass
class Layout:
    columns: list[list[Slot]]
    """Each bottom first."""
    stock: list[Slot]
    """In drawing order."""
    waste: list[Slot] = field(default_factory=list)
    home: list[Card] = field(default_factory=list)
    """Every card on the foundations."""

    def reading(self, form: Form, *notes: Message, draw: int | None = None) -> Reading:
        """Raises `NotationError` for a table that no game reaches."""
        if len(self.columns) != COLUMNS:
            raise refusal("column_count", count=len(self.columns))
        heights = tuple(sum(card.suit == suit for card in self.home) for suit in SUITS)
        unknown = self._unplaced()
        for card in self.home:
            if card.rank > heights[SUITS.index(card.suit)]:
                raise refusal("foundation_gap", card=str(card))
        if len(self.stock) + len(self.waste) > STOCK_SIZE:
            raise refusal("long_stock", size=len(self.stock) + len(self.waste))
        if self.waste and self.waste[-1].card is None:
            raise refusal("unknown_waste_top")
        stand_ins = iter(unknown)
        tableau = tuple(
            Column(_filled(slots[:hidden], stand_ins), _filled(slots[hidden:], stand_ins))
            for slots, hidden in zip(self.columns, self._hidden_counts(), strict=True)
        )
        stock, waste = _filled(self.stock, stand_ins), _filled(self.waste, stand_ins)
        position = Position(tableau, stock, waste, heights)
        start = position if unknown else deal_of(position) or position
        if start is position and deal_of(position) is None:
            notes += (note("mid_game"),)
        if draw is not None:
            notes += (note("draw_stated", draw=draw),)
        return Reading(form, start, (note(f"read_{form}"), *notes), (), draw, frozenset(unknown))

    def _unplaced(self) -> list[Card]:
        slots = [*chain(*self.columns), *self.stock, *self.waste]
        known = Counter([slot.card for slot in slots if slot.card] + self.home)
        blanks = sum(slot.card is None for slot in slots)
        repeated = [card for card, times in known.items() if times > 1]
        missing = [card for card in DECK if card not in known]
        if repeated and missing and not blanks:
            raise refusal("repeated_and_missing", repeated=_few(repeated), missing=_few(missing))
        if repeated:
            raise refusal("repeated", repeated=_few(repeated))
        if blanks and blanks != len(missing):
            raise refusal("wrong_blanks", blanks=blanks, missing=len(missing))
        if len(missing) > blanks:
            raise refusal("missing", count=len(missing), missing=_few(missing))
        return missing

    def _hidden_counts(self) -> list[int]:
        slots = list(chain(*self.columns))
        # Marks on every card, as in a text all in lower case, say as little as none.
        has_marks = len({slot.is_marked for slot in slots if slot.card}) > 1
        is_silent = not has_marks and all(slot.card for slot in slots)
        sizes = tuple(map(len, self.columns))
        if is_silent and sizes == COLUMN_SIZES and len(self.stock + self.waste) == STOCK_SIZE:
            return list(range(COLUMNS))
        counts = []
        for number, column in enumerate(self.columns, start=1):
            downs = [slot.card is None or (has_marks and slot.is_marked) for slot in column]
            hidden = sum(downs)
            if downs and downs[-1]:
                raise refusal("top_face_down", column=number)
            if any(downs[hidden:]):
                raise refusal("down_on_up", column=number)
            if hidden >= number:
                raise refusal("too_many_down", column=number, count=hidden, most=number - 1)
            for under, over in pairwise(slot.card for slot in column[hidden:] if slot.card):
                if under not in PARENTS[over]:
                    cause = "unmarked" if is_silent else "broken_run"
                    raise refusal(cause, column=number, over=str(over), under=str(under))
            counts.append(hidden)
        return counts


def as_dealt(columns: Iterable[Sequence[Slot]]) -> list[list[Slot]]:
    """Columns with every card but the top one marked face down."""
    return [
        [Slot(slot.card, place < len(column)) for place, slot in enumerate(column, start=1)]
        for column in columns
    ]


def under_tops(tops: Iterable[Card]) -> list[Card]:
    """All the cards at home, given the top card of each foundation."""
    return [Card(rank, top.suit) for top in tops for rank in range(1, top.rank + 1)]


def deal_of(position: Position) -> Deal | None:
    """The deal, if no card has moved."""
    shape = [(len(hidden), len(cards)) for hidden, cards in position.tableau]
    if shape != [(n, 1) for n in range(COLUMNS)] or len(position.stock) != STOCK_SIZE:
        return None
    piles = [hidden + cards for hidden, cards in position.tableau]
    return Deal((*(pile[row] for row in range(COLUMNS) for pile in piles[row:]), *position.stock))


def _filled(slots: Iterable[Slot], stand_ins: Iterator[Card]) -> tuple[Card, ...]:
    return tuple(slot.card or next(stand_ins) for slot in slots)


def _few(cards: list[Card]) -> tuple[str | Message, ...]:
    shown, others = tuple(map(str, cards[:_LISTED_AT_MOST])), len(cards) - _LISTED_AT_MOST
    return (*shown, note("others", count=others)) if others > 0 else shown
