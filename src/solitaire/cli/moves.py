"""A line of moves, as `solve` and `advise` print it."""

from collections.abc import Collection, Iterator, Sequence

from solitaire.engine import DRAW, Card, Move, Position
from solitaire.formats.blanks import explain_with_blanks


def moves_in_words(
    position: Position, moves: Sequence[Move], unknown: Collection[Card] = ()
) -> Iterator[str]:
    """A numbered line for each move, but one for a run of draws."""
    draws = 0
    for number, move in enumerate(moves, start=1):
        if move == DRAW and position.stock:
            draws += 1
        else:
            if draws:
                yield _drawing(number - draws, draws, None if move == DRAW else position.waste[-1])
                draws = 0
            yield f"{number:>4}. {move!s:<6} {explain_with_blanks(position, move, unknown)}"
        position = position.play(move)
    if draws:
        yield _drawing(len(moves) + 1 - draws, draws, None)


def _drawing(number: int, draws: int, wanted: Card | None) -> str:
    times = {1: "once", 2: "twice"}.get(draws, f"{draws} times")
    until = f", up to the {wanted.name}" if wanted else ""
    return f"{number:>4}. {DRAW!s:<6} Draw {times}{until}."
