"""The 156 digits of Klondike-Solver and MinimalKlondike, and Klondike-Solver's files of deals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from solitaire.engine import DECK, SUITS, Deal, NotationError
from solitaire.engine.deals import names_a_deal
from solitaire.engine.errors import quoted
from solitaire.engine.records import Fault, words_of_line
from solitaire.formats import printed, pysol
from solitaire.formats.layout import is_slot
from solitaire.formats.reading import Form, Order, Reading, note, refusal

_CARDS = {f"{card.rank:02}{SUITS.index(card.suit) + 1}": card for card in DECK}
_DIGITS_OF = {card: digits for digits, card in _CARDS.items()}
_LENGTH = 3 * len(DECK)
_FILLER = str.maketrans("", "", " \t,;\"'“”‘’`")
# Longer than any number or code of ours. A command line may be pasted round it.
_LONG_RUN = re.compile(r"[0-9]{60,}")
_DRAW_FLAG = re.compile(r"(?<!\S)[/-](?:dc|draw|d) +([13])\b", re.IGNORECASE)
_GAME = re.compile(r"\s*game:? *[0-9]+\s*", re.IGNORECASE)
_FOUNDATIONS = re.compile(r"\s*foundations:", re.IGNORECASE)
# So many cards in a row are no accident, even on lines as short as deal numbers.
_TELLING = 8


@dataclass
class _Entry:
    kind: str
    line: int
    text: str
    draw: int | None = None


def digits_in(line: str) -> str:
    """The digits of a line that holds nothing else but quotes and separators."""
    digits = line.partition("#")[0].translate(_FILLER).strip()
    return digits if digits.isascii() and digits.isdecimal() else ""


def may_begin(digits: str) -> bool:
    """Whether a deal's digits could start so."""
    cards = [digits[start : start + 3] for start in range(0, min(len(digits), 3 * _TELLING), 3)]
    is_each_a_card = all(any(key.startswith(card) for key in _CARDS) for card in cards)
    return is_each_a_card and len(set(cards)) == len(cards)


def recognises(text: str) -> bool:
    lines = [line for raw in text.split("\n") if (line := raw.partition("#")[0].strip())]
    digits = "".join(islice(filter(None, map(digits_in, lines)), _LENGTH))
    return (
        (len(digits) > _LENGTH // 2 and may_begin(digits))
        or any(_LONG_RUN.search(line) for line in lines[:_TELLING])
        or len(pysol.TALON.findall(text)) > 1
        or (any(map(_GAME.fullmatch, lines)) and pysol.recognises(text))
        or (bool(lines) and all(map(_GAME.fullmatch, lines)))
    )


def read_all(text: str, order: Order) -> Iterator[Reading | Fault]:
    entries = list(_entries(text))
    # Beside its digits, a printed board says nothing more.
    has_board = printed.is_board(text) and any(entry.kind == "digits" for entry in entries)
    skipped = [e.line for e in entries if e.kind == "prose" or (e.kind == "stray" and has_board)]
    for entry in entries:
        if entry.kind == "prose" or (entry.kind == "stray" and has_board):
            continue
        try:
            yield replace(_reading(entry, order), line=entry.line).skipping(skipped)
        except NotationError as error:
            yield Fault(entry.line, error.message)


def _entries(text: str) -> Iterator[_Entry]:
    held: _Entry | None = None
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.partition("#")[0].strip():
            continue
        entry = _entry(number, line)
        if held and _goes_on(held, entry):
            held.text += entry.text
            continue
        if held:
            yield held
        held = entry
    if held:
        yield held


def _entry(number: int, line: str) -> _Entry:
    if digits := digits_in(line):
        return _Entry("digits", number, digits)
    if run := _LONG_RUN.search(line.partition("#")[0]):
        flag = _DRAW_FLAG.search(line)
        return _Entry("digits", number, run[0], int(flag[1]) if flag else None)
    if _GAME.fullmatch(line.partition("#")[0]):
        return _Entry("game", number, line)
    if pysol.TALON.match(line) or _FOUNDATIONS.match(line):
        return _Entry("layout", number, line + "\n")
    words = words_of_line(re.sub(r"[<>:+]", " ", line))
    is_stray = any(map(is_slot, words)) or any(map(names_a_deal, words_of_line(line)[:1]))
    return _Entry("stray" if is_stray else "prose", number, line + "\n")


def _goes_on(held: _Entry, entry: _Entry) -> bool:
    if held.kind == entry.kind == "digits":
        # A deal that lacks a digit or two must not swallow the next.
        return len(held.text) < _LENGTH and len(held.text + entry.text) < _LENGTH * 5 // 4
    if held.kind == "layout" and held.text.count("\n") < _LENGTH:
        return entry.kind == "stray" or (entry.kind == "layout" and not pysol.recognises(held.text))
    return held.kind == entry.kind == "stray" and len(held.text) < _LENGTH * _LENGTH


def _reading(entry: _Entry, order: Order) -> Reading:
    if entry.kind == "layout":
        return pysol.read(entry.text, order)
    if entry.kind == "game":
        raise refusal("shootme_game")
    if entry.kind == "stray":
        raise refusal("shootme_stray")
    if len(entry.text) != _LENGTH:
        raise refusal("shootme_length", size=len(entry.text))
    cards = []
    for place in range(len(DECK)):
        digits = entry.text[3 * place : 3 * place + 3]
        if digits not in _CARDS:
            raise refusal("shootme_card", number=place + 1, text=quoted(digits))
        cards.append(_CARDS[digits])
    notes = [note("read_shootme"), *([note("draw_stated", draw=entry.draw)] if entry.draw else [])]
    return Reading(Form.SHOOTME, Deal(tuple(cards)), tuple(notes), draw=entry.draw)


def write(deal: Deal) -> str:
    return "".join(map(_DIGITS_OF.__getitem__, deal.cards))
