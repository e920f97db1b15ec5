"""An afterstate as the net sees it: sets of cards, called planes, and a few counts.

The most telling planes come from the *closure*: all that could be moved with no new card, if cards
never competed for places. Changing anything here calls for new weights.
"""

from solitaire.advisor.kernels.seen import (
    COVERING,
    DRAW_ON,
    ENDLESS,
    FOR_SCORE,
    FREE_RECYCLES,
    PRICE,
    TURN_POINTS,
    UNDRAWN,
    UNSEEN,
    WASTE,
    recycles_spent,
)
from solitaire.kernels import Words, helper
from solitaire.solver.kernels.masks import (
    ALL,
    KINGS,
    and_lower,
    both,
    count,
    either,
    highest,
    lowest,
    next_home,
    top_home,
)
from solitaire.solver.kernels.state import (
    ANCHORS,
    CARD,
    DEPTH,
    DRAW,
    FACE_UP,
    FIRSTS,
    HOME,
    KEY,
    LATER,
    NEAR,
    SLOT_BITS,
    SLOT_CARD,
    SLOTS_SHIFT,
    START,
    STOCK,
    THIRDS,
    WEIGHT,
    last_card,
    reachable,
    recycles_left,
)

CARD_PLANES = 28
PLANES = CARD_PLANES + 4
FEATURES = 52 * PLANES


@helper
def _open_pairs(face_up: int, loose: int) -> int:
    return either(face_up) & ~(either(loose) << 4) | both(face_up) & ~(both(loose) << 4)


@helper
def _closure(
    sight: Words, rows: Words, at: int, room: int, may_recycle: bool
) -> tuple[int, int, int, int]:
    """The cards a column could take, those that could be home, and the stock cards within reach.

    Last come the cards that could be moved within two rounds. `room` counts the empty columns.
    """
    face_up, anchors, stock = rows[at + FACE_UP], rows[at + ANCHORS], rows[at + STOCK]
    home, reach = rows[at + HOME], reachable(sight, rows, at) if may_recycle else rows[at + NEAR]
    slots = rows[at + KEY] >> SLOTS_SHIFT & SLOT_BITS
    can_shift = may_recycle and recycles_left(rows, at) != 0
    placed = fits = moved = taken = taken_slots = soon = rounds = 0
    while True:
        open_pairs = _open_pairs(face_up, face_up & ~anchors & ~home) | either(placed & ~anchors)
        fits = (open_pairs & ALL) >> 4
        if room or (placed | home) & anchors & ~sight[COVERING] or home & face_up & KINGS:
            fits |= KINGS
        placed |= fits & (anchors | reach | top_home(rows[at + HOME]))
        home |= next_home(home) & (reach | face_up & open_pairs)
        progress = count(placed) + count(home)
        if progress == moved:
            return fits, home, reach, soon
        moved, rounds = progress, rounds + 1
        if rounds <= 2:
            soon = placed | home
        fresh = (placed | home) & reach & ~taken
        taken |= fresh
        if fresh and reach != stock:
            while fresh:
                slot = sight[WEIGHT + lowest(fresh)] >> SLOTS_SHIFT
                taken_slots |= slot
                reach |= last_card(sight, slots & slot - 1)
                fresh &= fresh - 1
            if can_shift:
                reach |= _shifted_into_reach(sight, rows, at, taken_slots)


@helper
def _shifted_into_reach(sight: Words, rows: Words, at: int, taken_slots: int) -> int:
    """One card gone brings the later first cards of packets to the top, and two bring the rest."""
    first = lowest(sight[SLOT_CARD + 1 + lowest(taken_slots)])
    reach = sight[LATER + first] & rows[at + FIRSTS]
    others = taken_slots & taken_slots - 1
    if others:
        reach |= sight[LATER + lowest(sight[SLOT_CARD + 1 + lowest(others)])] & rows[at + STOCK]
    return reach


