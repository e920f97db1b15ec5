"""One request to the application, and the policies of whoever passed it in."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar

from solitaire.app.store import Store
from solitaire.coach import Coach
from solitaire.engine import Deal, Level, Rules
from solitaire.play import NoSuchGameError, Round, Summary, daily
from solitaire.play.fields import Fields
from solitaire.text import Message

T = TypeVar("T")


@dataclass(frozen=True)
class Created(Generic[T]):
    """An answer that is sent as 201."""

    data: T


class DayDeal(NamedTuple):
    day: date
    level: Level
    deal: Deal
    line: str
    """Moves that win it."""


class Placing(NamedTuple):
    board: str
    place: int
    game: str
    """The one that holds the player's place."""


class Best(TypedDict):
    game: str
    merit: int


class Request(ABC):
    """The policies here are those of a place with no other players. A server has its own."""

    store: Store
    coach: Coach[Any]
    query: Mapping[str, str]
    body: bytes
    signed_in: bool | None = None
    """None where there are no accounts or boards."""
    has_daily_deals = True
    has_idle_time = False
    """Whether the coach makes puzzles between requests."""
    zone: tzinfo | None = UTC
    """The player's, which their days follow. None is that of the machine that answers."""

    @abstractmethod
    def now(self) -> datetime: ...

    @abstractmethod
    def address(self, path: str) -> str:
        """The URL at which a friend can open a path of the site."""

    @abstractmethod
    def daily_deal(self, day: date, level: Level) -> DayDeal: ...

    @property
    def today(self) -> date:
        return daily.day_at(self.now(), self.zone)

    def day_streak(self, games: Iterable[Summary]) -> int:
        now = self.now()
        return daily.day_streak(
            games, daily.day_at(now, self.zone), daily.offset_at(now, self.zone)
        )

    @property
    def fields(self) -> Fields:
        return Fields.parse(self.body)

    @property
    def asker(self) -> Hashable:
        """Whose share of the coach's time a question takes."""
        return None

    def round(self, game_id: str) -> Round:
        if found := self.store.find(game_id):
            return found
        raise NoSuchGameError

    def current(self) -> Round | None:
        """The game under way, which a new deal would end."""
        return next((round for round in self.store.unfinished() if not round.set_aside), None)

    def throttle(self, kind: str) -> None:  # noqa: B027
        """Raises `ThrottledError` if there have been too many requests of this kind."""

    def open_deals(self) -> Iterable[DayDeal]:
        """The daily deals that can still be played for a board, in some zone."""
        return ()

    def placing(self, game: Summary) -> Placing | None:
        """Where the player stands on the board that an ended game competes on."""
        return None

    def best_elsewhere(self, rules: Rules) -> Best | None:
        """The personal best among those of the player's games that the store may not have."""
        return None

    def challenge(self, challenge_id: str) -> Round:
        """The cards that were sent, untouched."""
        raise NoSuchGameError(Message("device.no_challenges"))

    def enter(self, challenge_id: str, nickname: str | None) -> None:  # noqa: B027
        """Put the player's first game on a challenge's cards in its table."""

    def challenge_news(self) -> list[dict[str, Any]]:
        """The player's challenges that have results they have not seen."""
        return []

    def admit(self, round: Round) -> Round:
        """A game that was played elsewhere, as it is to be kept here. It may be refused."""
        return round
