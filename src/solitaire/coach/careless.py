"""A careless player, who looks no move ahead. How often it wins says how easy a deal is.

It plays thousands of games for one deal of a rare grade, so it keeps a table of its own: lists
of numbers, a card being four times its rank plus its suit.
"""

from random import Random

from solitaire.engine import DECK, DRAW, FOUNDATION, SUITS, Card, Move, Position

MOST_OVERLOOKED = 0.15

_NUMBER = {card: 4 * card.rank + SUITS.index(card.suit) for card in DECK}
_CARD = {number: card for card, number in _NUMBER.items()}
# A card's kind is its rank and colour. An empty column is a kind of its own, which kings need.
_EMPTY = 0
_KIND = {number: 2 * card.rank + card.is_red for number, card in _CARD.items()}
_NEEDS = {number: _EMPTY if number >= 52 else (kind + 2) ^ 1 for number, kind in _KIND.items()}


def play_carelessly(start: Position, rng: Random) -> tuple[Move, ...] | None:
    """The moves of one game, or None if it is lost."""
    playout = _Playout(start, rng)
    return playout.moves if playout.play() else None


def careless_moves(start: Position, rng: Random) -> tuple[Move, ...]:
    """The moves of one game, won or lost."""
    playout = _Playout(start, rng)
    playout.play()
    return playout.moves


def _numbers(cards: tuple[Card, ...]) -> list[int]:
    return [_NUMBER[card] for card in cards]


class _Playout:
    """Each has its own liking for the four kinds of move, and its own rate of overlooking one."""

    def __init__(self, start: Position, rng: Random) -> None:
        self._start, self._random = start, rng.random
        self._overlooks = rng.uniform(0, MOST_OVERLOOKED)
        self._liking = rng.sample(range(4), 4)
        self._hidden = [_numbers(column.hidden) for column in start.tableau]
        self._runs = [_numbers(column.cards) for column in start.tableau]
        self._ends = [_KIND[run[-1]] if run else _EMPTY for run in self._runs]
        self._stock, self._waste = _numbers(start.stock[::-1]), _numbers(start.waste)
        self._wanted = {4 * (height + 1) + suit for suit, height in enumerate(start.foundations)}
        self._moves: list[tuple[int, int] | None] = []
        self._pass_had_a_move = False

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Move(_CARD[m[0]], m[1]) if m else DRAW for m in self._moves)

    def play(self) -> bool:
        """Whether it wins."""
        kinds = (self._waste_home, self._waste_to_column, self._column_home, self._run_to_column)
        liked = [kinds[index] for index in self._liking]
        stock, waste, recycles = self._stock, self._waste, self._start.recycles_left
        while min(self._wanted) < 56:
            for try_kind in liked:
                if try_kind():
                    break
            else:
                if stock:
                    waste += stock[: -self._start.draw - 1 : -1]
                    del stock[-self._start.draw :]
                elif not self._pass_had_a_move or (waste and recycles == 0):
                    return False
                else:
                    self._pass_had_a_move = False
                    if not waste:
                        continue
                    stock += waste[::-1]
                    waste.clear()
                    recycles = recycles and recycles - 1
                self._moves.append(None)
        return True

    def _waste_home(self) -> bool:
        if self._waste and self._waste[-1] in self._wanted and self._notices():
            self._send_home(self._waste.pop())
            return True
        return False

    def _waste_to_column(self) -> bool:
        if self._waste and _NEEDS[self._waste[-1]] in self._ends and self._notices():
            self._build([self._waste.pop()])
            return True
        return False

    def _column_home(self) -> bool:
        for index, run in enumerate(self._runs):
            if run and run[-1] in self._wanted and self._notices():
                self._send_home(run.pop())
                self._uncover(index)
                return True
        return False

    def _run_to_column(self) -> bool:
        for index, run in enumerate(self._runs):
            fits = run and _NEEDS[run[0]] in self._ends
            if fits and (self._hidden[index] or _NEEDS[run[0]] != _EMPTY) and self._notices():
                self._build(run)
                run.clear()
                self._uncover(index)
                return True
        return False

    def _notices(self) -> bool:
        self._pass_had_a_move = True
        return self._random() >= self._overlooks

    def _send_home(self, card: int) -> None:
        self._wanted ^= {card, card + 4}
        self._moves.append((card, FOUNDATION))

    def _build(self, cards: list[int]) -> None:
        target = self._ends.index(_NEEDS[cards[0]])
        self._runs[target] += cards
        self._ends[target] = _KIND[cards[-1]]
        self._moves.append((cards[0], target))

    def _uncover(self, index: int) -> None:
        run = self._runs[index]
        if not run and self._hidden[index]:
            run.append(self._hidden[index].pop())
        self._ends[index] = _KIND[run[-1]] if run else _EMPTY
