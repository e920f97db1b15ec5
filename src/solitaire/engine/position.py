"""Where every card lies, and the rules for moving them."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from operator import itemgetter
from typing import NamedTuple

from solitaire.engine import refusals
from solitaire.engine.cards import CHILDREN, DECK, KING, PARENTS, SUIT_INDEX, Card, card_name
from solitaire.engine.deals import Deal
from solitaire.engine.errors import IllegalMoveError, NotationError, require
from solitaire.engine.foundations import Heights, goes_home, top_cards, with_height
from solitaire.engine.moves import DRAW, FOUNDATION, WASTE, Move
from solitaire.engine.printing import printed_table
from solitaire.engine.typed_text import ROW_SIZES, STOCK_SIZE
from solitaire.text import Message

COLUMNS = 7
# Each picks a column, from the second on, out of a deal, which goes row by row.
_LATER_COLUMNS = [
    itemgetter(*(sum(ROW_SIZES[:row]) + column - row for row in range(column + 1)))
    for column in range(1, COLUMNS)
]
_KINGS = tuple(card for card in DECK if card.rank == KING)
# For each column, by its last card or None: the cards that it takes, each with its move.
_MOVES_ONTO = [
    {
        end: [(card, (Move(card, column),)) for card in (CHILDREN[end] if end else _KINGS)]
        for end in (None, *DECK)
    }
    for column in range(COLUMNS)
]


@lru_cache(maxsize=256)
def _at_foundations(heights: Heights) -> tuple[dict[Card, Move], list[Card]]:
    """The cards that would go home, with their moves, and the cards that could come down."""
    wanted = [DECK[KING * suit + height] for suit, height in enumerate(heights) if height < KING]
    return {card: Move(card, FOUNDATION) for card in wanted}, top_cards(heights)


class Column(NamedTuple):
    """Face-down cards and the face-up cards on them, both bottom first."""

    hidden: tuple[Card, ...]
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Position:
    """The whole table, unseen cards included. `str` draws it."""

    tableau: tuple[Column, ...]
    stock: tuple[Card, ...]
    """The next card to be drawn comes first."""
    waste: tuple[Card, ...]
    """Bottom first."""
    foundations: Heights
    """Heights in the order of `SUITS`."""
    draw: int = 1
    recycles_left: int | None = None
    """None for no limit."""

    @staticmethod
    def start(deal: Deal, draw: int = 1, passes: int | None = None) -> "Position":
        require(deal, Deal, "make one with Deal.parse or Deal.from_number")
        if draw not in (1, 3):
            raise ValueError(f"draw must be 1 or 3, not {draw!r}")
        if passes is not None and passes < 1:
            raise ValueError(f"passes must be at least 1, not {passes}")
        cards = deal.cards
        piles = [(cards[0],), *[pick(cards) for pick in _LATER_COLUMNS]]
        tableau = tuple([Column(pile[:-1], pile[-1:]) for pile in piles])
        recycles = None if passes is None else passes - 1
        return Position(tableau, cards[-STOCK_SIZE:], (), (0, 0, 0, 0), draw, recycles)

    @property
    def is_won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.is_won:
            return ()
        moves = [DRAW] if self.stock or (self.waste and self.recycles_left != 0) else []
        to_home, tops = _at_foundations(self.foundations)
        # The moves that each card would have, were it free to be lifted.
        found: dict[Card, tuple[Move, ...]] = {}
        liftable = [self.waste[-1]] if self.waste else []
        if liftable and (top := liftable[0]) in to_home:
            found[top] = (to_home[top],)
        for index, column in enumerate(self.tableau):
            end = None
            if cards := column.cards:
                liftable += cards
                if (end := cards[-1]) in to_home:
                    found[end] = (to_home[end], *found.get(end, ()))
            for card, move in _MOVES_ONTO[index][end]:
                found[card] = found[card] + move if card in found else move
        for card in liftable + tops:
            if card in found:
                moves += found[card]
        return tuple(moves)

    def play(self, move: Move | str) -> "Position":
        """The position after a move. Raises `NotationError` or `IllegalMoveError`."""
        card, target = Move.parse(move) if isinstance(move, str) else move
        if self.is_won:
            raise IllegalMoveError(Message("refusal.won"))
        if card is None:
            return self._drawn()
        source = source_of(self, card)
        if source is None:
            raise IllegalMoveError(refusals.out_of_reach(card, self.waste, self.foundations))
        if not self._allows(card, source, target):
            raise IllegalMoveError(self._why_not(card, source, target))
        return carried(self, card, source, target)

    def _allows(self, card: Card, source: int, target: int) -> bool:
        if target == FOUNDATION:
            is_covered = source < COLUMNS and self.tableau[source].cards[-1] != card
            return not is_covered and goes_home(card, self.foundations)
        if not 0 <= target < COLUMNS:
            return False
        cards = self.tableau[target].cards
        return cards[-1] in PARENTS[card] if cards else card.rank == KING

    def _why_not(self, card: Card, source: int, target: int) -> Message:
        if source == target:
            return Message("refusal.already_there", card=card_name(card))
        if target == FOUNDATION:
            return refusals.not_home(card, self.foundations)
        if not 0 <= target < COLUMNS:
            return Message("refusal.no_such_pile")
        return refusals.not_on_column(self.tableau[target].cards)

    def _drawn(self) -> "Position":
        left = self.recycles_left
        if self.stock:
            stock, waste = self.stock[self.draw :], self.waste + self.stock[: self.draw]
        elif not self.waste:
            raise IllegalMoveError(Message("refusal.nothing_to_draw"))
        elif left == 0:
            raise IllegalMoveError(Message("refusal.last_pass"))
        else:
            stock, waste, left = self.waste, (), None if left is None else left - 1
        return Position(self.tableau, stock, waste, self.foundations, self.draw, left)

    def __str__(self) -> str:
        return printed_table(self.tableau, self.stock, self.waste, self.foundations)


def stacked(position: Position) -> Deal:
    """The table's cards picked up as they would be dealt: the inverse of `Position.start`."""
    piles = [hidden + cards for hidden, cards in position.tableau]
    rows = [card for row in zip_longest(*piles) for card in row if card is not None]
    home = [card for card in DECK if card.rank <= position.foundations[SUIT_INDEX[card.suit]]]
    cards = (*rows, *position.waste, *position.stock, *home)
    if sorted(cards) != sorted(DECK):
        raise NotationError(Message("notation.not_52_cards"))
    return Deal(cards)


