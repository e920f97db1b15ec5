"""A beam search for a win in fewer moves than a given number.

A state is dropped if `bounds.py` shows that it cannot win so soon, or if it was reached before in
no more moves. If no other is dropped for want of room, the search has tried everything.
"""

from solitaire.kernels import Words, entry_point, helper, routine, unchecked
from solitaire.kernels.instructions import clear, part
from solitaire.solver.kernels import bounds, exact, loading
from solitaire.solver.kernels.beam import ESTIMATE_SHIFT, PARENT_BITS, PARENT_SHIFT, TALLIES, sort
from solitaire.solver.kernels.exact import MOVES, RECYCLES, ROW, WASTE
from solitaire.solver.kernels.masks import ALL, count, highest, lowest
from solitaire.solver.kernels.state import (
    ANCHORS,
    BENEATH,
    CARD,
    COLUMN_BITS,
    DRAW,
    HOME,
    HOMEWARD,
    KEY,
    LATER,
    LAYOUT,
    NEAR,
    SLOT_BITS,
    SLOTS_SHIFT,
    STEP,
    STOCK,
    SUIT_BLOCKERS,
    UNMOVED,
    WEIGHT,
    last_card,
    pop_step,
)
from solitaire.solver.kernels.table import scramble

_MOVE_BITS = 9
MOST_MOVES = (1 << _MOVE_BITS) - 1
_WASTE_BITS = 31
_LIE_SHIFT = _MOVE_BITS + 5
# Two cards fit on each of six columns and four kings in a seventh, and four cards can go home.
_MOST_STEPS = 20
_NODES = 64
"""How many states a search may enter, for each of its width."""

# What each thing adds to the guess that orders the beam. No proof rests on them.
_MOVE = 16
_NOT_HOME = 27
_ASIDE = 25
_RUN = 12
_SUPPORT = 12
_FACE_DOWN = 8
_LOW_IN_STOCK = 6
_LOW = ALL >> 32  # aces to fives
_HIGH = ALL >> 36 << 36  # tens to kings
# And each doubling of the better candidates that share its columns, its stock or its place in that.
_SAME_COLUMNS = 32
_SAME_STOCK = 40
_SAME_PLACE = 13
_KINDS = 4096

# The heap starts with these words. Each win that is found lowers `BOUND` to its own moves.
_WIDTH, BOUND, _WINNER, _IS_WHOLE, _LEVEL, _FIRST_NODE, _FILLED = range(7)
_LAYOUT = 7
_FACTS = _LAYOUT + LAYOUT
_TALLIES = _FACTS + bounds.SIZE
_CROWDS = _TALLIES + TALLIES
_LINE = _CROWDS + 3 * _KINDS
_ROWS = _LINE + MOST_MOVES + 1
# For each of the width: two levels' rows, candidates before and after sorting, origins, the table.
_CANDIDATES = 2 * ROW
_ORDERED = _CANDIDATES + _MOST_STEPS
_ORIGINS = _ORDERED + _MOST_STEPS
_TABLE = _ORIGINS + _NODES
_END = _TABLE + 4 * _NODES


def heap_size(width: int) -> int:
    return _ROWS + _END * width


@entry_point
def load(heap: Words, position: bytes) -> int:
    """Into a heap of zeros. Return `loading.LOADED` or the fault."""
    words = unchecked(heap)
    layout = part(words, _LAYOUT, LAYOUT)
    fault = loading.load(layout, position)
    if not fault:
        bounds.prepare(layout, part(words, _FACTS, bounds.SIZE))
    return fault


@entry_point
def begin(heap: Words, width: int, bound: int) -> int:
    """Start a search for a win in under `bound` moves, and return as `deepen` does.

    `width` is a power of two, and the heap is `heap_size(width)` long.
    """
    words = unchecked(heap)
    words[_WIDTH], words[BOUND], words[_WINNER], words[_IS_WHOLE] = width, bound, -1, 1
    words[_LEVEL], words[_FIRST_NODE], words[_FILLED] = 0, 0, 1
    clear(words, _ROWS + _TABLE * width, (_END - _TABLE) * width)
    layout, rows = part(words, _LAYOUT, LAYOUT), _rows(words, 0)
    exact.first_row(layout, rows)
    _play_on(layout, rows, 0, exact.forced_step(layout, rows, 0))
    _note_win(words, rows, 0, 0)
    return words[_FILLED]


@entry_point
def deepen(heap: Words) -> int:
    """Go one step further, and return how many states are left to go on from."""
    words = unchecked(heap)
    total = _propose(words)
    candidates, ordered = _region(words, _CANDIDATES, _ORDERED), _region(words, _ORDERED, _ORIGINS)
    sort(candidates, total, ordered, part(words, _TALLIES, TALLIES))
    _charge_for_crowding(words, total)
    sort(candidates, total, ordered, part(words, _TALLIES, TALLIES))
    _admit(words, total)
    return words[_FILLED]


