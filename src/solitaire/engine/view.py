"""What a player may know. Every card sent to a browser during play passes through here."""

from dataclasses import dataclass
from typing import TypedDict

from solitaire.engine.cards import DECK, SUITS, Card
from solitaire.engine.moves import Move
from solitaire.engine.rules import AnyLevel, Rules, RulesData

_TEXT = {card: str(card) for card in DECK}.__getitem__
_SUIT_LETTERS = tuple(map(str, SUITS))


class ColumnData(TypedDict):
    hidden: int
    cards: list[str]


class ViewData(TypedDict):
    level: str
    rules: RulesData
    draw: int
    stock: int
    waste: list[str]
    foundations: dict[str, int]
    tableau: list[ColumnData]
    moves: list[str]
    obvious: dict[str, str]
    safe: list[str]
    recycles_left: int | None
    undos_left: int | None
    move_count: int
    can_undo: bool
    can_redo: bool
    can_finish: bool
    stuck: bool


@dataclass(frozen=True, slots=True)
class View:
    """A game with its stock and face-down cards reduced to counts."""

    level: AnyLevel
    stock: int
    waste: tuple[Card, ...]
    foundations: tuple[int, ...]
    tableau: tuple[tuple[int, tuple[Card, ...]], ...]
    """For each column, how many cards are face down, and the face-up ones."""
    moves: tuple[Move, ...]
    obvious: tuple[Move, ...]
    """At most one move a card: the one to make when it is tapped."""
    safe: tuple[Move, ...]
    recycles_left: int | None
    undos_left: int | None
    move_count: int
    can_undo: bool
    can_redo: bool
    can_finish: bool
    stuck: bool

    @property
    def rules(self) -> Rules:
        return self.level.rules

    def as_dict(self) -> ViewData:
        """The same in notation, ready for JSON."""
        return {
            "level": str(self.level),
            "rules": self.rules.as_dict(),
            "draw": self.rules.draw,
            "stock": self.stock,
            "waste": list(map(_TEXT, self.waste)),
            "foundations": dict(zip(_SUIT_LETTERS, self.foundations, strict=True)),
            "tableau": [
                {"hidden": hidden, "cards": list(map(_TEXT, cards))}
                for hidden, cards in self.tableau
            ],
            "moves": list(map(str, self.moves)),
            "obvious": {str(move.card): str(move) for move in self.obvious},
            "safe": list(map(str, self.safe)),
            "recycles_left": self.recycles_left,
            "undos_left": self.undos_left,
            "move_count": self.move_count,
            "can_undo": self.can_undo,
            "can_redo": self.can_redo,
            "can_finish": self.can_finish,
            "stuck": self.stuck,
        }
