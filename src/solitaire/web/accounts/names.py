"""What a player may be called, and when two names are one."""

import unicodedata

from django.core.exceptions import ValidationError

from solitaire.text import Message

MAX_LENGTH = 30
MOST_MARKS_A_LETTER = 5
PUNCTUATION = frozenset(" _.-+@'’")
# Letters and marks by category that draw nothing, so could pass one name off as another.
INVISIBLE = frozenset(
    map(
        chr,
        [
            *(0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x3164, 0xFFA0),
            *range(0x180B, 0x1810),
            *range(0xFE00, 0xFE10),
            *range(0xE0100, 0xE01F0),
        ],
    )
)


def name_key(name: str) -> str:
    """The form shared by names that differ only in case or Unicode form."""
    # Phones type a curly apostrophe.
    folded = unicodedata.normalize("NFKD", name).casefold().replace("’", "'")
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", folded).casefold())


def validate_name(name: str) -> None:
    is_legible = any(map(str.isalnum, name)) and "  " not in name and not _piles_up_marks(name)
    if not (is_legible and all(map(_is_allowed, name))):
        raise ValidationError(str(Message("account.name_illegible")), code="invalid")


def _is_allowed(character: str) -> bool:
    if character in INVISIBLE:
        return False
    return character in PUNCTUATION or unicodedata.category(character)[0] in "LMN"


def _piles_up_marks(name: str) -> bool:
    """A tower of accents would spill over its neighbours on a leaderboard."""
    kinds = "".join(unicodedata.category(character)[0] for character in name)
    return "M" * (MOST_MARKS_A_LETTER + 1) in kinds
