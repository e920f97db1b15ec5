"""Winning lines, and making them the lines that a person would play."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

from solitaire.engine import DRAW, FOUNDATION, Card, IllegalMoveError, Move, Position
from solitaire.engine.foundations import goes_home, is_safe

Line = tuple[Move, ...]


def positions_along(start: Position, moves: Iterable[Move]) -> list[Position]:
    """`start`, then the position after each move."""
    return list(accumulate(moves, Position.play, initial=start))


def is_winning_line(position: Position, line: Iterable[Move]) -> bool:
    try:
        for move in line:
            position = position.play(move)
    except IllegalMoveError:
        return False
    return position.is_won


def plain_cards(position: Position) -> list[Card]:
    """The cards that any player would send home now: aces, and others that nothing can need."""
    heights = position.foundations
    tops = [*position.waste[-1:], *(cards[-1] for _, cards in position.tableau if cards)]
    return sorted(card for card in tops if goes_home(card, heights) and is_safe(card, heights))


def passes_over(position: Position, move: Move) -> bool:
    """Whether there is a plain card, and this move sends none home."""
    plain = plain_cards(position)
    return bool(plain) and not (move.target == FOUNDATION and move.card in plain)


def natural(position: Position, line: Line, find_line: Callable[[Position], Line]) -> Line:
    """A winning line that passes over no plain card, unless it finds no win after taking it.

    `find_line` is asked only when the old line will not do, and gives nothing if it has none.
    """
    moves: list[Move] = []
    kept: set[Card | None] = set()
    while line:
        plain = [card for card in plain_cards(position) if card not in kept]
        if plain and passes_over(position, line[0]):
            move = Move(plain[0], FOUNDATION)
            after = position.play(move)
            rest = _redrawn(after, [m for m in line if m.card != move.card])
            if not rest or len(rest) >= len(line):
                rest = min(filter(None, (rest, find_line(after))), key=len, default=())
            if rest:
                line = (move, *rest)
        # A line may need a card brought down again, and the two moves must not alternate.
        if line[0].target == FOUNDATION:
            kept.add(line[0].card)
        moves.append(line[0])
        position, line = position.play(line[0]), line[1:]
    return tuple(moves)


def _redrawn(position: Position, plays: Sequence[Move]) -> Line:
    """These moves with the fewest draws that reach their cards; nothing if that does not win."""
    moves: list[Move] = []
    gone_early = set()
    try:
        for move in plays:
            if move.card is None or move.card in gone_early:
                continue
            # Going twice through the stock shows every card that can be reached.
            for _ in range(2 * (len(position.stock) + len(position.waste) + 1)):
                if move.card not in position.stock and move.card not in position.waste[:-1]:
                    break
                position = position.play(DRAW)
                moves.append(DRAW)
            if move.target != FOUNDATION and move not in position.legal_moves:
                # Its parent was a safe card, and so it can follow that home.
                gone_early.add(move.card)
                move = Move(move.card, FOUNDATION)
            position = position.play(move)
            moves.append(move)
    except IllegalMoveError:
        return ()
    return tuple(moves) if position.is_won else ()
