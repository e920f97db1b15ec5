"""The page's types, derived from the typed dicts that the server answers with.

`python -m tests.play.page_types` writes the file; a test fails while it is out of date.
"""

import json
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import solitaire
from solitaire.app.routes import ROUTES
from solitaire.play.orders import DealRequest
from solitaire.play.view import DealtView, RoundView, Watched
from solitaire.web.api.openapi import answers_of

FILE = Path(solitaire.__file__).parent / "site" / "static" / "js" / "common" / "types.js"
HEADING = """\
// The shapes that the server sends; see docs/programmers/http.md. Nothing loads this file.
// It is written from the Python definitions, by: python -m tests.play.page_types
"""
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
NAMES = {"HintView": "Hint", "RulesData": "Rules", "ColumnData": "Column"}
NAMES |= {f"{name}View": name for name in ("Review", "Mistake", "Par", "Judgement", "Counts")}
NAMES |= {"RoundView": "View"}


def written(kind, wanted):
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return " | ".join(written(part, wanted) for part in parts)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin is list:
        item = written(parts[0], wanted)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {written(parts[1], wanted)}>"
    if is_typeddict(kind):
        wanted += [] if kind in wanted else [kind]
        return NAMES.get(kind.__name__, kind.__name__)
    return " | ".join(map(json.dumps, kind)) if issubclass(kind, Enum) else SIMPLE[kind]


def typedef(shape, wanted):
    fields = get_type_hints(shape)
    if shape is RoundView:
        fields = get_type_hints(DealtView)
    lines = [f"@typedef {{object}} {written(shape, wanted)}"]
    for name, kind in fields.items():
        # A page sends whatever its controls hold, and the server judges it.
        text = written(str | None if shape is DealRequest and name in LOOSE else kind, wanted)
        lines.append(f"@property {{{text}}} {name if name in shape.__required_keys__ else [name]}")
    return "/**\n" + "".join(f" * {line}\n" for line in lines).replace("'", "") + " */\n"


LOOSE = ("level", "grade")


def source():
    answers = (shape for route in ROUTES for shape in answers_of(route).values())
    wanted = [DealRequest, *(shape for shape in dict.fromkeys(answers) if shape is not DealtView)]
    wanted.append(Watched)
    return "\n".join([HEADING, *(typedef(shape, wanted) for shape in wanted), "export {};\n"])


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8")
