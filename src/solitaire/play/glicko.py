"""Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system" (2022)."""

from collections.abc import Callable, Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

SCALE = 173.7178
# The paper's tau: how fast a volatility can change.
RESTRAINT = 0.5
TOLERANCE = 1e-6


class Rating(NamedTuple):
    value: float = 1500.0
    deviation: float = 350.0
    volatility: float = 0.06

    def after(self, matches: Sequence[tuple["Rating", bool]]) -> "Rating":
        """After one rating period. Each match is an opponent, and whether they were beaten."""
        information = surprise = 0.0
        for opponent, has_won in matches:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / SCALE / pi) ** 2)
            expected = 1 / (1 + exp(weight * (opponent.value - self.value) / SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (has_won - expected)
        spread = self.deviation / SCALE
        volatility = _volatility(
            self.volatility, spread**2 + 1 / information, surprise / information
        )
        spread = 1 / sqrt(1 / hypot(spread, volatility) ** 2 + information)
        return Rating(self.value + SCALE * spread**2 * surprise, SCALE * spread, volatility)


def _volatility(old: float, variance: float, gain: float) -> float:
    start = log(old**2)

    def slope(x: float) -> float:
        total = variance + exp(x)
        return exp(x) * (gain**2 - total) / (2 * total**2) - (x - start) / RESTRAINT**2

    if gain**2 > variance:
        other = log(gain**2 - variance)
    else:
        other = start - RESTRAINT
        while slope(other) < 0:
            other -= RESTRAINT
    return exp(_root(slope, start, other) / 2)


def _root(function: Callable[[float], float], a: float, b: float) -> float:
    """Between two points, by the Illinois method."""
    at_a, at_b = function(a), function(b)
    while abs(b - a) > TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = function(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a
