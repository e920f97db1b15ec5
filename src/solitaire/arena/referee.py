"""One player's game on one deal, to its end."""

import random
import reprlib
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from solitaire.arena.dealer import Dealer
from solitaire.arena.players import Player
from solitaire.arena.sight import Sight
from solitaire.engine import Move

_LONGEST_CAUSE = 200
_OURS = Path(__file__).parents[1]


class Outcome(NamedTuple):
    moves: tuple[Move, ...]
    is_won: bool
    score: int
    fault: str | None
    """What the player did wrong, such as `raised KeyError: 3`. It scores what it had by then."""

    @staticmethod
    def of(sight: Sight, fault: str | None = None) -> "Outcome":
        return Outcome(sight.moves, sight.is_won, sight.score, fault)


def play_game(
    make_player: Callable[[], Player],
    dealer: Dealer,
    move_limit: int,
    watch: Callable[[Sight], None] = lambda _: None,
) -> Outcome:
    """`watch` gets each sight before the player does."""
    # The game must not depend on those before it, and the seed must not tell of an unseen card.
    random.seed(str(dealer.sight))
    try:
        fault = _play(make_player(), dealer, move_limit, watch)
    except BaseException as error:
        fault = raised(error)
    return Outcome.of(dealer.sight, fault)


def raised(error: BaseException) -> str:
    """The error on one line, with the last line of the player's file that it passed through."""
    summary = traceback.TracebackException.from_exception(error)
    said = " ".join(f"{type(error).__name__}: {summary}".split()).removesuffix(":")
    cause = f"raised {said[:_LONGEST_CAUSE]}"
    theirs = [frame for frame in summary.stack if not Path(frame.filename).is_relative_to(_OURS)]
    if not theirs:
        return cause
    file = theirs[0].filename
    *_, line = (frame.lineno for frame in theirs if frame.filename == file)
    return f"{cause} ({Path(file).name}, line {line})"


def _play(
    player: Player, dealer: Dealer, move_limit: int, watch: Callable[[Sight], None]
) -> str | None:
    while (sight := dealer.sight).legal_moves:
        if len(sight.moves) >= move_limit:
            return f"stalled: it had not finished after {move_limit:,} moves (see --move-limit)"
        watch(sight)
        move: object = player(sight)
        if move is None:
            break
        if not isinstance(move, Move):
            return f"made an illegal move: {reprlib.repr(move)} is not a Move from legal_moves"
        if move not in sight.legal_moves:
            return f"made an illegal move: {reprlib.repr(move)}"
        # Our own copy, since the player's may be of a class that no other process knows.
        dealer.play(sight.legal_moves[sight.legal_moves.index(move)])
    return None
