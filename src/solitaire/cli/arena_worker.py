"""A process that runs one player, so that its crash or its endless loop costs one game."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from functools import cache, partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import psutil

from solitaire.arena import Sight
from solitaire.arena.dealer import Dealer
from solitaire.arena.players import PlayerError, finder_of
from solitaire.arena.referee import Outcome, play_game, raised
from solitaire.cli.workers import follow_parent
from solitaire.engine import DECK, DRAW, FOUNDATION, Deal, Move, Rules

_SPAWN = multiprocessing.get_context("spawn")
_MOVES = (DRAW, *(Move(card, target) for card in DECK for target in range(FOUNDATION + 1)))
_CODES = {move: code for code, move in enumerate(_MOVES)}
# A trace is memory that outlives the process: the count of moves made, then their codes.
_COUNT, _LOADING = 0, -1
# Importing a large library can take far longer than a move.
_SECONDS_TO_LOAD = 60


class Terms(NamedTuple):
    rules: Rules
    time_limit: float
    move_limit: int


class Worker:
    def __init__(self, player: str, terms: Terms) -> None:
        self._terms = terms
        self._trace = _SPAWN.RawArray("h", 1 + terms.move_limit)
        self.connection, theirs = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=_serve, args=(player, terms, theirs, self._trace))
        # The order of a set of cards must be the same in every process.
        os.environ.setdefault("PYTHONHASHSEED", "0")
        # It is born deaf to Ctrl-C, which would otherwise end its imports with a traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()
        self.is_ended = False

    def begin(self, number: int | None) -> None:
        """Play a deal. With None, only load the player."""
        self._number, self._waited = number, 0.0
        self._trace[_COUNT] = self._count = _LOADING
        # If the process has died, `outcome` says so.
        with suppress(OSError):
            self.connection.send(number)

    def outcome(self, seconds: float) -> Outcome | None:
        """How the game ended, if it has. `seconds` have passed since this was last asked."""
        is_alive = self._process.is_alive()
        try:
            if self.connection.poll():
                outcome: Outcome = self.connection.recv()
                return outcome
        except (EOFError, OSError):
            self._process.join(1)
            is_alive = False
        if not is_alive:
            return self._cut_short(f"crashed its process (exit code {self._process.exitcode})")
        count, limit = self._trace[_COUNT], self._terms.time_limit
        self._waited = self._waited + seconds if count == self._count else 0
        self._count = count
        if count == _LOADING:
            limit = max(limit, _SECONDS_TO_LOAD)
        if self._waited <= limit:
            return None
        late = "not loaded" if count == _LOADING else "no move"
        return self._cut_short(f"stalled: {late} in {limit:g} s (see --time-limit)")

    def end(self) -> None:
        """The processes that the player started end with it."""
        offspring = []
        if self._process.is_alive():
            with suppress(psutil.Error):
                offspring = psutil.Process(self._process.pid).children(recursive=True)
        self._process.kill()
        for process in offspring:
            with suppress(psutil.Error):
                process.kill()
        self._process.join()
        self.connection.close()
        self.is_ended = True

    def _cut_short(self, fault: str) -> Outcome:
        self.end()
        if self._number is None:
            return _unplayed(f"it {fault}.")
        dealer = Dealer(Deal.from_number(self._number), self._terms.rules)
        for code in self._trace[1 : 1 + max(0, self._trace[_COUNT])]:
            dealer.play(_MOVES[code])
        return Outcome.of(dealer.sight, fault)


def _unplayed(fault: str | None) -> Outcome:
    return Outcome((), is_won=False, score=0, fault=fault)


def _serve(player: str, terms: Terms, connection: Connection, trace: Any) -> None:
    follow_parent()
    # Standard output is for the results, whatever the player or its libraries print.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    finder = cache(partial(finder_of, player))

    def watch(sight: Sight) -> None:
        if count := len(sight.moves):
            trace[count] = _CODES[sight.moves[-1]]
        trace[_COUNT] = count

    def answer(number: int | None) -> Outcome:
        if number is not None:
            dealer = Dealer(Deal.from_number(number), terms.rules)
            return play_game(lambda: finder()(), dealer, terms.move_limit, watch)
        try:
            finder()()
        except PlayerError as error:
            return _unplayed(str(error))
        except BaseException as error:
            return _unplayed(f"loading it {raised(error)}.")
        return _unplayed(None)

    with suppress(EOFError, ConnectionError):
        while True:
            connection.send(answer(connection.recv()))
