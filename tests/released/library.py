"""Questions to the Python interface: its names, their arguments, and what they give."""

import dataclasses
import hashlib
import inspect
import random

from solitaire import engine, solver
from solitaire.engine import DECK, Deal, Game, Level, Move, describe, read_records
from tests.released import pins
from tests.support import LINES

VIEW_FIELDS = (
    "level draw stock waste foundations tableau moves obvious safe recycles_left undos_left "
    "move_count can_undo can_redo can_finish stuck"
)


def arguments(function):
    """Each argument's place and whether it is needed; a later release may add optional ones."""
    parameters = inspect.signature(function).parameters.values()
    return {p.name: [place, p.kind.name] for place, p in enumerate(parameters)} | {
        "needed": [p.name for p in parameters if p.default is p.empty]
    }


def shape(thing):
    if inspect.isfunction(thing):
        return arguments(thing)
    if not inspect.isclass(thing):
        return repr(thing)
    ours = [base for base in thing.__mro__ if base.__module__.startswith("solitaire.")]
    members = [name for base in ours for name in vars(base) if not name.startswith("_")]
    methods = {name: getattr(thing, name) for name in members}
    found = {name: arguments(m) if inspect.isfunction(m) else {} for name, m in methods.items()}
    if dataclasses.is_dataclass(thing) and thing is not Game:
        found["()"] = arguments(thing)
    bases = {base.__name__: True for base in thing.__mro__}
    return found | {"bases": bases, "fields": list(getattr(thing, "_fields", ()))}


def outcome(action, *values):
    try:
        return action(*values)
    except ValueError as error:
        return f"{type(error).__name__}: {error.args}"


def facts(game, rng):
    view = game.view().as_dict()
    tried = Move(rng.choice(DECK), rng.randrange(8))
    return [
        *(game.dump(), str(game), repr(game), game.level, game.breakdown(125), game.score(7)),
        *(game.is_stuck, game.safe_moves, game.finishing_moves),
        [view[name] for name in VIEW_FIELDS.split()],
        [describe(game.position, move) for move in game.legal_moves],
        [outcome(action) for action in (game.undo, game.redo, game.finish)],
        [outcome(game.play, move) for move in ("draw", tried)],
        Game.load(game.deal, str(game.level), game.dump()) == game,
    ]


def wander(level, number):
    rng = random.Random(number)
    game = Game.new(deal=Deal.from_number(number), level=level)
    for _ in range(120):
        yield facts(game, rng)
        if game.can_undo and rng.random() < 0.1:
            game = game.undo()
        elif game.legal_moves:
            game = game.play(rng.choice(game.legal_moves), auto=rng.random() < 0.5)


def win(line):
    game = Game.new(line.deal, "easy" if line.draw == 1 else "hard")
    for move in line.moves:
        game = game.play(move)
        yield facts(game, random.Random(game.move_count))


def digest(steps):
    return hashlib.sha256(repr(list(steps)).encode()).hexdigest()[:16]


def answers():
    found = {
        f"{module.__name__}.{name}": shape(getattr(module, name))
        for module in (engine, solver)
        for name in module.__all__
    }
    for level in Level:
        found[level] = [level.draw, level.passes, level.hints, level.undos]
        found |= {f"{level} deal {n}": digest(wander(level, n)) for n in range(1, 5)}
    found |= {f"winning line {n}": digest(win(LINES[n])) for n in (0, 1, -2, -1)}
    found["bad level"] = outcome(Game.new, None, "custom")
    found["bad dump"] = outcome(Game.load, Deal.from_number(1), "easy", "1|2")
    found["records"] = repr(list(read_records(["1 draw draw", "", "11982"])))
    return found


if __name__ == "__main__":
    pins.write("library", answers())
