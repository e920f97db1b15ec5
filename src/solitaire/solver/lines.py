"""From the search's steps to moves that the engine has played."""

from collections.abc import Callable, Sequence

from solitaire.engine import DRAW, FOUNDATION, Card, Move, Position
from solitaire.solver.encoding import CARDS, NUMBERS
from solitaire.solver.kernels.state import CARD, HOMEWARD

# Going twice through the stock shows every card that can be reached.
_MOST_DRAWS = 50


def twin_home_later(parents: list[int], coming: Sequence[int]) -> int:
    """Of two twins, build on the one that goes home later, as it may then need no hop."""
    return max(parents, key=lambda parent: [*coming, parent | HOMEWARD].index(parent | HOMEWARD))


def twin_for_no_hop(parents: list[int], coming: Sequence[int]) -> int:
    """Of two twins, build so that the first to go home is uncovered when it does."""
    first, *later = coming
    # The card on the twin that is chosen, and the card on the other.
    built: list[int | None] = [first, None]
    for step in later:
        card = step & CARD
        if step & HOMEWARD and card in parents:
            return card if built[0] is None else card ^ 1
        if card >> 1 == first >> 1:
            if not step & HOMEWARD:
                built[built.index(None)] = card
            elif card in built:
                built[built.index(card)] = None
        if built == [None, None]:
            break
    return parents[0]


def replayed(
    position: Position,
    steps: Sequence[int],
    must_win: bool = True,
    choose: Callable[[list[int], Sequence[int]], int] = twin_home_later,
) -> tuple[Move, ...]:
    """Play steps on the real table, adding the draws and the hops they need."""
    moves, undrawn = [], {*position.stock, *position.waste}
    for index, step in enumerate(steps):
        card = CARDS[step & CARD]
        for _ in range(_MOST_DRAWS if card in undrawn else 0):
            if position.waste and position.waste[-1] == card:
                undrawn.remove(card)
                break
            position = position.play(DRAW)
            moves.append(DRAW)
        if step & HOMEWARD:
            needed = [*_hop_off(position, card), Move(card, FOUNDATION)]
        else:
            columns = _columns_for(position, card)
            parent = choose([*columns], steps[index:]) if len(columns) == 2 else min(columns)
            needed = [Move(card, columns[parent])]
        for move in needed:
            position = position.play(move)
        moves += needed
    if must_win and not position.is_won:
        raise RuntimeError("the solver's line does not win")
    return tuple(moves)


def _hop_off(position: Position, card: Card) -> list[Move]:
    """The move, if one is needed, that takes the run on a card to its twin."""
    for _, cards in position.tableau:
        if card in cards[:-1]:
            child = cards[cards.index(card) + 1]
            return [Move(child, column) for column in _columns_for(position, child).values()]
    return []


def _columns_for(position: Position, card: Card) -> dict[int, int]:
    """Where a card can go, by the number of the card that it would lie on. A king has one place."""
    if card.rank == 13:
        return {-1: [cards for _, cards in position.tableau].index(())}
    ends = {NUMBERS[cards[-1]]: n for n, (_, cards) in enumerate(position.tableau) if cards}
    return {end: n for end, n in ends.items() if end >> 1 == (NUMBERS[card] + 4) >> 1}
