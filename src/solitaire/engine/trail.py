"""A line of play packed as text, three characters a step.

Each step holds enough to be taken back, so undo needs no earlier positions, and a stored game
is opened without reading its history. This is a stored format: never change what it means.
"""

import string
from dataclasses import replace
from typing import NamedTuple

from solitaire.engine.cards import DECK, Card
from solitaire.engine.moves import DRAW, FOUNDATION, WASTE, Move
from solitaire.engine.position import Column, Position, carried, source_of, turns_up

STEP_LENGTH = 3
CARD_LETTER = dict(zip(DECK, string.ascii_letters, strict=True))
LETTER_CARD = {letter: card for card, letter in CARD_LETTER.items()}
_DRAW_MARK = "-"
_SOURCES = "1234567^~"
# A target (0 to 7), plus 8 if a card was turned up, plus 16 if the move was automatic.
_OUTCOMES = string.ascii_letters[:32]
_TURNED_UP, _AUTOMATIC = 8, 16
_TURNING_UP = bytes(ord(mark) for n, mark in enumerate(_OUTCOMES) if n & _TURNED_UP)


class Step(NamedTuple):
    move: Move
    source: int = WASTE
    drawn: int = 0
    """For a draw, the cards it turned: none for a recycle."""
    turned_up: bool = False
    auto: bool = False

    @staticmethod
    def of(position: Position, move: Move, auto: bool) -> "Step":
        """The step that a legal move makes from this position."""
        source = None if move.card is None else source_of(position, move.card)
        if move.card is None or source is None:
            return Step(DRAW, drawn=min(position.draw, len(position.stock)))
        return Step(move, source, turned_up=turns_up(position, move.card, source), auto=auto)

    @property
    def is_recycle(self) -> bool:
        return self.move.card is None and not self.drawn

    @property
    def is_waste_play(self) -> bool:
        return self.source == WASTE and self.move.target < FOUNDATION

    def packed(self) -> str:
        if self.move.card is None:
            return f"{_DRAW_MARK}{self.drawn}{_DRAW_MARK}"
        outcome = self.move.target + _TURNED_UP * self.turned_up + _AUTOMATIC * self.auto
        return CARD_LETTER[self.move.card] + _SOURCES[self.source] + _OUTCOMES[outcome]

    def taken_back(self, position: Position) -> Position:
        """The position before this step, given the one after it."""
        if self.move.card is not None:
            if self.turned_up:
                tableau = list(position.tableau)
                hidden, cards = tableau[self.source]
                tableau[self.source] = Column(hidden + cards, ())
                position = replace(position, tableau=tuple(tableau))
            return carried(position, self.move.card, self.move.target, self.source)
        if self.drawn:
            waste, packet = position.waste[: -self.drawn], position.waste[-self.drawn :]
            return replace(position, stock=packet + position.stock, waste=waste)
        left = None if position.recycles_left is None else position.recycles_left + 1
        return replace(position, stock=(), waste=position.stock, recycles_left=left)


def step_at(trail: str, index: int) -> Step:
    card, source, last = tuple(trail[index * STEP_LENGTH : (index + 1) * STEP_LENGTH])
    if card == _DRAW_MARK:
        return Step(DRAW, drawn=int(source))
    outcome = _OUTCOMES.index(last)
    return Step(
        Move(LETTER_CARD[card], outcome % _TURNED_UP),
        _SOURCES.index(source),
        turned_up=bool(outcome & _TURNED_UP),
        auto=bool(outcome & _AUTOMATIC),
    )


def count_taken_down(trail: str, steps: int) -> int:
    """How many of the first steps brought a card down from its foundation."""
    return trail.count(_SOURCES[FOUNDATION], 0, steps * STEP_LENGTH)


def count_turned_up(trail: str, steps: int) -> int:
    outcomes = trail[STEP_LENGTH - 1 : steps * STEP_LENGTH : STEP_LENGTH].encode()
    return len(outcomes) - len(outcomes.translate(None, _TURNING_UP))


def was_taken_down(trail: str, steps: int, card: Card) -> bool:
    """Whether any of the first steps brought this card down from its foundation."""
    return trail.find(CARD_LETTER[card] + _SOURCES[FOUNDATION], 0, steps * STEP_LENGTH) >= 0
