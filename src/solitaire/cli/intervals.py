"""95% confidence intervals."""

import math

# 95% of a normal distribution lies within so many standard deviations.
_Z = 1.959963984540054


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    centre = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max(0, centre - spread) / (trials + _Z**2), (centre + spread) / (trials + _Z**2)
