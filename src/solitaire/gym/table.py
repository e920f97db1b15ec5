"""One game as bytes that change in place, which is what makes a step quick.

This repeats the engine's rules, since a new `Position` and its legal moves alone cost as much as
a whole step here. tests/gym holds it to the engine, under random rules.
"""

from solitaire.engine import DECK, DRAW, FOUNDATION, SUITS, Deal, Position, Rules
from solitaire.engine.cards import CHILDREN, KING, SUIT_INDEX
from solitaire.engine.position import COLUMNS
from solitaire.engine.scoring import rates_of
from solitaire.gym.actions import ACTIONS, MOVES, TARGETS
from solitaire.gym.observations import UNSEEN, Observation, arrays, codes_of, padded

_DRAW = ACTIONS[DRAW]
# These three go by a card's code. No card has the code 0, which stands for an empty column.
_RANKS = [0, *(card.rank for card in DECK)]
_SUITS = [0, *(SUIT_INDEX[card.suit] for card in DECK)]
_TAKES = [
    codes_of(card for card in DECK if card.rank == KING),
    *(codes_of(CHILDREN[card]) for card in DECK),
]


class Table:
    """It knows every card, and shows only `observation`. `legal` has a 1 for each legal move."""

    def __init__(self, deal: Deal, rules: Rules) -> None:
        position = Position.start(deal, rules.draw, rules.passes)
        self._hidden = [bytearray(codes_of(hidden)) for hidden, _ in position.tableau]
        self._columns = [codes_of(cards) for _, cards in position.tableau]
        self._padded = list(map(padded, map(len, self._hidden), self._columns))
        # Both have their top card first.
        self._stock, self._waste = codes_of(position.stock), b""
        self._heights, self._tops = bytearray(len(SUITS)), bytearray(len(SUITS))
        self._draw, self._recycles_left = position.draw, position.recycles_left
        self._rates, self._recycles = rates_of(rules), 0
        self.score, self.is_won = self._rates.base, False
        self.legal = self._legal()

    def observation(self) -> Observation:
        stock = self._stock if self._recycles else UNSEEN * len(self._stock)
        return arrays(
            self._padded, stock, self._waste, self._heights, self._recycles_left, self.legal
        )

    def play(self, action: int) -> None:
        """Make a move, which must be in `legal`."""
        if action == _DRAW:
            self.score += self._turn_stock()
        else:
            self.score += self._carry(action // TARGETS + 1, action % TARGETS)
        floor = self._rates.floor
        if floor is not None and self.score < floor:
            self.score = floor
        self.legal = self._legal()

    def _turn_stock(self) -> int:
        """Draw or recycle, and give the points for it."""
        if stock := self._stock:
            self._stock, self._waste = stock[self._draw :], stock[: self._draw][::-1] + self._waste
            return 0
        self._stock, self._waste = self._waste[::-1], b""
        self._recycles += 1
        if self._recycles_left is not None:
            self._recycles_left -= 1
        points = self._rates.for_recycles
        return points(self._recycles) - points(self._recycles - 1)

    def _carry(self, card: int, target: int) -> int:
        """Move a card and those on it, and give the points for it."""
        rates, run = self._rates, bytes((card,))
        if self._waste.startswith(run):
            self._waste = self._waste[1:]
            points = 0 if target == FOUNDATION else rates.waste_play
        elif card in self._tops:
            self._set_height(_SUITS[card], _RANKS[card] - 1)
            points = rates.brought_down
        else:
            source = 0
            while card not in self._columns[source]:
                source += 1
            left, _, above = self._columns[source].partition(run)
            run, points = run + above, 0
            if not left and self._hidden[source]:
                left, points = bytes((self._hidden[source].pop(),)), rates.turned_up
            self._set_column(source, left)
        if target != FOUNDATION:
            self._set_column(target, self._columns[target] + run)
            return points
        self._set_height(_SUITS[card], _RANKS[card])
        self.is_won = sum(self._heights) == len(DECK)
        return points + rates.home

    def _set_column(self, index: int, cards: bytes) -> None:
        self._columns[index] = cards
        self._padded[index] = padded(len(self._hidden[index]), cards)

    def _set_height(self, suit: int, height: int) -> None:
        self._heights[suit] = height
        self._tops[suit] = KING * suit + height if height else 0

    def _legal(self) -> bytearray:
        legal = bytearray(len(MOVES))
        if self.is_won:
            return legal
        columns, waste, heights = self._columns, self._waste, self._heights
        legal[_DRAW] = bool(self._stock or (waste and self._recycles_left != 0))
        liftable = b"".join(columns) + waste[:1] + self._tops
        for index, cards in enumerate((*columns, waste[:1])):
            end = cards[-1] if cards else 0
            if heights[_SUITS[end]] + 1 == _RANKS[end]:
                legal[(end - 1) * TARGETS + FOUNDATION] = 1
            if index < COLUMNS:
                for card in _TAKES[end]:
                    if card in liftable:
                        legal[(card - 1) * TARGETS + index] = 1
        return legal
