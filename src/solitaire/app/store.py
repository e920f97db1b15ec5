"""What the application needs of wherever games are kept."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from datetime import date
from typing import Any, Protocol

from solitaire.app.puzzle_store import PuzzleStore
from solitaire.engine import Level, Rules
from solitaire.play import Round, Summary
from solitaire.play.bankroll import Bankroll
from solitaire.play.statistics import Sums


class OvertakenError(Exception):
    """Another request wrote the game after this one read it."""


class Store(Protocol):
    """One player's games. For `rules`, None means all house rules together."""

    @property
    def puzzles(self) -> PuzzleStore: ...

    def locked(self) -> AbstractContextManager[None]:
        """Keep the player's other requests waiting, and undo all that was done if this fails."""

    def new_id(self) -> str: ...

    def find(self, game_id: str) -> Round | None:
        """None for another player's game, as for no game at all."""

    def unfinished(self) -> list[Round]:
        """The game under way first, then any that are set aside."""

    def add(self, round: Round) -> None:
        """Only while `locked`."""

    def save(self, round: Round) -> None:
        """One that was found here. To end it, be `locked`. Raises `OvertakenError`."""

    def on_deal(self, code: str) -> list[Summary]:
        """The games that had these cards."""

    def on_days(
        self, level: Level, since: date = date.min, until: date = date.max
    ) -> Iterable[Summary]:
        """The games on those days' deals, newest day first."""

    def history(
        self, rules: Rules | None, start: int, stop: int, *, practice: bool = True
    ) -> list[Summary]:
        """A slice of the recorded games, newest first."""

    def sums(self, rules: Rules | None) -> Sums: ...

    def house_rules(self) -> list[Rules]:
        """Each set that has a recorded game, the most played first."""

    def bankroll(self) -> Bankroll: ...

    def save_bankroll(self, bankroll: Bankroll) -> None:
        """Only while `locked`."""

    def review(self, game_id: str) -> Mapping[str, Any] | None:
        """What `save_review` was given."""

    def save_review(
        self,
        game_id: str,
        review: Mapping[str, Any] | None,
        chance_lost: float | None,
        accuracy: int | None,
    ) -> None: ...
