"""Which weights serve which rules."""

from importlib import resources

from solitaire.advisor.kernels.net import CERTAIN
from solitaire.advisor.sight import Sight
from solitaire.engine import Position, Rules

NETS = ("draw3", "draw1", "limited")
_MOST_CALIBRATED_PASSES = 3
# By the draw and whether passes are limited. These are least-squares fits.
_LEAN_PERCENT = {(1, False): 0, (1, True): 9, (3, False): 10, (3, True): 12}


def net_for(position: Position) -> str:
    return f"draw{position.draw}" if position.recycles_left is None else "limited"


def corrected(chance: int, sight: Sight) -> int:
    """The nets learned from the narrow search's games. This is the chance by the deep one's."""
    left = sight.position.recycles_left
    # Games of one or two passes show no lean that their few wins could tell from luck.
    if left is not None and left < 2 and sight.unseen:
        return chance
    lean = _LEAN_PERCENT[sight.position.draw, left is not None]
    return chance + lean * chance * (CERTAIN - chance) // (100 * CERTAIN)


def stored(net: str) -> bytes:
    return (resources.files(__package__) / "weights" / f"{net}.bin").read_bytes()


def is_calibrated(rules: Rules) -> bool:
    """Whether the chances of play to win have been shown to come true under these rules."""
    return rules.passes is None or rules.passes <= _MOST_CALIBRATED_PASSES
