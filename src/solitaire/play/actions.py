"""What a player can ask of a game, and how each is written in the game's log."""

from enum import StrEnum
from typing import NamedTuple, NotRequired, TypedDict

from solitaire.engine import Move, NotationError
from solitaire.play.errors import RefusedError
from solitaire.play.fields import Fields
from solitaire.text import Message

_LONGEST = 64


class Command(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    FINISH = "finish"
    REWIND = "rewind"
    PAUSE = "pause"
    RESUME = "resume"
    QUIT = "quit"
    COLLECT = "collect"


_COMMANDS = {command.value: command for command in Command}


class ActionRequest(TypedDict):
    version: int
    action: str
    auto: NotRequired[bool]
    recycle: NotRequired[bool]
    fair: NotRequired[bool]


class Action(NamedTuple):
    version: int
    """Of the view that the player was looking at."""
    what: Move | Command
    auto: bool = False
    """For a safe move: undo it with the move before."""
    recycle: bool = False
    """For finish: even if that takes recycles."""
    fair: bool = False
    """For hint: from the seen cards alone."""

    @staticmethod
    def read(fields: Fields) -> "Action":
        version, text = fields.required("version", int), fields.required("action", str)
        return Action(version, read_what(text), *map(fields.flag, ("auto", "recycle", "fair")))

    @property
    def entry(self) -> str:
        """The word that stands for it in the log. This is a stored format."""
        if self.auto and isinstance(self.what, Move):
            return f"auto:{self.what}"
        if self.recycle and self.what is Command.FINISH:
            return "finish:recycle"
        return "hint:fair" if self.fair and self.what is Command.HINT else str(self.what)


def read_what(text: str) -> Move | Command:
    if len(text) > _LONGEST:
        raise RefusedError(Message("field.too_long", name="action", most=_LONGEST))
    if command := _COMMANDS.get(text.strip().lower()):
        return command
    try:
        return Move.parse(text)
    except NotationError as error:
        if ">" in text:
            raise
        known = ", ".join(("draw", *Command))
        raise RefusedError(Message("play.unknown_action", known=known)) from error
