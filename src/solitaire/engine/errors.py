"""What the engine raises. Each message is fit to show a player."""

from solitaire.text import PlayerError

_LONGEST_QUOTE = 24


class NotationError(PlayerError, ValueError):
    """Text that cannot be read as a card, move, deal, record, rule or saved game."""


class IllegalMoveError(PlayerError, ValueError):
    """A readable action that the rules forbid."""


def quoted(text: str) -> str:
    """Somebody's text, cut short and with control characters escaped, for a message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def require(value: object, kind: type, advice: str) -> None:
    """Raise `TypeError` at the door, where it can say what was wanted."""
    if not isinstance(value, kind):
        raise TypeError(f"expected a {kind.__name__}, not {type(value).__name__}; {advice}")
