"""What should I play, and what is my chance? The advisor sees only what the player has seen.

The names in `__all__` are the public interface. Importing them does not import Numba.
"""

from solitaire.advisor.advising import Advice, advise
from solitaire.advisor.advising import advice_for as advice_for
from solitaire.advisor.advising import chance as chance
from solitaire.advisor.advising import chance_after as chance_after
from solitaire.advisor.advising import options as options
from solitaire.advisor.machine import Effort, is_compiled, warm_up
from solitaire.advisor.nets import is_calibrated
from solitaire.advisor.playing import play_out as play_out
from solitaire.advisor.playing import playouts as playouts
from solitaire.advisor.playing import wins_blind as wins_blind
from solitaire.advisor.sight import Sight as Sight
from solitaire.advisor.sight import sights as sights
from solitaire.advisor.unknown import advise_position as advise_position

__all__ = ["Advice", "Effort", "advise", "is_calibrated", "is_compiled", "warm_up"]
