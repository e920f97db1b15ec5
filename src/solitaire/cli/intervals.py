"""95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence

# 95% of a normal distribution lies within so many standard deviations.
_Z = 1.959963984540054


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    centre = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max(0, centre - spread) / (trials + _Z**2), (centre + spread) / (trials + _Z**2)


def mean_interval(values: Sequence[int]) -> tuple[float, float] | None:
    """Student's. One value gives none."""
    if len(values) < 2:
        return None
    mean = statistics.fmean(values)
    spread = _student(len(values) - 1) * statistics.stdev(values) / math.sqrt(len(values))
    return mean - spread, mean + spread


def paired_interval(gains: int, losses: int, pairs: int) -> tuple[float, float]:
    """For a difference in shares, from the pairs that differ (Bonett and Price, 2012)."""
    up, down = (gains + 1) / (pairs + 2), (losses + 1) / (pairs + 2)
    spread = _Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return max(-1, up - down - spread), min(1, up - down + spread)


def _student(freedom: int) -> float:
    """`_Z` for Student's t, which is sqrt(freedom) * tan(a) where a's density is a power of cos."""
    # Past this it changes by a thousandth.
    freedom = min(freedom, 1000)

    def area(angle: float) -> float:
        sin, cos = math.sin(angle), math.cos(angle)
        total = angle if freedom % 2 else sin
        for power in range(3 - freedom % 2, freedom, 2):
            total = (cos ** (power - 1) * sin + (power - 1) * total) / power
        return total

    low, high = 0.0, math.pi / 2
    wanted = 0.95 * area(high)
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (middle, high) if area(middle) < wanted else (low, middle)
    return math.sqrt(freedom) * math.tan(low)
