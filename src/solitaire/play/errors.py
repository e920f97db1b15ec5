"""Why a request changes nothing, and the HTTP status that says so."""

from typing import ClassVar, Generic, NotRequired, TypedDict, TypeVar

from solitaire.engine import NotationError
from solitaire.text import Message, PlayerError

G = TypeVar("G")


class RefusedError(PlayerError):
    """The request is understood, but not allowed. `code` is for programs to tell it by."""

    status: ClassVar[int] = 422

    def __init__(self, message: Message, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code


class UnreadableError(RefusedError):
    status = 400


class NoSuchGameError(RefusedError):
    status = 404

    def __init__(self, message: Message | None = None) -> None:
        super().__init__(message or Message("play.no_such_game"))


class ConflictError(RefusedError, Generic[G]):
    """The request does not fit the state of things; `game` is the one that stands in its way."""

    status = 409

    def __init__(self, message: Message, game: G | None = None, code: str | None = None) -> None:
        super().__init__(message, code)
        self.game = game


class Refusal(TypedDict):
    detail: str
    code: NotRequired[str]


def refusal_of(error: PlayerError) -> tuple[int, Refusal]:
    """The status and body that answer a refusal, the engine's too. A conflict adds its game."""
    message = error.message
    # The engine words these as clauses, to follow a file's name and line.
    if isinstance(error, NotationError):
        is_clause = not message.english().endswith((".", "?"))
        message = Message("play.sentence" if is_clause else "play.capital", clause=message)
    body = Refusal(detail=str(message))
    if not isinstance(error, RefusedError):
        return RefusedError.status, body
    if error.code:
        body["code"] = error.code
    return error.status, body
