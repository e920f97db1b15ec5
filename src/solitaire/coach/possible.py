"""What an ended game allowed from its start, with every card known: the best lines found."""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import accumulate
from typing import Any, NamedTuple, TypedDict

from solitaire.coach.hindsight import began_in_the_middle
from solitaire.coach.lines import Line
from solitaire.coach.report import retold
from solitaire.coach.runner import Clock
from solitaire.engine import Game, Move, Scoring
from solitaire.solver import Best, best

# Little enough for a phone.
MEMORY_LIMIT = 64 * 2**20
NOTHING = Best((), None, is_optimal=False)


class BestLine(TypedDict):
    value: int
    optimal: bool
    won: bool
    moves: list[str]
    actions: list[str]


class BestLines(TypedDict):
    shortest: BestLine | None
    richest: BestLine | None
    from_middle: bool


def ask_best(start: Game, goal: str, seconds: float, clock: Clock) -> Best:
    return best(start, goal, seconds, memory_limit=MEMORY_LIMIT, clock=clock)


class Possible(NamedTuple):
    shortest: Best
    richest: Best

    @staticmethod
    def load(kept: Mapping[str, Any]) -> "Possible":
        bests = (kept[name] for name in Possible._fields)
        return Possible(*(Best(tuple(map(Move.parse, m.split())), *rest) for m, *rest in bests))

    def dump(self) -> dict[str, Any]:
        return {
            name: [" ".join(map(str, moves)), value, is_optimal]
            for name, (moves, value, is_optimal) in zip(self._fields, self, strict=True)
        }

    @property
    def is_settled(self) -> bool:
        """Whether there is a win, or a proof that there is none."""
        return self.shortest.value is not None or self.shortest.is_optimal

    def or_better(self, start: Game, known: Sequence[Line]) -> "Possible":
        """A search that was cut short can be beaten by the other, or by a line already known."""
        lines = self.shortest.moves, self.richest.moves, *known
        games = [game for line in lines for game in accumulate(line, Game.play, initial=start)]
        shortest, richest = self
        if wins := [game for game in games if game.is_won]:
            win = min(wins, key=lambda game: game.move_count)
            shortest = _in_place_of(shortest, win, win.move_count)
        if start.rules.scoring is not Scoring.NONE:
            end = max(games, key=lambda game: (game.score(), game.is_won, -game.move_count))
            richest = _in_place_of(richest, end, end.score())
        return Possible(shortest, richest)

    def as_data(self, game: Game) -> BestLines:
        return {
            "shortest": _view(self.shortest, game.restarted()),
            "richest": _view(self.richest, game.restarted()),
            "from_middle": began_in_the_middle(game),
        }


def _in_place_of(found: Best, end: Game, value: int) -> Best:
    return Best(end.moves, value, found.is_optimal and found.value == value)


def _view(found: Best, start: Game) -> BestLine | None:
    if found.value is None:
        return None
    end = reduce(Game.play, found.moves, start)
    told = retold(end)
    return {
        "value": found.value,
        "optimal": found.is_optimal,
        "won": end.is_won,
        "moves": told["moves"],
        "actions": told["actions"],
    }
