"""The advisor's lines, handed out a move at a time."""

from solitaire import advisor
from solitaire.advisor import Advice, Effort, Sight
from solitaire.coach.runner import Clock

MOST_KEPT = 2048


def ask_advisor(sight: Sight, clock: Clock) -> Advice:
    return advisor.advice_for(sight)


def ask_advisor_uncompiled(sight: Sight) -> Advice:
    """Quick enough for a server's own thread, while the runner is out of reach."""
    return advisor.advice_for(sight, Effort.NARROW, compiled=False)


class Guesses:
    """Remembers the rest of each line. Asked afresh after every move, the advisor might dither."""

    def __init__(self) -> None:
        self._rest: dict[Sight, Advice] = {}

    def get(self, sight: Sight) -> Advice | None:
        return self._rest.get(sight)

    def keep(self, sight: Sight, advice: Advice) -> None:
        for index, move in enumerate(advice.line):
            self._rest[sight] = Advice(advice.chance, advice.line[index:])
            sight = sight.play(move)
        for oldest in list(self._rest)[:-MOST_KEPT]:
            self._rest.pop(oldest, None)
