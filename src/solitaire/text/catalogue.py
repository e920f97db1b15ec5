"""The English for each id: `english/<the id's first part>.toml`."""

import tomllib
from functools import cache
from importlib.resources import files

# A sentence with {placeholders}, or its forms `one` and `other`, chosen by the argument `count`.
Entry = str | dict[str, str]


@cache
def area(name: str) -> dict[str, Entry]:
    """One file's entries, by the rest of their ids."""
    return tomllib.loads((files(__package__) / "english" / f"{name}.toml").read_text("utf-8"))


def pattern(message_id: str, count: object = None) -> str:
    name, _, key = message_id.partition(".")
    entry = area(name)[key]
    return entry if isinstance(entry, str) else entry["one" if count == 1 else "other"]
