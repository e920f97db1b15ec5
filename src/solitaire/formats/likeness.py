"""Whether a position is from a deal that must stay secret."""

from collections.abc import Sequence
from itertools import permutations

from solitaire.engine import SUITS, Card, Deal, Position

# Seven cards agree with an unrelated deal, under some change of suits, about once in 80,000 times.
_TELLING = 7


def could_come_from(position: Position, deal: Deal) -> bool:
    """Whether a position shows enough of a deal to be taken for a game of it.

    Play never reorders the stock or the face-down cards, so either gives a deal away, as do the
    cards dealt face up. Suits may be swapped and columns moved. Each of the three is judged
    alone: if their evidence were added, known cards could be used to test a guess at a hidden one.
    """
    start = Position.start(deal)
    for suits in permutations(SUITS):
        swap = dict(zip(SUITS, suits, strict=True))
        stock = [Card(card.rank, swap[card.suit]) for card in start.stock]
        piles = [
            tuple(Card(card.rank, swap[card.suit]) for card in hidden + cards)
            for hidden, cards in start.tableau
        ]
        if _is_left_of(position.waste + position.stock, stock) or _lies_as(position, piles):
            return True
    return False


def _is_left_of(talon: Sequence[Card], stock: Sequence[Card]) -> bool:
    rest = iter(stock)
    return len(talon) >= _TELLING and all(card in rest for card in talon)


def _lies_as(position: Position, piles: Sequence[tuple[Card, ...]]) -> bool:
    unmoved = sum(
        len(hidden)
        for hidden, _ in position.tableau
        if any(pile[:-1][: len(hidden)] == hidden for pile in piles)
    )
    tops = {(len(hidden), cards[0]) for hidden, cards in position.tableau if cards}
    # Six, since the first column's one card may have been played.
    is_same_face = all((len(pile) - 1, pile[-1]) in tops for pile in piles[1:])
    return unmoved >= _TELLING or is_same_face
