"""A sentence that has not been put into words yet."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from solitaire.text import catalogue

Argument: TypeAlias = "int | str | Message | tuple[Argument, ...]"


@dataclass(frozen=True, slots=True, init=False)
class Message:
    """`str` gives its English. A tuple among the arguments reads as a list: "a, b and c".

    In a catalogue, `{card:capital}` starts an argument with a capital letter.
    """

    id: str
    arguments: Mapping[str, Argument]

    def __init__(self, id: str, /, **arguments: Argument) -> None:
        object.__setattr__(self, "id", id)
        object.__setattr__(self, "arguments", arguments)

    def as_data(self) -> dict[str, Any]:
        """Ready for JSON."""
        return {"id": self.id, "arguments": {k: _to_data(v) for k, v in self.arguments.items()}}

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Message":
        return Message(data["id"], **{k: _from_data(v) for k, v in data["arguments"].items()})

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.arguments.items())))

    def __str__(self) -> str:
        values = {k: _listed(v) if isinstance(v, tuple) else v for k, v in self.arguments.items()}
        return catalogue.pattern(self.id, values.get("count")).format_map(values)

    def __format__(self, style: str) -> str:
        text = str(self)
        return text[:1].upper() + text[1:] if style == "capital" else format(text, style)


class PlayerError(Exception):
    """An error fit to show a player. Its `args` hold the English, and `message` the rest."""

    def __init__(self, *args: object) -> None:
        first = args[0] if args else ""
        is_message = isinstance(first, Message)
        super().__init__(*((str(first), *args[1:]) if is_message else args))
        self.message = (
            first if isinstance(first, Message) else Message("text.as_is", text=f"{first}")
        )


def _listed(items: tuple[Argument, ...]) -> Argument:
    if len(items) < 2:
        return items[0] if items else ""
    *others, last = items
    head = others[0]
    for item in others[1:]:
        head = Message("text.list", head=head, next=item)
    return Message("text.list_end", head=head, last=last)


def _to_data(value: Argument) -> Any:
    if isinstance(value, tuple):
        return [_to_data(item) for item in value]
    return value.as_data() if isinstance(value, Message) else value


def _from_data(value: Any) -> Argument:
    if isinstance(value, list):
        return tuple(map(_from_data, value))
    return Message.from_data(value) if isinstance(value, dict) else value
