"""Finding a player by its name: one of ours, or a function in somebody's file."""

import sys
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from types import CodeType, ModuleType
from typing import TypeAlias, cast

from solitaire.arena.sight import Sight
from solitaire.engine import DECK, SUITS, Column, Game, Move, Position, suggest
from solitaire.engine.history import History
from solitaire.engine.position import stacked

Player: TypeAlias = Callable[[Sight], Move | None]


class PlayerError(Exception):
    """A name leads to no player. The text is a sentence for the user."""


def finder_of(name: str) -> Callable[[], Player]:
    """What makes the player afresh for each game. Either step raises `PlayerError`."""
    if name == "advisor":
        return _advisor
    if name == "suggest":
        return lambda: _suggest
    file, _, function = name.rpartition(":")
    if not file or not function.isidentifier():
        raise PlayerError("a player is FILE.py:FUNCTION, advisor or suggest.")
    path = Path(file).expanduser().resolve()
    try:
        code = compile(path.read_bytes(), path, "exec", dont_inherit=True)
    except OSError as error:
        raise PlayerError(f"cannot read {file}: {error.strerror}.") from None
    except (SyntaxError, ValueError) as error:
        raise PlayerError(f"{type(error).__name__}: {error}.") from None
    # As when it is run as a script, it can import the files beside it.
    sys.path.insert(0, str(path.parent))
    # A file called random.py must not take the place of the module that others use.
    module = f"{path.stem}_player" if path.stem in sys.modules else path.stem
    return lambda: _function_in(code, module, function)


def _function_in(code: CodeType, name: str, function: str) -> Player:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = code.co_filename
    exec(code, vars(module))
    player = getattr(module, function, None)
    if not callable(player):
        raise PlayerError(f"{Path(code.co_filename).name} has no function called {function}.")
    return cast(Player, player)


def _suggest(sight: Sight) -> Move | None:
    return suggest(_imagined(sight))


def _advisor() -> Player:
    from solitaire.advisor import advise, warm_up
    from solitaire.advisor.advising import goal_for

    warm_up()
    line: list[Move] = []

    def play(sight: Sight) -> Move | None:
        if not line:
            line.extend(advise(_imagined(sight), goal=goal_for(sight.rules)).line)
        return line.pop(0) if line else None

    return play


def _imagined(sight: Sight) -> Game:
    """A game that looks like the sight, with the unseen cards in the order of a new deck."""
    heights = dict(zip(SUITS, sight.foundations, strict=True))
    seen = {*sight.stock, *sight.waste, *(card for _, cards in sight.tableau for card in cards)}
    rest = (card for card in DECK if card not in seen and card.rank > heights[card.suit])
    position = Position(
        tuple(Column(tuple(islice(rest, hidden)), cards) for hidden, cards in sight.tableau),
        tuple(card or next(rest) for card in sight.stock),
        sight.waste,
        sight.foundations,
        sight.rules.draw,
        sight.recycles_left,
    )
    history = History(position, sight.stock.count(None), recycles=sight.recycles)
    return Game(stacked(position), sight.rules, history)
