"""A game being played, wherever it is kept. Time, storage and the coach are passed in."""

from solitaire.play.actions import Action, Command
from solitaire.play.errors import ConflictError, NoSuchGameError, RefusedError
from solitaire.play.round import Outcome, Round
from solitaire.play.standing import Origin, Standing, Status

__all__ = [
    "Action",
    "Command",
    "ConflictError",
    "NoSuchGameError",
    "Origin",
    "Outcome",
    "RefusedError",
    "Round",
    "Standing",
    "Status",
]
