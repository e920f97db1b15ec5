"""Phrases in English, and the gettext catalogues in `locale/` that translate them."""

import gettext
import io
import re
import string
import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from solitaire.text.languages import ENGLISH, PSEUDO, Language

_CONTEXT = re.compile(r"(?:\[([\w ]+)\])?(.*)", re.DOTALL)
_NOT_WORDS = re.compile(r"(\{[^}]*\}|<[^>]*>)")
_DISGUISE = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)
_compiled: dict[Language, bytes] = {}


class Phrase(NamedTuple):
    """English with {placeholders}: a catalogue's msgctxt, msgid and msgid_plural."""

    context: str
    one: str
    other: str = ""

    @staticmethod
    def of(one: str, other: str = "") -> "Phrase":
        """A word with two meanings names the one that it has: `[verb]Draw`."""
        ((context, text),) = _CONTEXT.findall(one)[:1]
        return Phrase(context, text, other)

    def pattern(self, language: Language, count: object = None) -> str:
        """The form that suits `count`. What has no translation stays in English."""
        words = _translations(language)
        number = abs(count) if isinstance(count, int) else 2
        if self.other and self.context:
            text = words.npgettext(self.context, self.one, self.other, number)
        elif self.other:
            text = words.ngettext(self.one, self.other, number)
        elif self.context:
            text = words.pgettext(self.context, self.one)
        else:
            text = words.gettext(self.one)
        return _disguised(text) if language is PSEUDO else text

    def forms(self, language: Language) -> dict[str, str]:
        """Each plural form, by the name that a browser knows it by."""
        samples = zip(language.plurals, _sample_counts(language), strict=True)
        forms = {name: self.pattern(language, count) for name, count in samples}
        return {"other": forms[language.plurals[-1]]} | forms


@cache
def area(name: str) -> dict[str, Phrase]:
    """The phrases of `english/<name>.toml`, by the rest of their ids."""
    entries = tomllib.loads((files(__package__) / "english" / f"{name}.toml").read_text("utf-8"))
    return {k: Phrase.of(v) if isinstance(v, str) else Phrase.of(**v) for k, v in entries.items()}


def phrase_for(message_id: str) -> Phrase:
    name, _, key = message_id.partition(".")
    return area(name)[key]


def use(language: Language, compiled: bytes) -> None:
    """Take a language's catalogue as a .mo file, before it is first spoken. A device does."""
    _compiled[language] = compiled


@cache
def _translations(language: Language) -> gettext.NullTranslations:
    if language in (ENGLISH, PSEUDO):
        return gettext.NullTranslations()
    if language in _compiled:
        return gettext.GNUTranslations(io.BytesIO(_compiled[language]))
    # Only here, so that the engine needs nothing but the standard library.
    import polib

    source = (files(__package__) / "locale" / f"{language.code}.po").read_text("utf-8")
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(source).to_binary()))


@cache
def _sample_counts(language: Language) -> list[int]:
    """A count for each of the catalogue's plural forms."""
    form_of = getattr(_translations(language), "plural", lambda count: int(count != 1))
    counts = {form_of(count): count for count in reversed(range(102))}
    return [counts[form] for form in range(len(language.plurals))]


def _disguised(text: str) -> str:
    parts = _NOT_WORDS.split(text)
    return "".join(part if n % 2 else part.translate(_DISGUISE) for n, part in enumerate(parts))