@helper
def _last_few(sight: Words, slots: int, size: int) -> int:
    cards = 0
    for _ in range(min(size, count(slots))):
        cards |= last_card(sight, slots)
        slots ^= 1 << highest(slots)
    return cards


@helper
def describe(sight: Words, rows: Words, at: int, step: int, planes: Words, to: int) -> None:
    """Write the planes of the afterstate at `rows[at:]`, which `step` led to."""
    face_up, anchors, home = rows[at + FACE_UP], rows[at + ANCHORS], rows[at + HOME]
    stock, unseen, recycles = rows[at + STOCK], sight[UNSEEN], recycles_left(rows, at)
    turning = 0 if step == DRAW_ON else sight[DEPTH + (step & CARD)]
    room = max(0, 7 - count(anchors | face_up & KINGS) - min(turning, 1))
    open_pairs = _open_pairs(face_up, face_up & ~anchors) & ALL
    playable = open_pairs >> 4 | (KINGS if room else 0) | next_home(home)
    fits, could_be_home, reach, soon = _closure(sight, rows, at, room, True)
    has_place = fits | next_home(could_be_home)
    stuck = anchors & ~fits & ~could_be_home
    stuck_stock = stock & ~(reach & fits) & ~could_be_home
    # The cards that would give a stuck anchor a place, at once or by way of the stock.
    wanted = either(stuck) << 4 & ALL
    wanted |= either(wanted & stock) << 4 & ALL
    wanted |= either(wanted & stock) << 4 & ALL
    wanted |= and_lower(stuck) & next_home(could_be_home)

    planes[to] = unseen
    planes[to + 1] = unseen & playable
    planes[to + 2] = unseen & has_place
    planes[to + 3] = unseen & wanted
    planes[to + 4] = face_up & ~anchors
    planes[to + 5] = face_up & open_pairs
    planes[to + 6] = top_home(home)
    planes[to + 7] = (anchors | reachable(sight, rows, at)) & playable
    planes[to + 8] = (anchors | stock) & soon
    planes[to + 9] = could_be_home & ~home
    planes[to + 10] = stuck
    planes[to + 11] = stuck_stock
    planes[to + 12] = stock & wanted
    planes[to + 13] = stock & ~reach
    planes[to + 14] = anchors & ~sight[COVERING]
    freed = _describe_depths(sight, anchors, stuck, planes, to + 15)
    _describe_stock(sight, rows, at, planes, to + 19)
    _describe_waste(sight, rows, at, planes, to + 26)

    hidden, undrawn = count(unseen) - sight[UNDRAWN], sight[UNDRAWN]
    outs = 10 * count(unseen & (has_place | wanted)) // (count(unseen) + 1)
    # The first bit is always set, as the net's bias.
    planes[to + CARD_PLANES] = (
        1
        | 2 << min(hidden, 21)
        | 1 << 23 + min(turning, 6)
        | 1 << 30 + min(room, 3)
        | 1 << 34 + min(count(anchors & sight[COVERING] & ~stuck), 4)
        | 1 << 39 + min(freed, 12)
    )
    planes[to + CARD_PLANES + 1] = (
        1 << count(stock) + undrawn
        | 1 << 25 + (undrawn + 2) // 3
        | 1 << 34 + min(recycles, 6)
        | 1 << 41 + outs
        | (sight[DRAW] & 2) << 50
    )
    planes[to + CARD_PLANES + 2] = (
        1 << count(stuck_stock)
        | 1 << 25 + count(stuck & sight[COVERING])
        | 1 << 33 + min(count(could_be_home) // 3, 9)
    )
    if recycles < 3:
        # Roughly how many packets are still to be turned, in all the passes.
        ahead = count(stock & ~rows[at + WASTE]) + undrawn
        planes[to + CARD_PLANES + 2] |= 1 << 43 + 3 * recycles + min(ahead // 7, 2)
    planes[to + CARD_PLANES + 3] = (
        _goal(sight, rows, at)
        | _this_pass(sight, rows, at, room) << 7
        | 1 << 42 + min(count(stock & ~stuck_stock), 9)
    )


@helper
def _goal(sight: Words, rows: Words, at: int) -> int:
    """Seven bits for what is at stake. Play to win is the same under any scoring."""
    if not sight[FOR_SCORE]:
        return 0
    free = min(max(0, sight[FREE_RECYCLES] - recycles_spent(sight, rows, at)), 3)
    price = 0 if not sight[PRICE] else 1 if sight[PRICE] < 50 else 2
    return 1 << price | (8 if sight[TURN_POINTS] else 0) | (1 << free) - 1 << 4


@helper
def _this_pass(sight: Words, rows: Words, at: int, room: int) -> int:
    """Thirty-five bits for how much is left of this pass, and what could move before its end."""
    fits, home, reach, _ = _closure(sight, rows, at, room, False)
    ahead = count(rows[at + STOCK] & ~rows[at + WASTE]) + sight[UNDRAWN]
    return (
        1 << (ahead + 1) // 2
        | 1 << 13 + min(count(rows[at + ANCHORS] & sight[COVERING] & (fits | home)), 4)
        | 1 << 18 + min(count(rows[at + STOCK] & (reach & fits | home)), 8)
        | 1 << 27 + min(count(home & ~rows[at + HOME]), 7)
    )


@helper
def _describe_depths(sight: Words, anchors: int, stuck: int, planes: Words, to: int) -> int:
    """Write the anchors on at least 1, 2, 3 and 5 cards. Count the cards under movable ones."""
    covering = anchors & sight[COVERING]
    planes[to] = covering
    two = three = five = freed = 0
    while covering:
        bit = covering & -covering
        covering ^= bit
        depth = sight[DEPTH + lowest(bit)]
        two |= bit if depth >= 2 else 0
        three |= bit if depth >= 3 else 0
        five |= bit if depth >= 5 else 0
        freed += 0 if stuck & bit else depth
    planes[to + 1], planes[to + 2], planes[to + 3] = two, three, five
    return freed


@helper
def _describe_stock(sight: Words, rows: Words, at: int, planes: Words, to: int) -> None:
    for plane in range(7):
        planes[to + plane] = 0
    stock, recycles = rows[at + STOCK], recycles_left(rows, at)
    planes[to + 5 + min(recycles, 1)] = rows[at + WASTE]
    if sight[DRAW] == 1 and recycles_left(sight, START) == ENDLESS:
        planes[to] = stock
        return
    live = stock if recycles else stock & ~rows[at + WASTE]
    if sight[DRAW] == 1:
        planes[to] = live
    else:
        planes[to] = live & rows[at + THIRDS]
        planes[to + 1] = live & rows[at + FIRSTS]
        planes[to + 2] = live & ~rows[at + THIRDS] & ~rows[at + FIRSTS]
        planes[to + 3] = rows[at + NEAR]
    slots = rows[at + KEY] >> SLOTS_SHIFT & SLOT_BITS
    early = 0
    for _ in range(min(6, count(stock))):
        early |= sight[SLOT_CARD + 1 + lowest(slots)]
        slots &= slots - 1
    planes[to + 4] = early
    if recycles > 5:
        planes[to + 5] = _last_few(sight, slots, 6)


@helper
def _describe_waste(sight: Words, rows: Words, at: int, planes: Words, to: int) -> None:
    """On the last pass, write the waste's top two and top five cards: the rest are buried."""
    slots = 0
    if not recycles_left(rows, at):
        slots = rows[at + KEY] >> SLOTS_SHIFT & SLOT_BITS
    for _ in range(count(slots) - count(rows[at + WASTE])):
        slots ^= 1 << highest(slots)
    planes[to], planes[to + 1] = _last_few(sight, slots, 2), _last_few(sight, slots, 5)
