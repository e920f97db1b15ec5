"""A beam search for a short line: of all states so many steps away, only the best few go on.

Unlike the exact search it counts what a player would pay: draws, recycles, and hopping a run to a
twin to uncover a card. It proves nothing by failing.
"""

from solitaire.kernels import Words, helper, routine
from solitaire.kernels.instructions import clear
from solitaire.solver.kernels.choices import pointless_in_columns
from solitaire.solver.kernels.masks import (
    ALL,
    EVEN,
    KINGS,
    ODD,
    and_lower,
    count,
    either,
    safe_cards,
)
from solitaire.solver.kernels.state import (
    ANCHORS,
    BENEATH,
    CARD,
    DRAW,
    FACE_UP,
    HOME,
    HOMEWARD,
    KEY,
    LATER,
    NEAR,
    ON_ODD_AT_START,
    START,
    STATE,
    STEP,
    STOCK,
    SUIT_BLOCKERS,
    UNMOVED,
    WASTE_SIZE,
    copy_state,
    legal_steps,
    play,
    pop_step,
    reachable,
)
from solitaire.solver.kernels.table import claim

# A row is a state and then these.
_WASTE = STATE  # its size
_ON_ODD = STATE + 1  # the loose cards that lie on the odd one of two twins
COST = STATE + 2  # of the steps so far
ROW = STATE + 3

# A candidate is a word: its estimated total cost, its parent's row number, and a step.
PARENT_SHIFT = 7
ESTIMATE_SHIFT = 27
PARENT_BITS = (1 << ESTIMATE_SHIFT - PARENT_SHIFT) - 1

# Costs, and estimates of cost to come, with a move as 4.
_MOVE = 4
_RECYCLE = 60
_COMING_DOWN = 4
_FACE_DOWN = 12
_SUIT_BLOCKER = 12
_NOT_HOME = 4
_IN_STOCK = 8
_IN_WASTE = 4
NO_BOUND = 1 << 30

TALLIES = 1024
"""Sorting tells so many estimates apart. Any worse than those count as equal."""


@helper
def first_row(layout: Words, rows: Words) -> None:
    copy_state(layout, START, rows, 0)
    rows[_WASTE], rows[_ON_ODD], rows[COST] = layout[WASTE_SIZE], layout[ON_ODD_AT_START], 0


@routine
def propose(layout: Words, rows: Words, width: int, candidates: Words, bound: int) -> int:
    """List the steps from the first `width` rows that might win for less than `bound`.

    Return the number of candidates.
    """
    total = 0
    for parent in range(width):
        at = parent * ROW
        to_column, to_home = _natural_steps(layout, rows, at)
        covered, to_come = _covered(rows, at), _cost_to_come(layout, rows, at)
        away = count(ALL & ~rows[at + HOME])
        while to_column | to_home:
            step, to_column, to_home = pop_step(to_column, to_home)
            cost, waste = _price(layout, rows, at, step, covered)
            nearer = 1 if step & HOMEWARD else -(rows[at + HOME] >> (step & CARD) & 1)
            if cost + _MOVE * (away - nearer) < bound:
                gain = _NOT_HOME * nearer + _gain_from_leaving(layout, rows, at, step & CARD)
                estimate = cost + to_come - gain + _IN_WASTE * waste
                candidates[total] = estimate << ESTIMATE_SHIFT | parent << PARENT_SHIFT | step
                total += 1
    return total


@routine
def sort(candidates: Words, total: int, ordered: Words, tallies: Words) -> None:
    """Put the least estimates first, by counting. Equals keep their order."""
    least, most = NO_BOUND, 0
    for at in range(total):
        estimate = candidates[at] >> ESTIMATE_SHIFT
        least, most = min(least, estimate), max(most, estimate)
    last = min(max(most - least, 0), TALLIES - 1)
    clear(tallies, 0, last + 1)
    for at in range(total):
        tallies[min((candidates[at] >> ESTIMATE_SHIFT) - least, last)] += 1
    place = 0
    for tally in range(last + 1):
        tallies[tally], place = place, place + tallies[tally]
    for at in range(total):
        tally = min((candidates[at] >> ESTIMATE_SHIFT) - least, last)
        ordered[tallies[tally]] = candidates[at]
        tallies[tally] += 1


@routine
def admit(
    layout: Words,
    parents: Words,
    candidates: Words,
    first: int,
    total: int,
    rows: Words,
    origins: Words,
    filled: int,
    width: int,
    cheapest: Words,
) -> tuple[int, int]:
    """Make rows of the sorted candidates from `first` on, until there are `width` rows.

    `origins` gets the candidate that each row came from. `cheapest` is a table of the least cost at
    which each state has been admitted. Return where the unused candidates begin, and `filled`.
    """
    while first < total and filled < width:
        candidate, at = candidates[first], filled * ROW
        first += 1
        parent = candidate >> PARENT_SHIFT & PARENT_BITS
        _advance(layout, parents, parent * ROW, rows, at, candidate & STEP)
        # Two states may share this key. That can cost a short line, never make a wrong one.
        slot = claim(cheapest, rows[at + KEY] ^ rows[at + _WASTE] * 0x8421084210843)
        saving = NO_BOUND - rows[at + COST]
        if saving > cheapest[slot]:
            cheapest[slot] = saving
            origins[filled] = candidate
            filled += 1
    return first, filled


