"""All that a player is told."""

from typing import NamedTuple

from solitaire.engine import DECK, Card, Move, Rules
from solitaire.engine.printing import printed_piles

_UNSEEN = "??"


class Sight(NamedTuple):
    """What a person with a perfect memory would know. It holds no unseen card. `str` draws it."""

    tableau: tuple[tuple[int, tuple[Card, ...]], ...]
    """For each column, how many cards are face down, and the face-up ones, bottom first."""
    stock: tuple[Card | None, ...]
    """The next card to be drawn comes first. One that was never drawn is None."""
    waste: tuple[Card, ...]
    """Bottom first."""
    foundations: tuple[int, ...]
    """Heights in the order of `SUITS`."""
    rules: Rules
    recycles_left: int | None
    """The passes left after this one, or None for no limit."""
    score: int
    """Time aside."""
    legal_moves: tuple[Move, ...]
    moves: tuple[Move, ...]
    """Those made so far."""
    idle: int
    """Moves since a new card showed, a card left the waste, or more were home than ever before."""
    recycles: int
    """Those made so far."""

    @property
    def is_won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    def __str__(self) -> str:
        columns = [[*[_UNSEEN] * hidden, *map(str, cards)] for hidden, cards in self.tableau]
        stock = [str(card or _UNSEEN) for card in self.stock]
        return printed_piles(columns, stock, map(str, self.waste), self.foundations)
