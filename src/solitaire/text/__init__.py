"""What a player is told, as an id with arguments until the edge turns it into a sentence."""

from solitaire.text.message import Argument, Message, PlayerError

__all__ = ["Argument", "Message", "PlayerError"]
