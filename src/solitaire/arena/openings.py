"""`Position.legal_moves` in two parts, so that a draw need not look at the columns again."""

from solitaire.engine import DECK, DRAW, FOUNDATION, Card, Move, Position
from solitaire.engine.cards import CHILDREN, KING
from solitaire.engine.foundations import goes_home

_MOVES = {card: [Move(card, target) for target in range(FOUNDATION + 1)] for card in DECK}
_KINGS = [card for card in DECK if card.rank == KING]
# For each column and the card at its end, or None, the cards that it takes and their moves.
_TAKES = [
    {
        end: [(card, (_MOVES[card][column],)) for card in (CHILDREN[end] if end else _KINGS)]
        for end in (*DECK, None)
    }
    for column in range(FOUNDATION)
]
# Each suit's top card at each height.
_TOPS = [(None, *DECK[start : start + KING]) for start in range(0, len(DECK), KING)]


class Openings:
    """What the columns and foundations allow. It holds until a card moves."""

    __slots__ = ("_on_table", "_to_columns")

    def __init__(self, position: Position) -> None:
        to_columns: dict[Card | None, tuple[Move, ...]] = {}
        for takes, (_, cards) in zip(_TAKES, position.tableau, strict=True):
            for card, move in takes[cards[-1] if cards else None]:
                to_columns[card] = to_columns[card] + move if card in to_columns else move
        moves: list[Move] = []
        heights = position.foundations
        for _, cards in position.tableau:
            for card in cards:
                if card is cards[-1] and goes_home(card, heights):
                    moves.append(_MOVES[card][FOUNDATION])
                if card in to_columns:
                    moves += to_columns[card]
        for tops, height in zip(_TOPS, heights, strict=True):
            if tops[height] in to_columns:
                moves += to_columns[tops[height]]
        self._to_columns, self._on_table = to_columns, () if position.is_won else tuple(moves)

    def legal_moves(self, position: Position) -> tuple[Move, ...]:
        moves = self._on_table
        if position.waste:
            card = position.waste[-1]
            moves = self._to_columns.get(card, ()) + moves
            if goes_home(card, position.foundations):
                moves = (_MOVES[card][FOUNDATION], *moves)
        can_draw = position.stock or (position.waste and position.recycles_left != 0)
        return (DRAW, *moves) if can_draw else moves
