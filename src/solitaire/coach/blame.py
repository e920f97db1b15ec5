"""A game split into skill and luck by the advisor, which sees only what the player had seen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from solitaire import advisor
from solitaire.advisor import Effort, advising, playing
from solitaire.advisor.sight import Sight, sights_along
from solitaire.coach.accuracy import accuracy_of
from solitaire.coach.chances import Estimates, chances_along, evened, stretches
from solitaire.coach.duels import Duel
from solitaire.coach.ledger import LEAST_COST, Ledger, rounded
from solitaire.coach.lines import Line
from solitaire.coach.runner import Clock
from solitaire.coach.themes import Theme, theme_of
from solitaire.engine import DRAW, FOUNDATION, Game, Move, Position

# Accusing a good move is worse than missing a bad one, so playouts must confirm a mistake.
LEAST_LEAD = 0.05
# In standard errors: how sure the playouts must be to blame a move, and to drop the case.
SURE = 2.5
FAIRLY_SURE = 1.5
PLAYOUTS_A_LOOK = 16
FEWEST_PLAYOUTS, MOST_PLAYOUTS = 64, 256
# A playout takes longer the more cards are unseen, so a move gets about this many cards' worth.
PLAYOUT_CARDS = 2048
MOST_SUSPECTS = 10
# The moves that are compared with a better line, for a mistake or a habit.
LEAST_SLIP = 0.01
MOST_SLIPS = 50


class Mistake(NamedTuple):
    move: int
    """Its number, from 1."""
    cost: float
    better: Line


class Par(NamedTuple):
    won: bool
    moves: int
    score: int


@dataclass(frozen=True)
class Appraisal:
    chances: tuple[float, ...]
    """Before the first move and after each."""
    luck: tuple[float, ...]
    """For each move, what the cards that it showed did to the chance."""
    mistakes: tuple[Mistake, ...]
    par: Par
    accuracy: int
    habits: tuple[tuple[int, Theme], ...]
    """The numbers of the slips and mistakes that show a habit, each with it."""
    unchecked: int = 0
    """Doubtful moves that there was no time to try."""

    @property
    def chance_lost(self) -> float:
        return rounded(sum(mistake.cost for mistake in self.mistakes))

    def cost(self, move: int) -> float:
        """Of the move of that number, from 1."""
        return rounded(self.chances[move - 1] + self.luck[move - 1] - self.chances[move])

    @property
    def ledger(self) -> Ledger:
        costs = sum(map(self.cost, range(1, len(self.chances))))
        luck, slips = rounded(sum(self.luck)), rounded(costs - self.chance_lost)
        return Ledger(self.chances[0], luck, self.chance_lost, slips, self.chances[-1])

    def dump(self) -> dict[str, Any]:
        mistakes = [[move, cost, list(map(str, better))] for move, cost, better in self.mistakes]
        return {
            "chances": self.chances,
            "luck": self.luck,
            "mistakes": mistakes,
            "par": self.par,
            "accuracy": self.accuracy,
            "habits": self.habits,
        }

    @staticmethod
    def load(data: Mapping[str, Any]) -> "Appraisal":
        return Appraisal(
            chances=tuple(data["chances"]),
            luck=tuple(data["luck"]),
            mistakes=tuple(
                Mistake(move, cost, tuple(map(Move.parse, better)))
                for move, cost, better in data["mistakes"]
            ),
            par=Par(*data["par"]),
            accuracy=data["accuracy"],
            habits=tuple((move, Theme(habit)) for move, habit in data["habits"]),
        )


def appraise(game: Game, seconds: float, clock: Clock) -> Appraisal:
    """One game always gets one answer, unless the time runs out."""
    sights, moves = sights_along(game), game.moves
    estimates = chances_along(sights, moves, lambda: clock() < seconds / 3)
    costs, unlooked = _costs(estimates), estimates.unlooked
    blind = playing.play_out(game.restarted(), Effort.DEEP, goal=advising.goal_for(game.rules))
    slips = sorted(
        (n for n, cost in enumerate(costs) if cost >= LEAST_SLIP), key=lambda n: -costs[n]
    )
    betters = {
        n: best
        for n in slips[:MOST_SLIPS]
        if (best := best_instead(sights[n], moves[n]))
        and best.line[0] != moves[n]
        and best.chance > unlooked[n]
    }
    suspects = (
        Mistake(n + 1, costs[n], best.line)
        for n, best in betters.items()
        if min(costs[n], best.chance - unlooked[n]) >= LEAST_COST
        and not (sights[n].unseen and only_put_off(sights[n], moves[n], best.line))
    )
    verdicts = {
        suspect: _is_borne_out(
            sights[suspect.move - 1], moves[suspect.move - 1], suspect, lambda: clock() < seconds
        )
        for suspect in islice(suspects, MOST_SUSPECTS)
    }
    mistakes = tuple(sorted(suspect for suspect, verdict in verdicts.items() if verdict))
    shown = evened(estimates, stretches(sights, moves), [each.move - 1 for each in mistakes])
    chances, costs = tuple(map(rounded, shown.chances)), _costs(shown)
    return Appraisal(
        chances=chances,
        luck=tuple(rounded(chances[n + 1] - chances[n] + cost) for n, cost in enumerate(costs)),
        mistakes=mistakes,
        par=Par(blind.is_won, blind.move_count, blind.score()),
        accuracy=accuracy_of(sights, moves, estimates),
        habits=tuple(
            (n + 1, habit)
            for n, best in sorted(betters.items())
            if costs[n] >= LEAST_SLIP and (habit := theme_of(sights[n], (moves[n],), best.line))
        ),
        unchecked=sum(verdict is None for verdict in verdicts.values()),
    )


def _costs(estimates: Estimates) -> list[float]:
    pairs = zip(estimates.chances, estimates.unlooked, strict=False)
    return [rounded(rounded(before) - rounded(after)) for before, after in pairs]


def best_instead(sight: Sight, move: Move) -> advisor.Advice | None:
    """The line that a move is measured by. Nobody is expected to look through the stock first."""
    options = [option for option in advising.options_for(sight, Effort.WIDE) if option.line]
    if sight.unseen and move != DRAW:
        options = [option for option in options if option.line[-1] != DRAW]
    return max(options, key=lambda option: option.chance, default=None)


def only_put_off(sight: Sight, move: Move, line: Line) -> bool:
    """Whether the move can still be made after the line, which then gains only a look ahead."""
    before, after = sight.position, reduce(Position.play, line, sight.position)
    if move.card is None or move not in after.legal_moves:
        return False
    # The card that the line turns up must not be what makes room for it.
    return move.target == FOUNDATION or before.tableau[move.target] == after.tableau[move.target]


def _is_borne_out(
    sight: Sight, move: Move, suspect: Mistake, has_time: Callable[[], bool]
) -> bool | None:
    """Whether the better line wins clearly more, over the same reshuffles of the unseen cards.

    None if the time ran out first.
    """
    needed = max(LEAST_LEAD, suspect.cost / 3)
    duel = Duel(sight, suspect.better, (move,), Random(0))
    most = min(MOST_PLAYOUTS, max(FEWEST_PLAYOUTS, PLAYOUT_CARDS // (len(sight.unseen_cards) + 1)))
    for count in range(1, most + 1):
        if not has_time():
            return None
        duel.play()
        if count % PLAYOUTS_A_LOOK == 0:
            lead, luck = duel.lead, duel.luck
            if lead >= max(needed * count, SURE * luck):
                return True
            if lead + FAIRLY_SURE * luck < needed * count:
                return False
    return False
