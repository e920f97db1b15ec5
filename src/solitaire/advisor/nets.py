"""Which weights serve which rules."""

from importlib import resources
from typing import NamedTuple

from solitaire.advisor.kernels.net import CERTAIN
from solitaire.engine import Position, Rules


class Net(NamedTuple):
    name: str
    caution: int
    """How much better than looking through the stock a move must seem, while looking is free."""

    def stored(self) -> bytes:
        return (resources.files(__package__) / "weights" / f"{self.name}.bin").read_bytes()


DRAW_ONE = Net("draw1", caution=CERTAIN)
DRAW_THREE = Net("draw3", caution=CERTAIN)
LIMITED = Net("limited", caution=0)

_CALIBRATED = {(1, None), (3, None), (3, 3)}


def net_for(position: Position) -> Net:
    if position.recycles_left is not None:
        return LIMITED
    return DRAW_ONE if position.draw == 1 else DRAW_THREE


def is_calibrated(rules: Rules) -> bool:
    """Whether the advisor's chances have been shown to come true under these rules."""
    return (rules.draw, rules.passes) in _CALIBRATED
