"""KPatience's saved games: XML that places every card, then lists each change."""

import re
from collections.abc import Sequence
from xml.parsers import expat

from solitaire.engine import DECK, SUITS, Card, Position
from solitaire.engine.errors import quoted
from solitaire.engine.position import COLUMNS
from solitaire.formats.layout import Layout, Slot
from solitaire.formats.reading import Form, Order, Reading, note, refusal

_START = re.compile(r"<(\?xml|!doctype|kpat-game|dealer)\b", re.IGNORECASE)
# The file's words, which are not for translating.
_RANKS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_CARDS = {(_RANKS[card.rank - 1], card.suit.name.lower()): card for card in DECK}
_PLAYS = tuple(f"play{number}" for number in range(COLUMNS))
_TARGETS = tuple(f"target{number}" for number in range(len(SUITS)))
_STOCK, _WASTE = "talon", "pile"
_DRAWS = {"1": 1, "3": 3}


class _Replay:
    """Follows the elements as they come, so that no tree is built."""

    def __init__(self) -> None:
        self.piles: dict[str, list[Card]] = {n: [] for n in (_STOCK, _WASTE, *_PLAYS, *_TARGETS)}
        self.draw: int | None = None
        self.face_up: set[Card] = set()
        self._has_root = self._is_current = self._is_past = False
        self._where: dict[Card, list[Card]] = {}
        self._pile: list[Card] | None = None
        self._place = 0

    def element(self, name: str, fields: dict[str, str]) -> None:
        if not self._has_root:
            self._root(name, fields)
        elif name == "state":
            self._is_past = self._is_past or self._is_current
            self._is_current, self._pile = fields.get("current") == "true", None
        elif name == "move" and not self._is_past:
            place, self._pile = fields.get("position", ""), self.piles.get(fields.get("pile", ""))
            if self._pile is None or not re.fullmatch(r"[0-9]{1,2}", place):
                raise refusal("kpat_damaged")
            self._place = int(place)
        elif name == "card" and not self._is_past:
            self._card(fields)

    def _root(self, name: str, fields: dict[str, str]) -> None:
        if name != "kpat-game":
            raise refusal("kpat_old" if name == "dealer" else "other_xml")
        if (game := fields.get("game-type", "")) != "klondike":
            raise refusal("kpat_other_game", game=quoted(game))
        options = fields.get("game-type-options", "")
        if options and options not in _DRAWS:
            raise refusal("bad_draw", text=quoted(options))
        self._has_root, self.draw = True, _DRAWS.get(options)

    def _card(self, fields: dict[str, str]) -> None:
        card = _CARDS.get((fields.get("rank", ""), fields.get("suit", "")))
        if card is None or self._pile is None:
            raise refusal("kpat_damaged")
        if card in self._where:
            self._where[card].remove(card)
        self._pile.insert(self._place, card)
        self._where[card] = self._pile
        self._place += 1
        if fields.get("turn") == "face-up":
            self.face_up.add(card)
        elif fields.get("turn") == "face-down":
            self.face_up.discard(card)


def recognises(text: str) -> bool:
    return any(_START.search(line.partition("#")[0]) for line in text.split("\n"))


def read(text: str, _: Order) -> Reading:
    text = text.lower()
    # Entities, which can swell without end, are declared only in a document type.
    if "<!doctype" in text:
        raise refusal("kpat_old" if "<dealer" in text else "xml_doctype")
    start = max(0, text.find("<kpat-game"))
    replay, parser = _Replay(), expat.ParserCreate()
    parser.StartElementHandler = replay.element
    try:
        parser.Parse(re.sub(r"^\s*<\?xml[^>]*>", "", text[start:]), True)
    except expat.ExpatError as error:
        raise refusal("xml_broken", line=error.lineno + text.count("\n", 0, start)) from None
    slots = {
        name: [Slot(card, card not in replay.face_up) for card in pile]
        for name, pile in replay.piles.items()
    }
    home = [card for name in _TARGETS for card in replay.piles[name]]
    layout = Layout([slots[name] for name in _PLAYS], slots[_STOCK][::-1], slots[_WASTE], home)
    reading = layout.reading(Form.KPAT, draw=replay.draw)
    return reading.noting(note("kpat_draw_three")) if replay.draw == 3 else reading


def write(position: Position) -> str:
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<kpat-game game-type="klondike" game-type-options="{position.draw}" deal-number="1">',
        '\t<state current="true">',
        *_move(_STOCK, position.stock[::-1], ()),
        *_move(_WASTE, (), position.waste),
    ]
    for name, (hidden, cards) in zip(_PLAYS, position.tableau, strict=True):
        lines += _move(name, hidden, cards)
    for name, suit, height in zip(_TARGETS, SUITS, position.foundations, strict=True):
        lines += _move(name, (), [Card(rank + 1, suit) for rank in range(height)])
    return "\n".join([*lines, "\t</state>", "</kpat-game>"])


def _move(pile: str, down: Sequence[Card], up: Sequence[Card]) -> list[str]:
    lines = [f'\t\t<move pile="{pile}" position="0">']
    for card in (*down, *up):
        suit = SUITS.index(card.suit)
        # KPatience finds a card by this: its place in a deck sorted by rank, its suit and its rank.
        key = (4 * (card.rank - 1) + suit) << 16 | suit << 8 | card.rank
        lines.append(
            f'\t\t\t<card id="{key:07}" suit="{card.suit.name.lower()}" '
            f'rank="{_RANKS[card.rank - 1]}" turn="face-{"up" if card in up else "down"}"/>'
        )
    return [*lines, "\t\t</move>"] if down or up else []