@entry_point
def outcome(heap: Words) -> tuple[int, int, int]:
    """End a search. Return where its win's steps are, how many, and whether it dropped nothing."""
    words = unchecked(heap)
    is_whole = 0 if words[_FILLED] else words[_IS_WHOLE]
    if words[_WINNER] < 0:
        return _LINE, 0, is_whole
    layout, rows = part(words, _LAYOUT, LAYOUT), _rows(words, 0)
    origins, node, chosen = _region(words, _ORIGINS, _TABLE), words[_WINNER], 0
    while node:
        words[_TALLIES + chosen] = origins[node] & STEP
        node, chosen = origins[node] >> PARENT_SHIFT, chosen + 1
    exact.first_row(layout, rows)
    length = 0
    while rows[HOME] != ALL:
        step = exact.forced_step(layout, rows, 0)
        if not step:
            chosen -= 1
            step = words[_TALLIES + chosen]
        exact.take_step(layout, rows, 0, step)
        words[_LINE + length] = step
        length += 1
    return _LINE, length, is_whole


@helper
def _region(heap: Words, start: int, end: int) -> Words:
    return part(heap, _ROWS + start * heap[_WIDTH], (end - start) * heap[_WIDTH])


@helper
def _rows(heap: Words, level: int) -> Words:
    return _region(heap, (level & 1) * ROW, (level & 1) * ROW + ROW)


@helper
def _play_on(layout: Words, rows: Words, at: int, step: int) -> None:
    """Take a step and all that are then forced. 0, an ace to a column, stands for no step."""
    while step:
        exact.take_step(layout, rows, at, step)
        step = exact.forced_step(layout, rows, at)


@helper
def _note_win(heap: Words, rows: Words, at: int, node: int) -> None:
    if rows[at + HOME] == ALL and rows[at + MOVES] < heap[BOUND]:
        heap[BOUND], heap[_WINNER] = rows[at + MOVES], node


@routine
def _propose(heap: Words) -> int:
    """List the steps that might win within the bound, each with its guess. Return how many."""
    layout, facts = part(heap, _LAYOUT, LAYOUT), part(heap, _FACTS, bounds.SIZE)
    rows, candidates = _rows(heap, heap[_LEVEL]), _region(heap, _CANDIDATES, _ORDERED)
    total = 0
    for parent in range(heap[_FILLED]):
        at = parent * ROW
        home, stock, covered = rows[at + HOME], rows[at + STOCK], exact.covered(rows, at)
        blockers = bounds.stock_blockers(layout, facts, rows, at)
        waste_now = _waste(layout, rows, at)
        aside_now = bounds.put_aside(facts, rows[at + KEY])
        runs = bounds.column_moves(layout, facts, rows, at, covered) - aside_now
        in_stock = bounds.stock_moves(layout, count(stock ^ waste_now), count(blockers & waste_now))
        must_move = rows[at + UNMOVED] & layout[SUIT_BLOCKERS]
        least = rows[at + MOVES] + count(ALL ^ home) + aside_now + runs + in_stock
        least += bounds.supports(facts, must_move, ALL ^ home ^ stock, stock, blockers & waste_now)
        if least >= heap[BOUND]:
            continue
        to_column, to_home = exact.useful_steps(layout, rows, at)
        while to_column | to_home:
            step, to_column, to_home = pop_step(to_column, to_home)
            card = step & CARD
            bit, moves, waste, aside = 1 << card, rows[at + MOVES] + 1, waste_now, aside_now
            face_down, recycles = rows[at + UNMOVED] ^ rows[at + ANCHORS], rows[at + RECYCLES]
            if stock & bit:
                moves += exact.draws_to(layout, rows, at, card)
                waste = stock & ~layout[LATER + card] ^ bit
                recycles += ~rows[at + NEAR] >> card & 1
            elif rows[at + ANCHORS] & bit:
                aside = bounds.put_aside(facts, rows[at + KEY] - layout[WEIGHT + card])
                face_down ^= layout[BENEATH + card]
            if step & HOMEWARD:
                moves += covered >> card & 1
            out = ALL ^ (home | bit if step & HOMEWARD else home & ~bit)
            away = count(out)
            left, blocking = stock & ~bit, count(blockers & waste)
            in_stock = bounds.stock_moves(layout, count(left ^ waste), blocking)
            supports = bounds.supports(facts, must_move & ~bit, out ^ left, left, blockers & waste)
            if moves + away + aside + in_stock + supports >= heap[BOUND]:
                continue
            guess = _MOVE * moves + _NOT_HOME * away + _FACE_DOWN * count(face_down)
            guess += _ASIDE * aside + _RUN * runs + _SUPPORT * supports
            guess += _stock_guess(layout, left, blocking, recycles)
            candidates[total] = guess << ESTIMATE_SHIFT | parent << PARENT_SHIFT | step
            total += 1
    return total


