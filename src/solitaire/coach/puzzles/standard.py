"""What a table must meet to be a puzzle: the cheap tests first, and playouts last."""

from dataclasses import dataclass
from random import Random

from solitaire.advisor import Advice, Effort, advising
from solitaire.advisor.sight import Sight
from solitaire.coach.duels import Duel
from solitaire.coach.ledger import rounded
from solitaire.coach.puzzles.grading import careless_share, seed_rating, until_shown
from solitaire.coach.puzzles.marking import MOST_MOVES, chance_of
from solitaire.coach.puzzles.puzzle import Puzzle, sight_of, table_of
from solitaire.coach.themes import Theme, theme_of
from solitaire.coach.tries import TOLERANCE, least_good
from solitaire.engine import DRAW, Move, Rules

LEAST_LEAD = 0.10
# A lead that is only just enough would take thousands of playouts to show.
LEAST_ESTIMATE = 0.15
LONGEST_ANSWER = 12
# Draws aside. A person can hardly see the point of more.
MOST_CARDS_MOVED = 6
MOST_CARELESS_SHARE = 0.5
# Of the tables at which drawing alone is good enough, this share is kept.
DRAWS_KEPT = 0.05

# In standard errors. Tables are picked for their luck too, and looked at many times, so it is high.
SURE = 3.0
PLAYOUTS_A_LOOK = 16
FEWEST_PLAYOUTS, MOST_PLAYOUTS = 48, 320
# Playouts stop once the lead is unlikely to be this, which the most of them could just show.
_SHOWABLE_LEAD = 0.20
_DOUBT = 0.75


@dataclass
class Candidate:
    """A puzzle that playouts have yet to confirm."""

    puzzle: Puzzle
    duel: Duel

    def play(self) -> bool | None:
        """One more pair of playouts, and then the verdict if there is one."""
        duel = self.duel
        duel.play()
        if duel.count % PLAYOUTS_A_LOOK:
            return None
        is_sure = duel.lead - SURE * duel.error >= LEAST_LEAD * duel.count
        if is_sure and duel.count >= FEWEST_PLAYOUTS:
            return True
        is_hopeless = duel.lead + _DOUBT * duel.error < _SHOWABLE_LEAD * duel.count
        return False if is_hopeless or duel.count >= MOST_PLAYOUTS else None


def candidate_at(sight: Sight, move: Move, themes: frozenset[Theme]) -> Candidate | None:
    """It hangs on the seen cards alone, as they are also the seed of all that is random here."""
    table, draw = table_of(sight), sight.position.draw
    sight, rng = sight_of(table, draw), Random(f"{draw} {table}")
    best = _short_best(sight)
    if not best or not (theme := theme_of(sight, (move,), best.line)) or theme not in themes:
        return None
    natural = Advice(rounded(chance_of(sight, (move,))), (move,))
    if best.chance - natural.chance < LEAST_ESTIMATE:
        return None
    answer = Advice(rounded(chance_of(sight, best.line)), best.line)
    if answer.chance - natural.chance < LEAST_ESTIMATE:
        return None
    bar = least_good(answer.chance, natural.chance)
    if rng.random() >= DRAWS_KEPT and _draws_will_do(sight, bar):
        return None
    if (careless := careless_share(sight, bar, rng)) > MOST_CARELESS_SHARE:
        return None
    rating = seed_rating(sight, natural, answer, bar, careless, rng)
    puzzle = Puzzle(
        table, Rules(draw), theme, natural.line, answer.line, natural.chance, answer.chance, rating
    )
    return Candidate(puzzle, Duel(sight, answer.line, natural.line, rng))


def _short_best(sight: Sight) -> Advice | None:
    """The best line that is short enough, if no longer one is clearly better."""
    if not sight.unseen_cards:
        return None
    options = advising.options_for(sight, Effort.WIDE)
    least = max(option.chance for option in options) - TOLERANCE
    short = [
        option
        for option in options
        if option.chance >= least
        and 0 < len(option.line) <= LONGEST_ANSWER
        and len(option.line) - option.line.count(DRAW) <= MOST_CARDS_MOVED
        and until_shown(sight, option.line) == option.line
    ]
    return max(short, key=lambda option: option.chance, default=None)


def _draws_will_do(sight: Sight, bar: float) -> bool:
    draws = until_shown(sight, (DRAW,) * MOST_MOVES) if sight.unseen else ()
    return bool(draws) and chance_of(sight, draws) >= bar
