"""The search for the highest score.

Nodes wait in queues, one for each number of recycles made and each distance from a win. The search
goes round the queues and takes the most promising node of each, like a beam that keeps widening.
No node is dropped for being unpromising: if the queues run dry, the best line is proven.
"""

from solitaire.kernels import Words, entry_point, helper, routine, unchecked
from solitaire.solver.kernels.loading import load
from solitaire.solver.kernels.masks import ALL, and_higher, count
from solitaire.solver.kernels.points import (
    COST_OF_RECYCLE,
    RECYCLE,
    RECYCLES,
    ROW,
    SCORE,
    TERMS_END,
    WASTE,
    advance,
    can_beat,
    is_legal,
    is_no_worse,
    perfect,
    should_recycle_early,
    table_of,
    useful_steps,
)
from solitaire.solver.kernels.state import (
    ANCHORS,
    CARD,
    HOME,
    SLOT_CARD,
    START,
    STOCK,
    SUIT_BLOCKERS,
    UNLIMITED,
    UNMOVED,
    WASTE_SIZE,
    copy_state,
    pop_step,
    recycles_left,
)
from solitaire.solver.kernels.table import scramble

# A node is a row and then these.
_TRAIL = ROW  # from the high bits down: the steps so far, the parent, the last step
_BURDEN = ROW + 1  # the less, the more promising
_LEFT, _RIGHT = ROW + 2, ROW + 3  # a queue is a skew heap
_NEXT = ROW + 4  # in its hash chain, or _OUTDONE
NODE = ROW + 5
_OUTDONE = -1
_PARENT_SHIFT, _LENGTH_SHIFT = 8, 40

_PASSES, _DISTANCES = 12, 105
_LONGEST_LINE = 1000
HEADROOM = 32 * NODE
"""Enough for the children of any node."""

# After the terms come the weights of `_burden`, the search's own variables, and its tables.
WEIGHTS = TERMS_END
_TO_BEAT = WEIGHTS + 7
_BEST = _TO_BEAT + 1
_ROOT = _BEST + 1
_END = _ROOT + 1
_TURN = _END + 1  # the queue to look at next
_SPARE_ROW = _TURN + 1
_WAITING = _SPARE_ROW + ROW  # how many nodes, for each pass
_QUEUES = _WAITING + _PASSES
LINE = _QUEUES + _PASSES * _DISTANCES
CHAINS = LINE + _LONGEST_LINE  # a power of two of them, and then the nodes


@entry_point
def begin(words: Words, piles: bytes, chains: int, score: int, to_beat: int) -> int:
    """Start on an array of zeros, but for its terms and weights. Return the words in use."""
    words = unchecked(words)
    load(words, piles)
    root = CHAINS + chains
    copy_state(words, START, words, root)
    words[root + SCORE] = score
    for slot in range(words[WASTE_SIZE]):
        words[root + WASTE] |= words[SLOT_CARD + slot + 1]
    words[_TO_BEAT], words[_BEST], words[_ROOT], words[_END] = to_beat, root, root, root
    _admit(words, root)
    words[_END] = root + NODE
    return root + NODE


@entry_point
def go_on(words: Words, room: int, fuel: int) -> tuple[int, int]:
    """Take up to `fuel` nodes, while `HEADROOM` is left. Return those waiting, and words used."""
    words = unchecked(words)
    while fuel and words[_END] + HEADROOM <= room and _waiting(words):
        at, fuel = _dequeue(words), fuel - 1
        if words[at + _NEXT] != _OUTDONE and can_beat(words, at, words[_TO_BEAT]):
            to_column, to_home = useful_steps(words, at, words[_TO_BEAT])
            while to_column | to_home:
                step, to_column, to_home = pop_step(to_column, to_home)
                _try_step(words, at, step)
            if should_recycle_early(words, at, words[_TO_BEAT]):
                _try_step(words, at, RECYCLE)
    return _waiting(words), words[_END]


@entry_point
def write_line(words: Words) -> int:
    """Write the best line's steps at `LINE`, without the needless ones, and count them.

    There are none if no line beat the score that `begin` was given. Return -1 if there is no room.
    """
    words = unchecked(words)
    at = words[_BEST]
    length = words[at + _TRAIL] >> _LENGTH_SHIFT
    if length > _LONGEST_LINE:
        return -1
    for index in range(length - 1, -1, -1):
        words[LINE + index] = words[at + _TRAIL] & (1 << _PARENT_SHIFT) - 1
        at = (words[at + _TRAIL] & (1 << _LENGTH_SHIFT) - 1) >> _PARENT_SHIFT
    before = -1
    while length != before:
        before = length
        for index in range(before - 1, -1, -1):
            length = _drop_if_needless(words, length, index)
    return length


