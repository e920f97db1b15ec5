"""A state that keeps all that the number of moves depends on, and what a step costs there.

Beside a plain state it has the waste's size, and which twin each loose card lies on. No shortest
win is lost by keeping to steps:

- A draw can wait until a card is taken from the waste, and is charged to that step.
- A hop from one twin to the other matters only when the uncovered twin goes home. It can wait until
  then, and is charged to that step.
- If both twins are free to be built on, the choice too can wait until one of them goes home.
- A safe card that is uncovered in a column goes home at once. Whatever a line would build on it can
  go home instead, by a move which that card had to make anyway. At draw 1 the same holds for the
  waste's top card, since fewer cards in the stock never need more draws.
"""

from solitaire.kernels import Words, helper
from solitaire.solver.kernels.masks import (
    EVEN,
    KINGS,
    ODD,
    count,
    either,
    lowest,
    next_home,
    safe_cards,
    twins,
)
from solitaire.solver.kernels.state import (
    ANCHORS,
    BOTTOM_KINGS,
    CARD,
    DRAW,
    FACE_UP,
    HOME,
    HOMEWARD,
    LATER,
    NEAR,
    ON_ODD_AT_START,
    START,
    STATE,
    STOCK,
    WASTE_SIZE,
    copy_state,
    legal_steps,
    play,
    reachable,
)

# A row is a state and then these.
WASTE = STATE  # its size
CROSSED = STATE + 1  # the pairs of twins whose odd card lies, or would lie, on an even one
UNDECIDED = STATE + 2  # the pairs that may lie either way round
MOVES = STATE + 3  # made so far
RECYCLES = STATE + 4  # made so far
ROW = STATE + 5


@helper
def first_row(layout: Words, rows: Words) -> None:
    copy_state(layout, START, rows, 0)
    rows[CROSSED] = either(_loose(rows, 0) & (layout[ON_ODD_AT_START] ^ ODD))
    rows[WASTE], rows[UNDECIDED], rows[MOVES], rows[RECYCLES] = layout[WASTE_SIZE], 0, 0, 0


@helper
def copy_row(source: Words, at: int, target: Words, to: int) -> None:
    copy_state(source, at, target, to)
    for field in range(STATE, ROW):
        target[to + field] = source[at + field]


@helper
def lie_of_runs(rows: Words, at: int) -> int:
    """Which twin each loose card lies on, in 48 bits."""
    return rows[at + CROSSED] & EVEN | rows[at + UNDECIDED] & ODD


@helper
def covered(rows: Words, at: int) -> int:
    """The cards that are known to have a loose card on them."""
    loose, crossed = _loose(rows, at) & ~rows[at + UNDECIDED], rows[at + CROSSED]
    return (loose & ~crossed | twins(loose & crossed)) << 4


@helper
def useful_steps(layout: Words, rows: Words, at: int) -> tuple[int, int]:
    """As `legal_steps`, less those that would only have to be taken back."""
    to_column, to_home = legal_steps(rows, at, reachable(layout, rows, at))
    home = rows[at + HOME]
    idle = safe_cards(home) & (home | next_home(home)) | layout[BOTTOM_KINGS] & rows[at + ANCHORS]
    return to_column & ~idle, to_home


@helper
def forced_step(layout: Words, rows: Words, at: int) -> int:
    """A step home that some shortest win begins with, or 0."""
    safe = safe_cards(rows[at + HOME]) & next_home(rows[at + HOME])
    free = safe & rows[at + FACE_UP] & ~covered(rows, at) & ~(rows[at + UNDECIDED] << 4)
    if free:
        return lowest(free) | HOMEWARD
    waiting = safe & rows[at + STOCK] if layout[DRAW] == 1 else 0
    while waiting:
        card = lowest(waiting)
        if place_of(layout, rows, at, card) == rows[at + WASTE]:
            return card | HOMEWARD
        waiting &= waiting - 1
    return 0


@helper
def place_of(layout: Words, rows: Words, at: int, card: int) -> int:
    """Of a card in the stock, counting from one at the bottom of the waste."""
    return count(rows[at + STOCK] & ~layout[LATER + card])


@helper
def draws_for(layout: Words, cards: int) -> int:
    # A third, rounded up. For so few cards this is exact, and faster than dividing.
    return cards if layout[DRAW] == 1 else (cards + 2) * 43 >> 7


@helper
def draws_to(layout: Words, rows: Words, at: int, card: int) -> int:
    """The draws, with any recycle, that bring a card to the top of the waste."""
    place, waste = place_of(layout, rows, at, card), rows[at + WASTE]
    if rows[at + NEAR] >> card & 1:
        return draws_for(layout, place - waste)
    return draws_for(layout, count(rows[at + STOCK]) - waste) + 1 + draws_for(layout, place)


@helper
def take_step(layout: Words, rows: Words, at: int, step: int) -> None:
    card = step & CARD
    bit, face_up, loose = 1 << card, rows[at + FACE_UP], _loose(rows, at)
    crossed, undecided, moves = rows[at + CROSSED], rows[at + UNDECIDED], 1
    if rows[at + STOCK] & bit:
        moves += draws_to(layout, rows, at, card)
        rows[at + RECYCLES] += ~rows[at + NEAR] >> card & 1
        rows[at + WASTE] = place_of(layout, rows, at, card) - 1
    pair = either(bit)
    if step & HOMEWARD:
        if face_up & bit and loose & pair >> 4:
            # The one card on this pair is left on the other twin.
            moves += covered(rows, at) >> card & 1
            undecided &= ~(pair >> 4)
            crossed = crossed | pair >> 4 if loose & bit >> 4 else crossed & ~(pair >> 4)
    elif not (bit & KINGS or loose & pair):
        parents = face_up >> 4 & pair
        if parents == pair:
            undecided |= pair
        elif parents != bit:
            crossed |= pair
    play(layout, rows, at, step)
    in_use = either(_loose(rows, at))
    rows[at + CROSSED], rows[at + UNDECIDED] = crossed & in_use, undecided & in_use
    rows[at + MOVES] += moves


@helper
def _loose(rows: Words, at: int) -> int:
    return rows[at + FACE_UP] & ~rows[at + ANCHORS] & ~KINGS
