"""A puzzle as a value. It holds no unseen card, so nothing made from it can give one away."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import islice
from typing import Any

from solitaire.advisor.sight import Sight
from solitaire.coach.lines import Line
from solitaire.coach.themes import Theme
from solitaire.engine import DECK, SUITS, Card, Column, Move, Position, Rules
from solitaire.formats import piles
from solitaire.formats.layout import under_tops

FORMAT = 1
_UNSEEN = "??"


@dataclass(frozen=True)
class Puzzle:
    table: str
    """In the `piles` form, with `??` for each unseen card."""
    rules: Rules
    theme: Theme
    natural: Line
    answer: Line
    """Its last move, and no other, shows a new card."""
    natural_chance: float
    answer_chance: float
    """Each is the advisor's, for the best play from the line's end."""
    rating: int
    """The seed, before any person has tried it."""

    @cached_property
    def key(self) -> str:
        """The same for the same table and draw."""
        return sha256(f"{self.rules.draw}\n{self.table}".encode()).hexdigest()[:12]

    @cached_property
    def sight(self) -> Sight:
        """The unseen cards lie in the pack's order."""
        return sight_of(self.table, self.rules.draw)

    def dump(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "table": self.table,
            "draw": self.rules.draw,
            "theme": self.theme.value,
            "natural": " ".join(map(str, self.natural)),
            "answer": " ".join(map(str, self.answer)),
            "chances": [self.natural_chance, self.answer_chance],
            "rating": self.rating,
        }

    @staticmethod
    def load(data: Mapping[str, Any]) -> "Puzzle":
        if data["format"] != FORMAT:
            raise ValueError(f"a puzzle of format {data['format']!r} needs a later version")
        return Puzzle(
            table=data["table"],
            rules=Rules(draw=data["draw"]),
            theme=Theme(data["theme"]),
            natural=tuple(map(Move.parse, data["natural"].split())),
            answer=tuple(map(Move.parse, data["answer"].split())),
            natural_chance=data["chances"][0],
            answer_chance=data["chances"][1],
            rating=data["rating"],
        )


def table_of(sight: Sight) -> str:
    unseen = set(map(str, sight.unseen_cards))
    return "\n".join(
        " ".join(_UNSEEN if word.strip("()") in unseen else word for word in line.split())
        for line in piles.write(sight.position).splitlines()
    )


def sight_of(table: str, draw: int) -> Sight:
    """Reads just what `table_of` writes: `formats.read` would guess at the order of a pile."""
    lines = [line.split()[1:] for line in table.splitlines()]
    seen = [tuple(Card.parse(word) for word in line if word != _UNSEEN) for line in lines]
    gaps = [line.count(_UNSEEN) for line in lines]
    home = under_tops(seen[0])
    deck = iter(sorted(set(DECK).difference(home, *seen)))
    tableau = tuple(
        Column(tuple(islice(deck, down)), up) for down, up in zip(gaps[3:], seen[3:], strict=True)
    )
    heights = tuple(sum(card.suit == suit for card in home) for suit in SUITS)
    return Sight(Position(tableau, (*seen[1], *deck), seen[2], heights, draw), gaps[1])