@helper
def _drop_if_needless(words: Words, length: int, index: int) -> int:
    """Drop a step, alone or with its card's next step, if the line then scores no less."""
    later = index + 1
    while later < length and (words[LINE + later] ^ words[LINE + index]) & (CARD | RECYCLE):
        later += 1
    if not _holds_without(words, length, index, later):
        later = index
        if not _holds_without(words, length, index, index):
            return length
    kept = 0
    for place in range(length):
        if place != index and place != later:
            words[LINE + kept], kept = words[LINE + place], kept + 1
    return kept


@routine
def _holds_without(words: Words, length: int, one: int, other: int) -> bool:
    for field in range(ROW):
        words[_SPARE_ROW + field] = words[words[_ROOT] + field]
    for place in range(length):
        if place != one and place != other:
            if not is_legal(words, _SPARE_ROW, words[LINE + place]):
                return False
            advance(words, _SPARE_ROW, _SPARE_ROW, words[LINE + place])
    return words[_SPARE_ROW + SCORE] >= words[_TO_BEAT]


@routine
def _try_step(words: Words, parent: int, step: int) -> None:
    at, length = words[_END], (words[parent + _TRAIL] >> _LENGTH_SHIFT) + 1
    advance(words, parent, at, step)
    words[at + _TRAIL] = length << _LENGTH_SHIFT | parent << _PARENT_SHIFT | step
    is_best = words[at + SCORE] > words[_TO_BEAT]
    if is_best:
        words[_TO_BEAT], words[_BEST] = words[at + SCORE], at
    if _admit(words, at) or is_best:
        words[_END] = at + NODE


@helper
def _admit(words: Words, at: int) -> bool:
    """Queue a node, unless it cannot beat the best line or another node is no worse."""
    if not can_beat(words, at, words[_TO_BEAT]):
        return False
    table = table_of(words, at)
    chain = link = CHAINS + (scramble(table) & words[_ROOT] - CHAINS - 1)
    while words[link]:
        other = words[link]
        if table_of(words, other) == table and is_no_worse(words, other, at):
            return False
        link = other + _NEXT
    link = chain
    while words[link]:
        other = words[link]
        if table_of(words, other) == table and is_no_worse(words, at, other):
            words[link], words[other + _NEXT] = words[other + _NEXT], _OUTDONE
        else:
            link = other + _NEXT
    words[at + _NEXT], words[chain] = words[chain], at
    _enqueue(words, at)
    return True


@helper
def _burden(words: Words, at: int) -> int:
    """It affects only the order of the search."""
    unmoved, waste = words[at + UNMOVED], words[at + WASTE]
    return (
        words[WEIGHTS] * (words[at + _TRAIL] >> _LENGTH_SHIFT)
        - words[WEIGHTS + 1] * perfect(words, at)
        + words[WEIGHTS + 2] * count(unmoved & ~words[at + ANCHORS])
        + words[WEIGHTS + 3] * count(unmoved & words[SUIT_BLOCKERS])
        + words[WEIGHTS + 4] * count(words[at + STOCK])
        + words[WEIGHTS + 5] * count(waste)
        + words[WEIGHTS + 6] * count(and_higher(waste))
    )


@helper
def _enqueue(words: Words, at: int) -> None:
    is_free = words[COST_OF_RECYCLE] == 0 and recycles_left(words, at) == UNLIMITED
    passes = 0 if is_free else min(words[at + RECYCLES], _PASSES - 1)
    distance = count(ALL & ~words[at + HOME]) + count(words[at + UNMOVED] | words[at + STOCK])
    queue = _QUEUES + passes * _DISTANCES + _DISTANCES - 1 - distance
    words[at + _BURDEN], words[at + _LEFT], words[at + _RIGHT] = _burden(words, at), 0, 0
    _merge(words, queue, words[queue], at)
    words[_WAITING + passes] += 1


@helper
def _dequeue(words: Words) -> int:
    """The head of the next queue that has one. Some queue must."""
    turn = words[_TURN]
    while not words[_QUEUES + turn]:
        passes = turn // _DISTANCES
        turn = turn + 1 if words[_WAITING + passes] else (passes + 1) * _DISTANCES
        turn %= _PASSES * _DISTANCES
    at = words[_QUEUES + turn]
    _merge(words, _QUEUES + turn, words[at + _LEFT], words[at + _RIGHT])
    words[_WAITING + turn // _DISTANCES] -= 1
    words[_TURN] = (turn + 1) % (_PASSES * _DISTANCES)
    return at


@helper
def _merge(words: Words, link: int, one: int, other: int) -> None:
    """Join two heaps, and put the result at `link`."""
    while one and other:
        if words[other + _BURDEN] < words[one + _BURDEN]:
            one, other = other, one
        words[link], link, rest = one, one + _LEFT, words[one + _RIGHT]
        words[one + _RIGHT], one = words[one + _LEFT], rest
    words[link] = one | other


@helper
def _waiting(words: Words) -> int:
    total = 0
    for passes in range(_PASSES):
        total += words[_WAITING + passes]
    return total
