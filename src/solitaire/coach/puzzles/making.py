"""Finding puzzles in a careless player's games, in steps so small that it can stop at any time."""

from dataclasses import dataclass, field
from random import Random

from solitaire.advisor import advising
from solitaire.advisor.sight import Sight, sights_along
from solitaire.coach.careless import careless_moves
from solitaire.coach.puzzles.puzzle import Puzzle
from solitaire.coach.puzzles.standard import LEAST_ESTIMATE, Candidate, candidate_at
from solitaire.coach.runner import Clock
from solitaire.coach.themes import Theme
from solitaire.engine import DECK, Deal, Game, Move, Position

# At draw 1 every card of the stock comes round again, so no draw or regrouping costs anything.
THEMES_AT = {1: frozenset(Theme) - {Theme.DREW_PAST, Theme.SPOILT_PASS}, 3: frozenset(Theme)}
# A theme rests for so many puzzles, or the commonest would make up half of them.
_RESTING = 2


@dataclass
class Making:
    """A seed gives the same puzzles, however the work is sliced."""

    draw: int
    rng: Random
    themes: frozenset[Theme]
    made: list[Puzzle] = field(default_factory=list)
    _sight: Sight | None = None
    _moves: list[Move] = field(default_factory=list)
    """The rest of the game, last move first."""
    _candidate: Candidate | None = None
    _resting: tuple[Theme, ...] = ()

    def step(self) -> None:
        if self._candidate:
            self._play_out(self._candidate)
        elif self._sight and self._moves:
            self._look_at(self._sight, self._moves.pop())
        else:
            self._deal()

    def _deal(self) -> None:
        start = Position.start(Deal(tuple(self.rng.sample(DECK, len(DECK)))), self.draw)
        self._sight = Sight(start, len(start.stock))
        self._moves = list(reversed(careless_moves(start, self.rng)))

    def _look_at(self, sight: Sight, move: Move) -> None:
        self._sight = sight.play(move)
        if move.card is None and self.draw == 1:
            return
        chance = advising.chance(sight)
        if chance < LEAST_ESTIMATE or not sight.unseen_cards:
            self._moves.clear()
        elif chance - advising.chance_after(sight, move) >= LEAST_ESTIMATE:
            themes = self.themes.difference(self._resting) or self.themes
            self._candidate = candidate_at(sight, move, themes)

    def _play_out(self, candidate: Candidate) -> None:
        candidate.play()
        if candidate.verdict is not None:
            self._candidate = None
        if candidate.verdict:
            self.made.append(candidate.puzzle)
            self._resting = (candidate.puzzle.theme, *self._resting)[:_RESTING]
            # A second puzzle from the same game would look much like the first.
            self._moves.clear()


def work_on(making: Making, seconds: float, clock: Clock) -> Making:
    """Until it has made a puzzle or the time is up. It is given back, as it may be a copy."""
    making.step()
    while not making.made and clock() < seconds:
        making.step()
    return making


def candidate_in(game: Game, move: int, clock: Clock) -> Candidate | None:
    """At the game's move of that number, from 1."""
    if game.rules.passes is not None:
        return None
    sight = sights_along(game)[move - 1]
    return candidate_at(sight, game.moves[move - 1], THEMES_AT[game.rules.draw], is_own=True)


def confirm(candidate: Candidate, seconds: float, clock: Clock) -> Candidate:
    """Until it has a verdict or the time is up. It too is given back."""
    candidate.play()
    while candidate.verdict is None and clock() < seconds:
        candidate.play()
    return candidate