def source_of(position: Position, card: Card) -> int | None:
    """The pile from which a card can be lifted, if there is one."""
    if position.waste and position.waste[-1] == card:
        return WASTE
    for index, column in enumerate(position.tableau):
        if card in column.cards:
            return index
    return FOUNDATION if position.foundations[SUIT_INDEX[card.suit]] == card.rank else None


def turns_up(position: Position, card: Card, source: int) -> bool:
    """Whether lifting a card uncovers a face-down one."""
    if source >= COLUMNS:
        return False
    hidden, cards = position.tableau[source]
    return bool(hidden) and cards[0] == card


def carried(position: Position, card: Card, source: int, target: int) -> Position:
    """Carry a card and those on it between any two piles, without asking the rules."""
    tableau, waste, heights = list(position.tableau), position.waste, position.foundations
    run: tuple[Card, ...] = (card,)
    if source == WASTE:
        waste = waste[:-1]
    elif source == FOUNDATION:
        heights = with_height(heights, card, card.rank - 1)
    else:
        hidden, cards = tableau[source]
        cut = cards.index(card)
        run = cards[cut:]
        tableau[source] = Column(hidden, cards[:cut]) if cut else Column(hidden[:-1], hidden[-1:])
    if target == WASTE:
        waste += run
    elif target == FOUNDATION:
        heights = with_height(heights, card, card.rank)
    else:
        hidden, cards = tableau[target]
        tableau[target] = Column(hidden, cards + run)
    return Position(
        tuple(tableau), position.stock, waste, heights, position.draw, position.recycles_left
    )
