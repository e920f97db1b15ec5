"""Where a player's next puzzle comes from: the pool, the maker, or their own mistakes."""

import random
import time

from solitaire.app.puzzle_store import Kind, Task
from solitaire.app.request import Request
from solitaire.coach.puzzles import Puzzle
from solitaire.play import ConflictError
from solitaire.text import Message

# The next puzzle is any of this many that are nearest to the player's rating.
CHOICES = 3
# More are made once fewer than `AHEAD` are within `REACH` points of it.
AHEAD = 12
REACH = 250
OWN_EVERY = 4
# How long a player who has met every puzzle of a kind waits for one more.
WAIT_SECONDS = 4.0
# A device starts a Python for each spell of making, so it makes several.
SPELL_SECONDS = 10.0
MOST_IN_A_SPELL = 4
BREATH_SECONDS = 0.01


def next_task(request: Request, kind: Kind) -> Task:
    """The unfinished one if there is one, so that a hard puzzle cannot be skipped."""
    store = request.store
    if task := store.puzzles.unfinished(kind, is_given=True):
        return task
    request.throttle("new_puzzle")
    chosen = _choose(request, kind)
    with store.locked():
        # Another tab may have been quicker.
        if task := store.puzzles.unfinished(kind, is_given=True):
            return task
        if store.puzzles.result(chosen.puzzle.key) is None:
            store.puzzles.save(chosen)
            return chosen
    return next_task(request, kind)


def make_ahead(request: Request, kind: Kind) -> int:
    """How many were made: none unless the player is running low."""
    puzzles = request.store.puzzles
    rating = puzzles.record().rating.value
    if request.has_idle_time or not _are_few(puzzles.nearest(kind, rating, AHEAD), rating):
        return 0
    made, until = 0, time.monotonic() + SPELL_SECONDS
    while made < MOST_IN_A_SPELL and _make(request, kind, until):
        made += 1
    return made


def _choose(request: Request, kind: Kind) -> Task:
    puzzles = request.store.puzzles
    record = puzzles.record()
    rating = record.rating.value
    near = puzzles.nearest(kind, rating, AHEAD)
    if _are_few(near, rating) and (spare := request.coach.spare_puzzle(*kind)):
        puzzles.add_to_pool(spare)
        near = puzzles.nearest(kind, rating, CHOICES)
    is_own_due = not near or (record.tried + 1) % OWN_EVERY == 0
    if is_own_due and (own := puzzles.unfinished(kind, is_given=False)):
        return own._replace(is_given=True)
    until = time.monotonic() + WAIT_SECONDS
    puzzle = random.choice(near[:CHOICES])[0] if near else _make(request, kind, until)
    if puzzle is None:
        raise ConflictError(Message("ratings.none_left"), code="none_left")
    return Task(request.store.new_id(), puzzle)


def _are_few(near: list[tuple[Puzzle, float]], rating: float) -> bool:
    return len(near) < AHEAD or abs(near[-1][1] - rating) > REACH


def _make(request: Request, kind: Kind, until: float) -> Puzzle | None:
    """Never while `locked`."""
    while time.monotonic() < until:
        if puzzle := request.coach.make_puzzle(*kind, player=request.asker):
            request.store.puzzles.add_to_pool(puzzle)
            return puzzle
        # A coach with no room for the question says so at once.
        time.sleep(BREATH_SECONDS)
    return None
