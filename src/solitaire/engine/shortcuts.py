"""Moves that take no thought, so that a table may make them for the player."""

from collections.abc import Iterable
from typing import NamedTuple

from solitaire.engine.cards import KING, PARENTS, Card
from solitaire.engine.foundations import goes_home, is_safe, top_cards
from solitaire.engine.moves import DRAW, FOUNDATION, Move
from solitaire.engine.position import Position


def _uncovered(position: Position) -> list[Card]:
    return [
        *position.waste[-1:],
        *(column.cards[-1] for column in position.tableau if column.cards),
    ]


def safe_moves(position: Position) -> list[Move]:
    """Moves home that can never cost the game, lowest card first."""
    heights = position.foundations
    # At draw 3, taking a card from the waste regroups the next pass.
    kept = position.waste[-1:] if position.draw > 1 else ()
    return [
        Move(card, FOUNDATION)
        for card in sorted(c for c in _uncovered(position) if goes_home(c, heights))
        if is_safe(card, heights) and card not in kept
    ]


def obvious_moves(position: Position, legal: Iterable[Move]) -> dict[Card, Move]:
    """The move to make with each card that leaves the player no real choice."""
    options: dict[Card, list[Move]] = {}
    for move in legal:
        if move.card is not None:
            options.setdefault(move.card, []).append(move)
    for card in top_cards(position.foundations):
        options.pop(card, None)
    for hidden, cards in position.tableau:
        if cards and not hidden and cards[0].rank == KING and cards[0] in options:
            options[cards[0]] = [m for m in options[cards[0]] if m.target == FOUNDATION]
    # The move home is listed first. Two columns that take the same card are as good as each other.
    return {
        card: moves[0]
        for card, moves in options.items()
        if moves
        and (
            moves[0].target != FOUNDATION or len(moves) == 1 or is_safe(card, position.foundations)
        )
    }


def finishing_moves(position: Position) -> tuple[Move, ...]:
    """The draws and moves home that win without a recycle, or none if they do not."""
    if any(column.hidden for column in position.tableau):
        return ()
    moves = []
    # Within one pass a move home never spoils another, so the greedy order is the best.
    while not position.is_won:
        home = _next_home(position)
        if not home and not position.stock:
            return ()
        moves.append(home or DRAW)
        position = position.play(moves[-1])
    return tuple(moves)


class Ending(NamedTuple):
    """Moves that win, and how many of them are recycles."""

    moves: tuple[Move, ...]
    recycles: int


def ending(position: Position) -> Ending | None:
    """A plain way to win with every column face up, recycling the waste if it must."""
    if position.is_won or any(column.hidden for column in position.tableau):
        return None
    if moves := finishing_moves(position):
        return Ending(moves, 0)
    # Building saves passes, but at draw 3 it regroups the stock, which can turn out worse.
    return _played_out(position, builds=True) or _played_out(position, builds=False)


def _played_out(position: Position, *, builds: bool) -> Ending | None:
    moves: list[Move] = []
    recycles, has_progressed = 0, True
    while not position.is_won:
        move = _next_home(position) or (builds and _from_waste(position)) or DRAW
        if move.card is not None:
            has_progressed = True
        elif not position.stock:
            if not has_progressed or not position.waste or position.recycles_left == 0:
                return None
            recycles, has_progressed = recycles + 1, False
        moves.append(move)
        position = position.play(move)
    return Ending(tuple(moves), recycles)


def _next_home(position: Position) -> Move | None:
    ready = [card for card in _uncovered(position) if goes_home(card, position.foundations)]
    return Move(min(ready), FOUNDATION) if ready else None


def _from_waste(position: Position) -> Move | None:
    for card in position.waste[-1:]:
        for index, (_, cards) in enumerate(position.tableau):
            if cards[-1] in PARENTS[card] if cards else card.rank == KING:
                return Move(card, index)
    return None
