"""What a table must meet to be a puzzle: the cheap tests first, and playouts last."""

from dataclasses import dataclass
from random import Random

from solitaire.advisor import Advice, Effort, advising
from solitaire.advisor.sight import Sight
from solitaire.coach.duels import Duel
from solitaire.coach.ledger import rounded
from solitaire.coach.lines import Line
from solitaire.coach.puzzles.grading import careless_share, seed_rating, solves, until_shown
from solitaire.coach.puzzles.marking import MOST_MOVES, bar_for, chance_of
from solitaire.coach.puzzles.puzzle import Puzzle, sight_of, table_of
from solitaire.coach.themes import Theme, theme_of
from solitaire.coach.tries import TOLERANCE
from solitaire.engine import DRAW, Game, Move, Rules, suggest

LEAST_LEAD = 0.10
# A lead that is only just enough would take thousands of playouts to show.
LEAST_ESTIMATE = 0.15
LONGEST_ANSWER = 12
# Draws aside. A person can hardly see the point of more.
MOST_CARDS_MOVED = 6
MOST_CARELESS_SHARE = 0.5
# The shares kept of the tables that drawing alone solves, and that the engine's `suggest` does.
DRAWS_KEPT, PLAIN_KEPT = 0.05, 0.4
# The chances are told to the player, so playouts must come this near to each.
MOST_DISCORD = 0.2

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
    verdict: bool | None = None

    def play(self) -> None:
        """One more pair of playouts."""
        duel = self.duel
        duel.play()
        if duel.count % PLAYOUTS_A_LOOK:
            return
        is_sure = duel.lead - SURE * duel.error >= LEAST_LEAD * duel.count
        is_hopeless = duel.lead + _DOUBT * duel.error < _SHOWABLE_LEAD * duel.count
        if is_sure and duel.count >= FEWEST_PLAYOUTS:
            self.verdict = self._discord() <= MOST_DISCORD
        elif is_hopeless or duel.count >= MOST_PLAYOUTS:
            self.verdict = False

    def _discord(self) -> float:
        duel, puzzle = self.duel, self.puzzle
        return max(
            abs(duel.won / duel.count - puzzle.answer_chance),
            abs((duel.won - duel.lead) / duel.count - puzzle.natural_chance),
        )


def candidate_at(
    sight: Sight, move: Move, themes: frozenset[Theme], *, is_own: bool = False
) -> Candidate | None:
    """It hangs on the seen cards alone, as they are also the seed of all that is random here.

    A player's own mistake was natural to them, so it cannot be too easy.
    """
    table, draw = table_of(sight), sight.position.draw
    sight, rng = sight_of(table, draw), Random(f"{draw} {table}")
    options = [option for option in advising.options_for(sight, Effort.WIDE) if option.line]
    best = _short_best(sight, options)
    if not best or not (theme := theme_of(sight, (move,), best.line)) or theme not in themes:
        return None
    natural = Advice(rounded(chance_of(sight, (move,))), (move,))
    answer = Advice(rounded(chance_of(sight, best.line)), best.line)
    if min(best.chance, answer.chance) - natural.chance < LEAST_ESTIMATE:
        return None
    bar = bar_for(answer.chance, natural.chance)
    if not is_own and rng.random() >= DRAWS_KEPT and solves(sight, _drawing(sight), bar):
        return None
    if not is_own and rng.random() >= PLAIN_KEPT and solves(sight, _suggested(sight), bar):
        return None
    own = natural.line, answer.line
    rivals = [Advice(chance_of(sight, line), line) for _, line in options if line not in own]
    if any(rival.chance > answer.chance + TOLERANCE for rival in rivals):
        return None
    careless = careless_share(sight, bar, rng)
    if careless > MOST_CARELESS_SHARE and not is_own:
        return None
    rating = seed_rating([natural, answer, *rivals], bar, careless, rng)
    puzzle = Puzzle(
        table, Rules(draw), theme, natural.line, answer.line, natural.chance, answer.chance, rating
    )
    return Candidate(puzzle, Duel(sight, answer.line, natural.line, rng))


def _short_best(sight: Sight, options: list[Advice]) -> Advice | None:
    """The best line that is short enough, if no longer one is clearly better."""
    least = max((option.chance for option in options), default=0) - TOLERANCE
    short = [
        option
        for option in options
        if option.chance >= least
        and len(option.line) <= LONGEST_ANSWER
        and len(option.line) - option.line.count(DRAW) <= MOST_CARDS_MOVED
        and until_shown(sight, option.line) == option.line
    ]
    return max(short, key=lambda option: option.chance, default=None)


def _drawing(sight: Sight) -> Line:
    return until_shown(sight, (DRAW,) * MOST_MOVES) if sight.unseen else ()


def _suggested(sight: Sight) -> Line:
    game = Game.at(sight.position, Rules(sight.position.draw))
    while game.move_count < MOST_MOVES and (move := suggest(game)):
        if sight.shows_card(move):
            return (*game.moves, move)
        game, sight = game.play(move), sight.play(move)
    return ()
