"""Solvitaire's JSON, and lonelybot's, which differs in how it holds the foundations."""

import json
import re
from collections.abc import Iterable
from typing import Any

from solitaire.engine import SUITS, Card, Position, Suit
from solitaire.engine.errors import quoted
from solitaire.engine.typed_text import ROW_SIZES, STOCK_SIZE
from solitaire.formats.layout import Layout, Slot, slot_of
from solitaire.formats.reading import Form, Order, Reading, note, refusal

# Not in a comment, which a record of ours may end with.
_START = re.compile(r"""^[^#{\n]*\{\s*["']""", re.MULTILINE)
_KEYS = ("tableau piles", "stock", "waste", "foundations", "foundation")
_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}
_CURLY_QUOTES = str.maketrans("“”", '""')
# A table needs 15. Counting them first keeps deep nesting away from the parser.
_MOST_BRACKETS = 100
_LONELYBOT_SUITS = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES)


def recognises(text: str) -> bool:
    starts_as_json = text.lstrip().startswith(("{", '["', "[[", "[{"))
    return starts_as_json or bool(_START.search(_uncommented(text)))


def read(text: str, _: Order) -> Reading:
    fields = _parsed(_uncommented(text))
    if not isinstance(fields.get("tableau piles"), list):
        raise refusal("json_no_tableau")
    for key, value in fields.items():
        if key not in _KEYS and isinstance(value, list) and value:
            raise refusal("json_other_pile", key=quoted(key))
    columns = [_pile(pile, "tableau piles") for pile in fields["tableau piles"]]
    stock, waste = (_pile(fields.get(key), key) for key in ("stock", "waste"))
    notes = []
    if tuple(map(len, columns)) == ROW_SIZES and len(stock) == STOCK_SIZE:
        columns, notes = columns[::-1], [note("longest_first")]
    home = [*_home(fields.get("foundations")), *_home(fields.get("foundation"))]
    form = Form.LONELYBOT if "foundation" in fields else Form.SOLVITAIRE
    return Layout(columns, stock[::-1], waste, home).reading(form, *notes)


def _uncommented(text: str) -> str:
    lines = text.translate(_CURLY_QUOTES).split("\n")
    return "\n".join("" if line.lstrip().startswith("#") else line for line in lines)


def _parsed(text: str) -> dict[str, Any]:
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise refusal("json_too_deep")
    if "{" not in text:
        raise refusal("json_no_tableau")
    decoder = json.JSONDecoder(object_pairs_hook=_fields, parse_int=str, strict=False)
    try:
        fields, end = decoder.raw_decode(text, text.index("{"))
    except json.JSONDecodeError as error:
        raise refusal("json_broken", line=error.lineno, column=error.colno) from None
    if "{" in text[end:]:
        raise refusal("several")
    return dict(fields)


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for typed_key, value in pairs:
        key = " ".join(typed_key.lower().replace("_", " ").split())
        if key in fields:
            raise refusal("json_key_twice", key=quoted(key))
        fields[key] = value
    return fields


def _pile(value: Any, key: str) -> list[Slot]:
    if value is None or value == "":
        return []
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise refusal("json_not_cards", key=quoted(key))
    words = ("".join(item.split()) for item in value)
    return [slot_of(_RANKS.get(word[:-1], word[:-1]) + word[-1:]) for word in words]


def _home(value: Any) -> list[Card]:
    is_nested = isinstance(value, list) and all(isinstance(v, list) or v == "" for v in value)
    slots = [
        slot for pile in (value if is_nested else [value]) for slot in _pile(pile, "foundations")
    ]
    if not all(slot.card for slot in slots):
        raise refusal("json_not_cards", key=quoted("foundations"))
    return [slot.card for slot in slots if slot.card]


def write(position: Position) -> str:
    home = [name for suit in SUITS for name in _names(_foundation(position, suit))]
    return _written(position, "foundations", home)


def write_lonelybot(position: Position) -> str:
    home = [_names(_foundation(position, suit)) for suit in _LONELYBOT_SUITS]
    return _written(position, "foundation", home)


def _foundation(position: Position, suit: Suit) -> list[Card]:
    return [Card(rank + 1, suit) for rank in range(position.foundations[SUITS.index(suit)])]


def _names(cards: Iterable[Card]) -> list[str]:
    return [str(card).replace("T", "10") for card in cards]


def _written(position: Position, home_key: str, home: object) -> str:
    columns = (
        json.dumps([name[:-1] + name[-1].lower() for name in _names(hidden)] + _names(cards))
        for hidden, cards in position.tableau
    )
    fields = {
        "tableau piles": "[\n    " + ",\n    ".join(columns) + "\n  ]",
        "stock": json.dumps(_names(reversed(position.stock))),
        "waste": json.dumps(_names(position.waste)),
        home_key: json.dumps(home),
    }
    return "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in fields.items()) + "\n}"
