"""A table as plain text."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from solitaire.engine.cards import SUITS, Card
from solitaire.engine.foundations import Heights

Pile = Sequence[Card]


def printed_table(
    tableau: Iterable[tuple[Pile, Pile]], stock: Pile, waste: Pile, foundations: Heights
) -> str:
    """Every card is named; the face-down ones in the columns are in lower case."""
    columns = [
        [*(str(card).lower() for card in hidden), *map(str, cards)] for hidden, cards in tableau
    ]
    return printed_piles(columns, map(str, stock), map(str, waste), foundations)


def printed_piles(
    tableau: Iterable[Iterable[str]],
    stock: Iterable[str],
    waste: Iterable[str],
    foundations: Heights,
) -> str:
    """The same from each card's two letters."""
    tops = [
        str(Card(height, suit)) if height else "--"
        for suit, height in zip(SUITS, foundations, strict=True)
    ]
    columns = [[f"t{number}", *cards] for number, cards in enumerate(tableau, start=1)]
    lines = [
        " ".join(["stock:", *stock]),
        " ".join(["waste:", *waste]),
        " ".join(["foundations:", *tops]),
        *("  ".join(row).rstrip() for row in zip_longest(*columns, fillvalue="  ")),
    ]
    return "\n".join(lines)
