"""Making the best of a game that cannot be won."""

from solitaire.engine import Move, Position
from solitaire.engine.scoring import Rates
from solitaire.kernels.spaces import is_compiled
from solitaire.solver.machine import check_reachable
from solitaire.solver.score_search import NODE_BYTES, search

_BY_THE_CARD = Rates(home=1, brought_down=-1)
_MOST_NODES = {True: 2**16, False: 2**12}


def most_home(position: Position, *, compiled: bool = True) -> tuple[Move, ...]:
    """The line that takes most cards home, in a search of fixed size. Empty if none gains a card.

    Raises `ValueError` for a position that no game can reach, or `KernelError`.
    """
    check_reachable(position, compiled)
    memory = NODE_BYTES * _MOST_NODES[compiled and is_compiled()]
    return search(position, _BY_THE_CARD, 0, 0, memory, lambda: False, compiled).moves
