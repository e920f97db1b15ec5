"""This server process's coach, and the winning line that a game keeps between hints."""

import atexit
import os
from collections.abc import Iterable

from solitaire.coach import Advice, Coach, is_winning_line
from solitaire.coach.worker import Worker
from solitaire.engine import FOUNDATION, Game, Move
from solitaire.solver import Verdict
from solitaire.web.games.models import StoredGame

_coaches: dict[int, Coach[Worker]] = {}


def coach() -> Coach[Worker]:
    # A server that forks must not share the parent's worker, nor deal the same spare shuffles.
    pid = os.getpid()
    return _coaches.get(pid) or _coaches.setdefault(pid, Coach(Worker()))


def start() -> None:
    """Start the worker now, in the background. Otherwise the first deal or question does."""
    coach().start()


@atexit.register
def stop() -> None:
    if running := _coaches.pop(os.getpid(), None):
        running.runner.stop()


def line_text(line: Iterable[Move]) -> str:
    return " ".join(map(str, line))


def advice_for(stored: StoredGame, game: Game) -> Advice:
    """The game's plan while it still wins; otherwise whatever the solver finds, as the new plan."""
    if stored.plan and stored.plan_version == stored.version:
        # A hint looks no further than the next card to be played.
        draws_and_card = stored.plan[: stored.plan.index(">") + len(">t1")]
        return Advice(Verdict.WIN, tuple(map(Move.parse, draws_and_card.split())))
    line = tuple(map(Move.parse, stored.plan.split()))
    if line and is_winning_line(game.position, line):
        advice = Advice(Verdict.WIN, line)
    else:
        advice = coach().advise(game)
    if advice.verdict is Verdict.WIN:
        stored.plan, stored.plan_version = line_text(advice.line), stored.version
    return advice


def follow_plan(stored: StoredGame, move: Move) -> None:
    """Take a move off the plan, before `version` rises for it.

    A plan that the player has strayed from is kept, but must be replayed before it is trusted:
    it often wins still, after an undo or when a card merely went home early.
    """
    first, _, rest = stored.plan.partition(" ")
    if first == str(move):
        stored.plan = rest
        if stored.plan_version == stored.version:
            stored.plan_version += 1
    elif move.target == FOUNDATION:
        stored.plan = stored.plan.replace(f" {move}", "", 1)