@helper
def _stock_guess(layout: Words, stock: int, blocking: int, recycles: int) -> int:
    """Its part of the guess. These weights differ with the draw."""
    low = _LOW_IN_STOCK * count(stock & _LOW)
    if layout[DRAW] == 1:
        return low + 24 * count(stock) + 14 * blocking + 56 * recycles
    return low + 18 * count(stock) + 6 * count(stock & _HIGH) + 6 * blocking + 46 * recycles


@helper
def _waste(layout: Words, rows: Words, at: int) -> int:
    """Its cards."""
    if not rows[at + WASTE]:
        return 0
    slots = rows[at + KEY] >> SLOTS_SHIFT & SLOT_BITS
    for _ in range(rows[at + WASTE] - 1):
        slots &= slots - 1
    return rows[at + STOCK] & ~layout[LATER + lowest(last_card(layout, slots & -slots))]


@routine
def _charge_for_crowding(heap: Words, total: int) -> None:
    """Worsen each guess for the better ones like it, so that one dead end cannot fill the beam."""
    layout, rows = part(heap, _LAYOUT, LAYOUT), _rows(heap, heap[_LEVEL])
    candidates, ordered = _region(heap, _CANDIDATES, _ORDERED), _region(heap, _ORDERED, _ORIGINS)
    clear(heap, _CROWDS, 3 * _KINDS)
    for index in range(total):
        candidate = ordered[index]
        at, card = (candidate >> PARENT_SHIFT & PARENT_BITS) * ROW, candidate & CARD
        leaves = (rows[at + ANCHORS] | rows[at + STOCK]) >> card & 1
        key = rows[at + KEY] - leaves * layout[WEIGHT + card]
        columns = _CROWDS + (scramble(key & COLUMN_BITS) & _KINDS - 1)
        stock = _CROWDS + _KINDS + (scramble(key >> SLOTS_SHIFT) & _KINDS - 1)
        place = _CROWDS + 2 * _KINDS + 32 * rows[at + RECYCLES] + rows[at + WASTE]
        heap[columns] += 1
        heap[stock] += 1
        heap[place] += 1
        charge = _SAME_COLUMNS * highest(heap[columns])
        charge += _SAME_STOCK * highest(heap[stock]) + _SAME_PLACE * highest(heap[place])
        candidates[index] = candidate + (charge << ESTIMATE_SHIFT)


@routine
def _admit(heap: Words, total: int) -> None:
    """Make the next level of the sorted candidates. It narrows when few nodes are left."""
    layout, ordered = part(heap, _LAYOUT, LAYOUT), _region(heap, _ORDERED, _ORIGINS)
    parents, rows = _rows(heap, heap[_LEVEL]), _rows(heap, heap[_LEVEL] + 1)
    origins, table = _region(heap, _ORIGINS, _TABLE), _region(heap, _TABLE, _END)
    first_node, mask = heap[_FIRST_NODE] + heap[_FILLED], (_END - _TABLE) * heap[_WIDTH] - 2
    width = min(heap[_WIDTH], (_NODES * heap[_WIDTH] - first_node + 7) >> 3)
    used = filled = 0
    while used < total and filled < width:
        parent, step = ordered[used] >> PARENT_SHIFT & PARENT_BITS, ordered[used] & STEP
        used, at = used + 1, filled * ROW
        exact.copy_row(parents, parent * ROW, rows, at)
        _play_on(layout, rows, at, step)
        if _is_soonest(layout, table, mask, rows, at):
            origins[first_node + filled] = heap[_FIRST_NODE] + parent << PARENT_SHIFT | step
            _note_win(heap, rows, at, first_node + filled)
            filled += 1
    if used < total:
        heap[_IS_WHOLE] = 0
    heap[_LEVEL], heap[_FIRST_NODE], heap[_FILLED] = heap[_LEVEL] + 1, first_node, filled


@helper
def _is_soonest(layout: Words, table: Words, mask: int, rows: Words, at: int) -> bool:
    """Whether no earlier state is this one, or becomes it by drawing, as soon. If so, it is noted.

    An entry is the key, then the rest of the state with the moves: no two are ever taken for one.
    """
    key, lie = rows[at + KEY], exact.lie_of_runs(rows, at)
    waste, moves = rows[at + WASTE], rows[at + MOVES]
    place = scramble(key ^ scramble(lie)) & mask
    while table[place]:
        entry = table[place + 1]
        if table[place] == key and entry >> _LIE_SHIFT == lie:
            further = waste - (entry >> _MOVE_BITS & _WASTE_BITS)
            draws = exact.draws_for(layout, further)
            is_in_step = further >= 0 and draws * layout[DRAW] == further
            if is_in_step and (entry & MOST_MOVES) + draws <= moves:
                return False
        place = (place + 2) & mask
    table[place], table[place + 1] = key, lie << _LIE_SHIFT | waste << _MOVE_BITS | moves
    return True
