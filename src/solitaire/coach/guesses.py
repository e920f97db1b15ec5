"""Lines that are not known to win, handed out a move at a time."""

from solitaire.advisor import Advice, Effort, advising
from solitaire.advisor.sight import Sight
from solitaire.coach.ledger import LEAST_COST
from solitaire.coach.lines import passes_over, plain_cards
from solitaire.coach.runner import Clock
from solitaire.engine import FOUNDATION, Move, Position
from solitaire.solver import most_home

MOST_KEPT = 2048


def ask_advisor(sight: Sight, effort: Effort, clock: Clock) -> Advice:
    return _plainly(sight, advising.advice_for(sight, effort))


def ask_salvage(position: Position, clock: Clock) -> Advice:
    """For a game that is proven lost. It sees every card, so no fair hint may use it."""
    return Advice(0, most_home(position))


def _plainly(sight: Sight, advice: Advice) -> Advice:
    """The advice, cut short at the first plain card that it has no good reason to pass over."""
    for index, move in enumerate(advice.line):
        if passes_over(sight.position, move):
            home = Move(plain_cards(sight.position)[0], FOUNDATION)
            if _is_harmless(sight, home, advice):
                return Advice(advice.chance, (*advice.line[:index], home))
        sight = sight.play(move)
    return advice


def _is_harmless(sight: Sight, home: Move, advice: Advice) -> bool:
    """Only taking a card from the waste at draw 3 can do harm, by regrouping the next pass."""
    position = sight.position
    if position.draw == 1 or position.waste[-1:] != (home.card,) or position.recycles_left == 0:
        return True
    # The chance cannot tell what it would cost a line that is after points.
    if sight.goal == "score" or not advice.chance:
        return False
    return advising.chance_after(sight, home) >= advising.chance(sight) - LEAST_COST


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
