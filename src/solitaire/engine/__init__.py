"""The rules of Klondike, as frozen values with no clock and no I/O.

The names in `__all__` are the public interface. The modules behind them are not.
"""

from solitaire.engine.cards import DECK, SUITS, Card, Suit
from solitaire.engine.deals import Deal
from solitaire.engine.errors import IllegalMoveError, NotationError
from solitaire.engine.game import Game
from solitaire.engine.heuristic import suggest
from solitaire.engine.moves import DRAW, FOUNDATION, Move
from solitaire.engine.position import Column, Position
from solitaire.engine.records import BadRecord, Record, read_records
from solitaire.engine.rules import Level, Rules, Scoring
from solitaire.engine.scoring import Breakdown
from solitaire.engine.view import View
from solitaire.engine.wording import describe

__all__ = [
    "DECK",
    "DRAW",
    "FOUNDATION",
    "SUITS",
    "BadRecord",
    "Breakdown",
    "Card",
    "Column",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Level",
    "Move",
    "NotationError",
    "Position",
    "Record",
    "Rules",
    "Scoring",
    "Suit",
    "View",
    "describe",
    "read_records",
    "suggest",
]
