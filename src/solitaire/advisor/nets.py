"""Which weights serve which rules."""

from importlib import resources

from solitaire.advisor.kernels.net import CERTAIN
from solitaire.advisor.sight import Sight
from solitaire.engine import Position, Rules

NETS = ("draw3", "draw1", "limited")
_MOST_CALIBRATED_PASSES = 3
# Least-squares fits, for draw 1 and draw 3.
_LEAN_PERCENT = {"endless": {1: 0, 3: 10}, "limited": {1: 9, 3: 12}, "single": {1: 0, 3: -35}}


def net_for(position: Position) -> str:
    return f"draw{position.draw}" if position.recycles_left is None else "limited"


def corrected(chance: int, sight: Sight) -> int:
    """The nets learned from the narrow search's games. This is the chance by the deep one's."""
    left = sight.position.recycles_left
    passes = "endless" if left is None else "single" if sight.unseen and not left else "limited"
    lean = _LEAN_PERCENT[passes][sight.position.draw]
    return chance + lean * chance * (CERTAIN - chance) // (100 * CERTAIN)


def stored(net: str) -> bytes:
    return (resources.files(__package__) / "weights" / f"{net}.bin").read_bytes()


def is_calibrated(rules: Rules) -> bool:
    """Whether the chances of play to win have been shown to come true under these rules."""
    return rules.passes is None or rules.passes <= _MOST_CALIBRATED_PASSES
