"""Other programs' numbered deals: `greenfelt:815`, `kpat:7`, `pysol:24` and Green Felt's links."""

import random
import re
from collections.abc import Callable
from typing import NamedTuple

from solitaire.engine.cards import ACE, KING, Card, Suit
from solitaire.engine.errors import NotationError, quoted
from solitaire.text import Message

_PROGRAM = r"(green ?felt|kpat(?:ience)?|pysol(?:fc)?)"
_NAMED = re.compile(rf"{_PROGRAM}:(.*)", re.IGNORECASE | re.ASCII)
_LINK = re.compile(r"https?://|(www\.)?greenfelt\.net/", re.IGNORECASE)
_GREEN_FELT_LINK = re.compile(
    r"(?:https?://)?(?:www\.)?greenfelt\.net/klondike(3?)/?\?(?:[^#]*&)?game=([^&#]*)(?:[&#].*)?"
)
# PySolFC shows its numbers in groups. A group is all digits, so the 7 of `7H>t3` is not one.
_SPACED = re.compile(
    rf"\b{_PROGRAM} *: *#?((?:ms ?)?[0-9]+(?:(?:[-_.,#]| +)[0-9]+(?![^\s\-_.,#]))*)",
    re.IGNORECASE | re.ASCII,
)
_THOUSANDS = re.compile(r"[0-9]{1,3}([ ,.][0-9]{3})+")
_SEPARATORS = str.maketrans("", "", " #-_.,")
# PySolFC deals its games below this as Microsoft FreeCell does.
_FIRST_OWN_PYSOL_GAME = 32000


class Numbered(NamedTuple):
    program: str
    """`greenfelt`, `kpat` or `pysol`."""
    cards: tuple[Card, ...]
    draw: int | None = None


def is_numbered(word: str) -> bool:
    """Whether a word is meant as another program's number, or as a link."""
    return bool(_NAMED.match(word) or _LINK.match(word))


def closed_up(text: str) -> str:
    """Make each such number one word: `PySol: #1905 4568` becomes `PySol:19054568`."""

    def close_up(found: re.Match[str]) -> str:
        program, number = found[1].replace(" ", ""), found[2]
        if program.lower().startswith("pysol") or _THOUSANDS.fullmatch(number):
            number = number.translate(_SEPARATORS)
        return f"{program}:{number}"

    return _SPACED.sub(close_up, text) if ":" in text else text


def numbered(word: str) -> Numbered:
    """The cards, in our order, of a word that `is_numbered`. Raises `NotationError`."""
    lower = word.lower()
    if link := _GREEN_FELT_LINK.fullmatch(lower):
        return Numbered("greenfelt", _green_felt(link[2]), 3 if link[1] else None)
    named = _NAMED.fullmatch(lower)
    if named is None:
        raise NotationError(Message("deal.bad_link", text=quoted(word)))
    if named[1].startswith("green"):
        return Numbered("greenfelt", _green_felt(named[2]))
    if named[1].startswith("kpat"):
        return Numbered("kpat", _freecell(_number(named[2], "KPatience", 1, 2**31 - 1)))
    return Numbered("pysol", _pysol(named[2]))


def _number(text: str, program: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,30}", text) and least <= int(text) <= most):
        raise NotationError(
            Message(
                "deal.bad_foreign_number",
                text=quoted(text),
                program=program,
                least=least,
                most=str(most),
            )
        )
    return int(text)


def _by_suit(suits: str) -> list[Card]:
    return [Card(rank, Suit(suit)) for suit in suits for rank in range(ACE, KING + 1)]


def _shuffled(cards: list[Card], pick: Callable[[int], int]) -> tuple[Card, ...]:
    """Fisher and Yates's shuffle, dealt from the end. `pick(n)` chooses one of n places."""
    for last in range(len(cards) - 1, 0, -1):
        other = pick(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(reversed(cards))


def _green_felt(text: str) -> tuple[Card, ...]:
    cards, state = _by_suit("CDHS"), _number(text, "Green Felt", 0, 2**32 - 1)
    for place in [*range(len(cards))] * 7:
        state = 16807 * state % (2**31 - 1)
        other = state % len(cards)
        cards[place], cards[other] = cards[other], cards[place]
    return tuple(reversed(cards))


def _freecell(number: int) -> tuple[Card, ...]:
    """Microsoft FreeCell's shuffle, with its two later ranges of numbers."""
    state = number % 2**32

    def pick(places: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**33
        if number >= 2**32:
            return ((state >> 16) % 2**16 + 1) % places
        return ((state >> 16) % 2**15 + (2**15 if number >= 2**31 else 0)) % places

    return _shuffled(sorted(_by_suit("CDHS")), pick)


def _pysol(text: str) -> tuple[Card, ...]:
    if text.startswith("ms"):
        cards = _freecell(_number(text[2:], "PySolFC ms", 1, 2**33 - 1))
    elif (number := _number(text, "PySolFC", 1, 10**20)) < _FIRST_OWN_PYSOL_GAME:
        cards = _freecell(number)
    else:
        generator = random.Random(number)
        cards = _shuffled(_by_suit("CSHD"), lambda places: int(generator.random() * places))
    # PySolFC deals from the right, and all the face-down cards before any face-up one.
    places = [(row, column) for row in range(6) for column in range(6, row, -1)]
    places += [(column, column) for column in range(6, -1, -1)]
    dealt = sorted(zip(places, cards, strict=False))
    return (*(card for _, card in dealt), *cards[len(places) :])
