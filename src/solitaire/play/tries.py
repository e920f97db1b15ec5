"""Reading a try at one of a review's mistakes."""

from typing import TypedDict

from solitaire.engine import Move
from solitaire.play.errors import RefusedError
from solitaire.play.fields import Fields
from solitaire.text import Message


class TryRequest(TypedDict):
    move: int
    moves: list[str]


def read_try(fields: Fields) -> tuple[int, list[Move]]:
    """The number of the game's move, and the moves to play in its place."""
    number, moves = fields.required("move", int), fields.raw("moves")
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise RefusedError(Message("review.try_not_moves"))
    return number, list(map(Move.parse, moves))
