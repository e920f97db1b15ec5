"""Deals and positions as other programs and people write them.

The names in `__all__` are the public interface. The modules behind them are not.
"""

from solitaire.formats.likeness import could_come_from
from solitaire.formats.reading import Form, Order, Reading
from solitaire.formats.recognising import SIZE_LIMIT, read, read_all
from solitaire.formats.writing import write

__all__ = ["SIZE_LIMIT", "Form", "Order", "Reading", "could_come_from", "read", "read_all", "write"]
