"""Finding puzzles in a careless player's games, in steps so small that it can stop at any time."""

from dataclasses import dataclass, field
from random import Random

from solitaire.advisor import advising
from solitaire.advisor.sight import Sight, sights_along
from solitaire.coach.blame import Mistake
from solitaire.coach.careless import careless_moves
from solitaire.coach.puzzles.puzzle import Puzzle
from solitaire.coach.puzzles.standard import LEAST_ESTIMATE, Candidate, candidate_at
from solitaire.coach.runner import Clock
from solitaire.coach.themes import Theme
from solitaire.engine import DECK, Deal, Game, Move, Position

ALL_THEMES = frozenset(Theme)


@dataclass
class Making:
    """A seed gives the same puzzles, however the work is sliced."""

    draw: int
    rng: Random
    themes: frozenset[Theme] = ALL_THEMES
    made: list[Puzzle] = field(default_factory=list)
    _sight: Sight | None = None
    _moves: list[Move] = field(default_factory=list)
    """The rest of the game, last move first."""
    _candidate: Candidate | None = None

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
        # At draw 1 a draw gives up nothing: every card of the stock comes round again.
        if move.card is None and self.draw == 1:
            return
        chance = advising.chance(sight)
        if chance < LEAST_ESTIMATE or not sight.unseen_cards:
            self._moves.clear()
        elif chance - advising.chance_after(sight, move) >= LEAST_ESTIMATE:
            self._candidate = candidate_at(sight, move, self.themes)

    def _play_out(self, candidate: Candidate) -> None:
        verdict = candidate.play()
        if verdict is not None:
            self._candidate = None
        if verdict:
            self.made.append(candidate.puzzle)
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
    return candidate_at(sights_along(game)[move - 1], game.moves[move - 1], ALL_THEMES)


def play_out(candidate: Candidate, seconds: float, clock: Clock) -> Candidate | bool:
    """The verdict, or if the time is up first, the candidate to go on with."""
    while (verdict := candidate.play()) is None:
        if clock() >= seconds:
            return candidate
    return verdict


def puzzle_from_mistake(game: Game, mistake: Mistake) -> Puzzle | None:
    """None unless it meets the standard. This may take some hundreds of playouts."""
    candidate = candidate_in(game, mistake.move, float)
    if candidate is None:
        return None
    while (verdict := candidate.play()) is None:
        pass
    return candidate.puzzle if verdict else None
