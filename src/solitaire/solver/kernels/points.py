"""Steps as the score sees them: what each earns, which are worth trying, and what is left to earn.

A hop earns nothing, and nor does a draw, so the state of `state.py` loses nothing that counts. Two
facts carry the arguments below. A higher score is never worse, even over a floor. And a card that
comes down costs at least what it earns by going back, unless the floor forgives the cost.

One array holds the layout, then the terms of the scoring, and later the rows.
"""

from solitaire.kernels import Words, helper
from solitaire.solver.kernels.choices import stock_is_a_set, wanted_parents
from solitaire.solver.kernels.masks import (
    ALL,
    and_higher,
    count,
    either,
    next_home,
    safe_cards,
    twins,
)
from solitaire.solver.kernels.state import (
    ANCHORS,
    BENEATH,
    BOTTOM_KINGS,
    CARD,
    FACE_UP,
    HOME,
    HOMEWARD,
    KEY,
    LATER,
    LAYOUT,
    NEAR,
    RECYCLES_SHIFT,
    STATE,
    STOCK,
    UNLIMITED,
    UNMOVED,
    after_recycle,
    copy_state,
    legal_steps,
    play,
    reachable,
    recycles_left,
)

RECYCLE = 2 * HOMEWARD
"""A step that only recycles. Otherwise a recycle waits for the step that needs it."""

# The terms. None is negative.
FOR_HOME = LAYOUT
FOR_WASTE_PLAY = LAYOUT + 1
FOR_TURNING_UP = LAYOUT + 2
COST_OF_COMING_DOWN = LAYOUT + 3
COST_OF_RECYCLE = LAYOUT + 4
FREE_RECYCLES = LAYOUT + 5  # those left at the start
HAS_FLOOR = LAYOUT + 6  # scores are then counted from it
TERMS_END = LAYOUT + 7

# A row is a state and then these.
SCORE = STATE
RECYCLES = STATE + 1  # made since the start
WASTE = STATE + 2  # its cards
ROW = STATE + 3


@helper
def advance(words: Words, at: int, to: int, step: int) -> None:
    """Write the row that a legal step leads to, which may be the same row."""
    score, recycles, waste = words[at + SCORE], words[at + RECYCLES], words[at + WASTE]
    card, stock = step & CARD, words[at + STOCK]
    bit = 0 if step == RECYCLE else 1 << card
    if step == RECYCLE or bit & stock & ~words[at + NEAR]:
        score, recycles = _floored(words, score - _next_recycle(words, at)), recycles + 1
    if step & HOMEWARD:
        score += words[FOR_HOME]
    elif bit & stock:
        score += words[FOR_WASTE_PLAY]
    elif bit & words[at + HOME]:
        score = _floored(words, score - words[COST_OF_COMING_DOWN])
    if bit & words[at + ANCHORS] and words[BENEATH + card]:
        score += words[FOR_TURNING_UP]
    if bit & stock:
        waste = stock & ~words[LATER + card] & ~bit
    copy_state(words, at, words, to)
    if step == RECYCLE:
        words[to + NEAR], waste = after_recycle(words, words, to), 0
        if recycles_left(words, to) != UNLIMITED:
            words[to + KEY] -= 1 << RECYCLES_SHIFT
    else:
        play(words, words, to, step)
    words[to + SCORE], words[to + RECYCLES], words[to + WASTE] = score, recycles, waste


@helper
def is_legal(words: Words, at: int, step: int) -> bool:
    if words[at + HOME] == ALL:
        return False
    if step == RECYCLE:
        return recycles_left(words, at) != 0 and words[at + STOCK] != 0
    to_column, to_home = legal_steps(words, at, reachable(words, words, at))
    return (to_home if step & HOMEWARD else to_column) >> (step & CARD) & 1 != 0


@helper
def perfect(words: Words, at: int) -> int:
    """The score if every card earned all that it still can, and nothing were charged."""
    away = count(ALL & ~words[at + HOME])
    return words[at + SCORE] + words[FOR_HOME] * away + _earned_once(words, at)


@helper
def can_beat(words: Words, at: int, score: int) -> bool:
    """False only if no line from here ends above the score."""
    if words[at + HOME] == ALL:
        return False
    return perfect(words, at) > score or _floor_may_help(words, at, score)


