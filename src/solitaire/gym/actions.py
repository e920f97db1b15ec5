"""Moves as numbers. Trained models depend on these, so a change needs a new version of the id."""

from operator import index
from typing import SupportsIndex

from solitaire.engine import DECK, DRAW, FOUNDATION, Move

TARGETS = FOUNDATION + 1
_CARD_MOVES = [Move(card, target) for card in DECK for target in range(TARGETS)]
MOVES = (*_CARD_MOVES, DRAW, None)
ACTIONS = {move: action for action, move in enumerate(MOVES)}
GIVE_UP = ACTIONS[None]


def action_of(move: Move | str | None) -> int:
    """The number of a move, or `GIVE_UP` for None. Raises `ValueError`."""
    move = Move.parse(move) if isinstance(move, str) else move
    if move not in ACTIONS:
        raise ValueError("expected a Move to a column or the foundations, DRAW or None")
    return ACTIONS[move]


def move_of(action: SupportsIndex) -> Move | None:
    """The move with this number, or None for `GIVE_UP`. Raises `ValueError`."""
    return MOVES[checked(action)]


def checked(action: SupportsIndex) -> int:
    if not 0 <= (number := index(action)) <= GIVE_UP:
        raise ValueError(f"an action is a number from 0 to {GIVE_UP}, not {number}")
    return number
