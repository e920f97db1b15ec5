"""How many moves a win must still take. Each kind of move is counted apart, so the counts add up.

They are a move home for each card, the draws that empty the stock, the moves between columns, the
moves that bring out cards for those to go on, and the moves that untangle the waste.
"""

from solitaire.kernels import Words, helper, routine
from solitaire.solver.kernels.exact import CROSSED, draws_for
from solitaire.solver.kernels.masks import (
    KINGS,
    and_higher,
    and_lower,
    count,
    either,
    highest,
    lowest,
    twins,
)
from solitaire.solver.kernels.state import (
    ANCHORS,
    BENEATH,
    COLUMN_BITS,
    DEPTH,
    DRAW,
    KEY,
    LATER,
    START,
    STOCK,
    SUIT_BLOCKERS,
    UNMOVED,
    WEIGHT,
)

# What is worked out once for a position: tables indexed by card, then one by the key's columns.
_LOWER = 0  # the lower cards of its suit
_BLOCKING = 52  # the cards that would lie above a lower one of their suit, if built on this anchor
_OVER_PARENT = 104  # the cards dealt above the one four bits up, which they could be built on
_OVER_TWIN = 105  # those dealt above its twin
_ASIDE = 106
SIZE = _ASIDE + COLUMN_BITS + 1


@routine
def prepare(layout: Words, facts: Words) -> None:
    """Solve an easier game, for every number of unmoved cards that each column may have.

    Only the unmoved cards are in it. One with no lower card of its suit left goes home for nothing,
    and any other can be put aside for a move.
    """
    for card in range(52):
        facts[_LOWER + card] = and_lower(1 << card) ^ 1 << card
        under, beneath = 0, layout[BENEATH + card]
        while beneath:
            under |= beneath
            beneath = layout[BENEATH + lowest(beneath)]
        facts[_BLOCKING + card] = and_higher(under)
        facts[_OVER_PARENT] |= under >> 4 & 1 << card
        facts[_OVER_TWIN] |= twins(under) >> 4 & 1 << card
    facts[_ASIDE] = columns = unmoved = tops = 0
    while unmoved != layout[START + UNMOVED]:
        columns, unmoved, tops = _next_columns(layout, columns, unmoved, tops)
        least, left = 52, tops
        while left:
            card = lowest(left)
            left &= left - 1
            price = 1 if facts[_LOWER + card] & unmoved else 0
            least = min(least, price + facts[_ASIDE + columns - layout[WEIGHT + card]])
        facts[_ASIDE + columns] = least


@helper
def _next_columns(layout: Words, columns: int, unmoved: int, tops: int) -> tuple[int, int, int]:
    """Count on: the first column with room grows, and those before it are emptied."""
    chosen, order, left = 0, 1 << 62, layout[START + UNMOVED] & ~unmoved
    while left:
        card = lowest(left)
        left &= left - 1
        if layout[WEIGHT + card] * 64 + layout[DEPTH + card] < order:
            chosen, order = card, layout[WEIGHT + card] * 64 + layout[DEPTH + card]
    left = unmoved
    while left:
        card = highest(left)
        left ^= 1 << card
        if layout[WEIGHT + card] < layout[WEIGHT + chosen]:
            columns, unmoved = columns - layout[WEIGHT + card], unmoved ^ 1 << card
    tops = tops & unmoved & ~layout[BENEATH + chosen] | 1 << chosen
    return columns + layout[WEIGHT + chosen], unmoved | 1 << chosen, tops


@helper
def put_aside(facts: Words, key: int) -> int:
    """The fewest moves to another column that the unmoved cards must make."""
    return facts[_ASIDE + (key & COLUMN_BITS)]


@helper
def column_moves(layout: Words, facts: Words, rows: Words, at: int, covered: int) -> int:
    """As `put_aside`, but a run must also move if any card of it hides a lower one of its suit."""
    key, runs = rows[at + KEY], 0
    anchors = rows[at + ANCHORS] & covered & ~layout[SUIT_BLOCKERS]
    while anchors:
        anchor = lowest(anchors)
        anchors &= anchors - 1
        card, blocking = 1 << anchor, facts[_BLOCKING + anchor]
        while blocking and card & covered and not card & blocking:
            card >>= 4
            card = twins(card) if card & rows[at + CROSSED] else card
        if card & blocking:
            key, runs = key - layout[WEIGHT + anchor], runs + 1
    return runs + put_aside(facts, key)


@helper
def supports(facts: Words, must_move: int, in_columns: int, stock: int, counted: int) -> int:
    """The moves that bring out cards for `must_move` to go on, and cards for those in turn.

    One that must come down goes home again. Pairs with a card in `counted` are paid for elsewhere.
    """
    served = in_columns >> 4 & ~facts[_OVER_PARENT] | twins(in_columns) >> 4 & ~facts[_OVER_TWIN]
    pairs = more = either(must_move & ~served & ~KINGS) << 4
    absent = ~either(in_columns)
    while more:
        more = (more & ~KINGS) << 4 & absent
        pairs |= more
    return count(pairs & ~either(counted)) + count(pairs & ~either(stock)) >> 1


@helper
def stock_blockers(layout: Words, facts: Words, rows: Words, at: int) -> int:
    """The cards that, in the waste, lie above a lower one of their suit."""
    blockers, stock = 0, rows[at + STOCK]
    left = stock
    while left:
        card = lowest(left)
        left &= left - 1
        blockers |= (1 if facts[_LOWER + card] & stock & ~layout[LATER + card] else 0) << card
    return blockers


@helper
def stock_moves(layout: Words, undrawn: int, blockers: int) -> int:
    """Each of the waste's blockers goes to a column, or is drawn again with the card it blocks."""
    if layout[DRAW] == 1:
        return undrawn + blockers
    return draws_for(layout, undrawn) + min(blockers, 1 + draws_for(layout, blockers + 1))
