"""A game's account: every change in its chance is either luck or the cost of a move."""

from typing import NamedTuple

from solitaire.text import Message

# Of a mistake. A smaller loss is within the advisor's own error.
LEAST_COST = 0.05


class Ledger(NamedTuple):
    """As chances: start + luck - mistakes - slips = end."""

    start: float
    luck: float
    mistakes: float
    slips: float
    end: float

    @property
    def sentence(self) -> Message:
        """Luck takes up what rounding leaves over, as in the page's picture."""
        start, mistakes, slips, end = map(
            percent, (self.start, self.mistakes, self.slips, self.end)
        )
        luck = end + slips + mistakes - start
        kind = "review.account_unlucky" if luck < 0 else "review.account_lucky"
        return Message(kind, start=start, luck=abs(luck), mistakes=mistakes, slips=slips, end=end)


def rounded(chance: float) -> float:
    return round(chance, 3) + 0.0


def percent(chance: float) -> int:
    """A half goes up, as on the page."""
    return int(100 * chance + 0.5)


def estimate(chance: float) -> int:
    """A chance out of 100, where only a certainty reads 0 or 100."""
    return percent(chance) if chance in (0, 1) else max(1, min(99, percent(chance)))
