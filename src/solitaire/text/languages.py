"""The languages that the game speaks, and which of them it is speaking now."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Language(NamedTuple):
    code: str
    """As in `Accept-Language`, and the name of its catalogue."""
    name: str
    plurals: tuple[str, ...] = ("one", "other")
    """What `Intl.PluralRules` calls the catalogue's plural forms, in their order there."""
    is_right_to_left: bool = False
    borrows: str = ""

    @property
    def locale(self) -> str:
        """Whose dates, numbers and form errors it uses."""
        return self.borrows or self.code


ENGLISH = Language("en", "English")
_ONE_FORM, _SLAVIC = ("other",), ("one", "few", "many")
LANGUAGES = (
    Language("de", "Deutsch"),
    ENGLISH,
    Language("es", "Español"),
    Language("fr", "Français"),
    Language("it", "Italiano"),
    Language("pl", "Polski", _SLAVIC),
    Language("pt-BR", "Português (Brasil)"),
    Language("tr", "Türkçe"),
    Language("ru", "Русский", _SLAVIC),
    Language("ar", "العربية", ("zero", "one", "two", "few", "many", "other"), True),
    Language("ja", "日本語", _ONE_FORM),
    Language("zh-Hans", "简体中文", _ONE_FORM),
    Language("ko", "한국어", _ONE_FORM),
)
# English with no Latin letters, in no picker: whatever can still be read has missed the catalogue.
PSEUDO = Language("pseudo", "Pseudo", borrows="ru")

_BY_CODE = {language.code.lower(): language for language in (*LANGUAGES, PSEUDO)}
_spoken = ContextVar("language", default=ENGLISH)


def find(code: str) -> Language | None:
    return _BY_CODE.get(code.lower())


def spoken() -> Language:
    """English, unless inside `speaking`."""
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)
