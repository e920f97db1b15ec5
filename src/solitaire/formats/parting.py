"""A deal whose piles are parted by something other than the ends of lines."""

import re
from itertools import accumulate, pairwise

from solitaire.engine import DECK
from solitaire.engine.typed_text import COLUMN_SIZES, ROW_SIZES, STOCK_SIZE
from solitaire.formats.layout import is_slot

_WORD = re.compile(r"""[^\s,;|/.:"'()\[\]<>{}]+""")
_PLAIN_GAP = re.compile(r"""([)\]>}]*)[\s,;|/."'-]*([(\[<{]*)""")
_MARKS = tuple(map(re.compile, (r"\n\s*\n", *map(re.escape, ",;|/.-]\t "), "  ")))
# How many cards come before the seven piles, and their sizes. Rows first are our own order.
_SHAPES = ((0, COLUMN_SIZES), (STOCK_SIZE, COLUMN_SIZES), (STOCK_SIZE, ROW_SIZES))
# Fifty-two cards, however they are spaced, and a few lines about them.
_LONGEST = 4000


def a_pile_to_a_line(text: str) -> str:
    """Rewritten, if one mark stands between all seven columns or rows and inside none of them."""
    if len(text) > _LONGEST:
        return text
    cards = [word for word in _WORD.finditer(text) if is_slot(word[0])]
    if len(cards) != len(DECK):
        return text
    gaps = {n: text[a.end() : b.start()] for n, (a, b) in enumerate(pairwise(cards), start=1)}
    for first, sizes in _SHAPES:
        ends = list(accumulate(sizes, initial=first))
        if _is_parted_at(ends, gaps):
            rest = "".join(_parting(gap, n in ends) + cards[n][0] for n, gap in gaps.items())
            return text[: cards[0].end()] + rest + text[cards[-1].end() :].removeprefix(".")
    return text


def _is_parted_at(ends: list[int], gaps: dict[int, str]) -> bool:
    between, inside = ends[1:-1], range(ends[0] + 1, ends[-1])
    by_stock = gaps[ends[0] or ends[-1]]
    if [n for n in inside if "\n" in gaps[n]] == between:
        return False
    return all(_PLAIN_GAP.fullmatch(gaps[n]) for n in inside) and any(
        [n for n in inside if mark.search(gaps[n])] == between
        for mark in _MARKS
        if mark.search(by_stock) or "\n" in by_stock
    )


def _parting(gap: str, ends_pile: bool) -> str:
    """Brackets stay, since they may mark face-down cards, and so do labels."""
    plain = _PLAIN_GAP.fullmatch(gap)
    return plain[1] + ("\n" if ends_pile else " ") + plain[2] if plain else gap
