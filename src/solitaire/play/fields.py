"""Reading a request's JSON, with a sentence that names whichever field is wrong."""

import json
import re
from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import Any, TypeVar

from solitaire.play.errors import RefusedError, UnreadableError
from solitaire.text import Message

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_KINDS = {bool: "field.not_boolean", int: "field.not_whole", str: "field.not_text"}
_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


class Fields:
    """A JSON object. A field that is null reads as one that was left out."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise RefusedError(Message("field.not_an_object"))
        self._data: dict[str, Any] = data

    @staticmethod
    def parse(body: bytes | str) -> "Fields":
        try:
            return Fields(json.loads(body) if body else None)
        except (ValueError, RecursionError):
            raise UnreadableError(Message("field.not_json")) from None

    def raw(self, name: str) -> Any:
        return self._data.get(name)

    def optional(self, name: str, kind: type[T]) -> T | None:
        value = self._data.get(name)
        # To Python, True is a whole number.
        if value is not None and type(value) is not kind:
            raise RefusedError(Message(_KINDS.get(kind, "field.not_object"), name=name))
        return value

    def required(self, name: str, kind: type[T]) -> T:
        value = self.optional(name, kind)
        if value is None:
            raise RefusedError(Message("field.missing", name=name))
        return value

    def flag(self, name: str) -> bool:
        return bool(self.optional(name, bool))

    def count(self, name: str, most: int | None = None) -> int | None:
        value = self.optional(name, int)
        if value is not None and value < 0:
            raise RefusedError(Message("field.negative", name=name))
        if value is not None and most is not None and value > most:
            raise RefusedError(Message("field.too_large", name=name, most=most))
        return value

    def choice(self, name: str, kind: type[E]) -> E | None:
        value = self._data.get(name)
        if value is not None and value not in tuple(kind):
            raise RefusedError(not_among(name, kind))
        return None if value is None else kind(value)

    def day(self, name: str) -> date | None:
        text = self.optional(name, str)
        return None if text is None else _date(text, Message("field.not_a_day", name=name))

    def month(self, name: str) -> date | None:
        """Its first day."""
        text = self.optional(name, str)
        return (
            None if text is None else _date(f"{text}-01", Message("field.not_a_month", name=name))
        )


def _date(text: str, refusal: Message) -> date:
    try:
        return date.fromisoformat(text if _DAY.fullmatch(text) else "")
    except ValueError:
        raise RefusedError(refusal) from None


def not_among(name: str, values: Iterable[str]) -> Message:
    *others, last = (f"'{value}'" for value in values)
    return Message("field.not_among", name=name, others=", ".join(others), last=last)