@helper
def cheapest_win(rows: Words, width: int) -> int:
    """The number of the row that has won at the least cost, or -1."""
    best = -1
    for number in range(width):
        at = number * ROW
        if rows[at + HOME] == ALL and (best < 0 or rows[at + COST] < rows[best * ROW + COST]):
            best = number
    return best


@helper
def _covered(rows: Words, at: int) -> int:
    loose, on_odd = rows[at + FACE_UP] & ~rows[at + ANCHORS] & ~KINGS, rows[at + _ON_ODD]
    return (either(loose & on_odd) & ODD | either(loose & ~on_odd) & EVEN) << 4


@helper
def _natural_steps(layout: Words, rows: Words, at: int) -> tuple[int, int]:
    """A safe card goes home at once, as a player would send it, unless that needs a hop."""
    to_column, to_home = legal_steps(rows, at, reachable(layout, rows, at))
    forced = to_home & safe_cards(rows[at + HOME]) & rows[at + FACE_UP] & ~_covered(rows, at)
    if forced:
        return 0, forced & -forced
    return to_column & ~pointless_in_columns(layout, rows, at), to_home


@helper
def _price(layout: Words, rows: Words, at: int, step: int, covered: int) -> tuple[int, int]:
    """The cost so far and the waste's size, after a step."""
    card = step & CARD
    bit, cost, waste, stock = (
        1 << card,
        rows[at + COST] + _MOVE,
        rows[at + _WASTE],
        rows[at + STOCK],
    )
    if stock & bit:
        place, draw = count(stock & ~layout[LATER + card]), layout[DRAW]
        if rows[at + NEAR] & bit:
            return cost + _MOVE * _draws(place - waste, draw), place - 1
        draws = _draws(count(stock) - waste, draw) + 1 + _draws(place, draw)
        return cost + _MOVE * draws + _RECYCLE, place - 1
    if rows[at + HOME] & bit:
        return cost + _COMING_DOWN, waste
    return cost + (_MOVE if step & HOMEWARD and covered & bit else 0), waste


@helper
def _advance(layout: Words, parents: Words, at: int, rows: Words, to: int, step: int) -> None:
    bit, on_odd, covered = 1 << (step & CARD), parents[at + _ON_ODD], _covered(parents, at)
    cost, waste = _price(layout, parents, at, step, covered)
    if not step & HOMEWARD:
        free = either(bit) << 4 & parents[at + FACE_UP] & ~covered
        on_odd = on_odd | bit if _prefers_odd(free, parents[at + HOME]) else on_odd & ~bit
    elif covered & bit:
        on_odd ^= either(bit) >> 4
    copy_state(parents, at, rows, to)
    play(layout, rows, to, step)
    rows[to + _WASTE], rows[to + _ON_ODD], rows[to + COST] = waste, on_odd, cost


@helper
def _draws(cards: int, draw: int) -> int:
    # A third, rounded up. For so few cards this is exact, and faster than dividing.
    return cards if draw == 1 else (cards + 2) * 43 >> 7


@helper
def _prefers_odd(free: int, home: int) -> bool:
    """Of two free twins, build on the one further from home."""
    odd, even = free & ODD, free & EVEN
    if odd and even:
        return count(and_lower(odd) & home) < count(and_lower(even) & home)
    return odd != 0


@helper
def _cost_to_come(layout: Words, rows: Words, at: int) -> int:
    """A guess, which leaves out the waste."""
    unmoved = rows[at + UNMOVED]
    return (
        _FACE_DOWN * count(unmoved & ~rows[at + ANCHORS])
        + _SUIT_BLOCKER * count(unmoved & layout[SUIT_BLOCKERS])
        + _NOT_HOME * count(ALL & ~rows[at + HOME])
        + _IN_STOCK * count(rows[at + STOCK])
    )


@helper
def _gain_from_leaving(layout: Words, rows: Words, at: int, card: int) -> int:
    """How far `_cost_to_come` falls when a card leaves the stock, or the place it was dealt to."""
    uncovers = _FACE_DOWN if layout[BENEATH + card] else 0
    unblocks = _SUIT_BLOCKER * (layout[SUIT_BLOCKERS] >> card & 1)
    from_column = (uncovers + unblocks) * (rows[at + ANCHORS] >> card & 1)
    return from_column + _IN_STOCK * (rows[at + STOCK] >> card & 1)