@helper
def useful_steps(words: Words, at: int, to_beat: int) -> tuple[int, int]:
    """Steps to a column and home. If any line beats the score, a best one starts with one of these,
    or with `RECYCLE` where `should_recycle_early`."""
    home, stock = words[at + HOME], words[at + STOCK]
    to_column, to_home = legal_steps(words, at, reachable(words, words, at))
    to_column &= ~(words[BOTTOM_KINGS] & words[at + ANCHORS])
    # Whatever could be built on a safe card can go home instead, and earn no less...
    idle = safe_cards(home)
    if words[FOR_WASTE_PLAY]:
        # ...but for a stock card, which earns more by stopping in a column on its way.
        to_home &= ~(to_column & stock)
        idle &= ~(either(stock) << 4 | either(stock) << 8 | stock)
    if _floor_may_help(words, at, to_beat):
        # Points may be better left until a penalty has been forgiven, or be earned twice.
        return to_column, to_home
    is_set = stock_is_a_set(words, words, at) and not words[COST_OF_RECYCLE] | words[FOR_WASTE_PLAY]
    forced = to_home & idle & (ALL if is_set else words[at + FACE_UP])
    if forced:
        return 0, forced & -forced
    if is_set:
        # A card that is always at hand for nothing can wait until its run is about to be used.
        to_column &= wanted_parents(words, at, to_column, to_home) | ~stock
    if to_column & home:
        to_column &= _wanted_down(words, at, to_column) | ~home
    return to_column & ~(idle & (home | next_home(home))), to_home


@helper
def _wanted_down(words: Words, at: int, to_column: int) -> int:
    """A card can stay home until just before the step that needs it, or needs one that it frees.

    That step builds on it, for want of another parent, or takes its covered twin home.
    """
    home, at_hand = words[at + HOME], reachable(words, words, at)
    waiting = (words[at + ANCHORS] | at_hand) & ~to_column
    covered = words[at + FACE_UP] & next_home(home) & ~legal_steps(words, at, 0)[1]
    link, wanted = (either(waiting) << 4 | twins(covered)) & home, 0
    while link:
        wanted |= and_higher(link) & home
        link = either(wanted) << 4 & home & ~wanted
    return wanted


@helper
def should_recycle_early(words: Words, at: int, to_beat: int) -> bool:
    """A recycle loses nothing by waiting, unless the floor would forgive some of its cost now."""
    return (
        _floor_may_help(words, at, to_beat)
        and words[at + SCORE] < _next_recycle(words, at)
        and reachable(words, words, at) != words[at + NEAR]
    )


@helper
def table_of(words: Words, at: int) -> int:
    """Names exactly which cards are where: the key without the recycles left."""
    return words[at + KEY] & (1 << RECYCLES_SHIFT) - 1


@helper
def is_no_worse(words: Words, at: int, other: int) -> bool:
    """Of two rows with one table, whether the first can match every line of the other."""
    lead, lacking = words[at + SCORE] - words[other + SCORE], words[other + NEAR]
    recycles, allowed = words[at + RECYCLES], words[other + RECYCLES]
    if lacking & ~words[at + NEAR]:
        # It must pay for a recycle. Over a floor a lead may shrink, so it pays at once.
        lacking &= ~after_recycle(words, words, at)
        if lacking if words[HAS_FLOOR] else lacking & ~words[at + NEAR]:
            return False
        lead, recycles = lead - _next_recycle(words, at), recycles + 1
    if recycles_left(words, at) == UNLIMITED:
        recycles = min(recycles, words[FREE_RECYCLES])
    return lead >= 0 and recycles <= allowed


@helper
def _floor_may_help(words: Words, at: int, to_beat: int) -> bool:
    """After it last touches the floor, a line can at most take all 52 cards home and earn the rest.

    If that is too little, only lines that the floor never helps need be thought of.
    """
    return words[HAS_FLOOR] != 0 and 52 * words[FOR_HOME] + _earned_once(words, at) > to_beat


@helper
def _earned_once(words: Words, at: int) -> int:
    face_down = count(words[at + UNMOVED] & ~words[at + ANCHORS])
    return words[FOR_WASTE_PLAY] * count(words[at + STOCK]) + words[FOR_TURNING_UP] * face_down


@helper
def _next_recycle(words: Words, at: int) -> int:
    return words[COST_OF_RECYCLE] if words[at + RECYCLES] >= words[FREE_RECYCLES] else 0


@helper
def _floored(words: Words, score: int) -> int:
    return max(score, 0) if words[HAS_FLOOR] else score
