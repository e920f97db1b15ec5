"""Is this position won or lost, and by which line? The solver sees the face-down cards.

The names in `__all__` are the public interface.
"""

from solitaire.kernels.spaces import is_compiled, warm_up
from solitaire.solver.best import Best, best
from solitaire.solver.salvaging import most_home as most_home
from solitaire.solver.solving import Solution, Verdict, solve

__all__ = ["Best", "Solution", "Verdict", "best", "is_compiled", "solve", "warm_up"]
