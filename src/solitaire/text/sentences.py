"""Filling in a pattern's placeholders. `static/js/common/say.js` does the same for the page.

A translation may list a word's other forms after it, `der Bube | acc: den Buben`, and a pattern
then asks for one: `{card:acc}`. `{card:capital}` starts it with a capital letter.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from solitaire.text.languages import Language

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]*))?\}")
OTHER_FORM = re.compile(r" \| (\w+): ")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


class Word(NamedTuple):
    """Our own text, already filled in, with its forms by name. The plain one has none."""

    forms: Mapping[str, str]

    def __str__(self) -> str:
        return self.forms[""]


def filled(pattern: str, values: Mapping[str, object], language: Language) -> Word:
    plain, *others = OTHER_FORM.split(pattern)
    forms = {"": plain} | dict(zip(others[::2], others[1::2], strict=True))

    def fill(placeholder: re.Match[str]) -> str:
        return _written(values[placeholder[1]], placeholder[2] or "", language)

    return Word({name: PLACEHOLDER.sub(fill, form) for name, form in forms.items()})


def capitalised(text: str, language: Language) -> str:
    first = "İ" if language.code == "tr" and text.startswith("i") else text[:1].upper()
    return first + text[1:]


def _written(value: object, style: str, language: Language) -> str:
    if isinstance(value, Word):
        styles = style.split(":")
        text = value.forms.get(styles[0], str(value))
        return capitalised(text, language) if "capital" in styles else text
    text = format(value, style if isinstance(value, int | float) else "")
    # A name or a signed number would otherwise be rearranged by the sentence around it.
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if language.is_right_to_left else text
