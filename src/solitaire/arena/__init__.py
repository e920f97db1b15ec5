"""A bench for players that are programs. A player is a function from a `Sight` to a move.

The names in `__all__` are the public interface.
"""

from solitaire.arena.sight import Sight

__all__ = ["Sight"]
