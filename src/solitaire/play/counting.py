"""What a game counts for. Every total, board, streak and sentence reads `counts_for`."""

from datetime import UTC, date, datetime
from typing import Literal, NamedTuple, Protocol

from solitaire.engine import Level, Rules, Scoring
from solitaire.play.standing import Origin, Standing

# An attempt can end after its day. This many days later in UTC, it is too late for the board.
DAYS_TO_FINISH = 3


class Facts(Protocol):
    """As much of a game as decides what it counts for. A `Round` and a `Summary` both have it."""

    @property
    def rules(self) -> Rules: ...
    @property
    def origin(self) -> Origin: ...
    @property
    def standing(self) -> Standing: ...
    @property
    def day(self) -> date | None: ...
    @property
    def is_todays(self) -> bool: ...
    @property
    def challenge(self) -> str: ...
    @property
    def start(self) -> str: ...
    @property
    def started(self) -> bool: ...
    @property
    def hints(self) -> int: ...
    @property
    def ended(self) -> datetime | None: ...
    @property
    def recorded(self) -> bool: ...


class Counts(NamedTuple):
    history: bool
    """Whether it is recorded, or would be if it ended now. No sum takes a game that is not."""
    statistics: bool
    personal_best: bool
    """Whether a win could be one."""
    vegas_total: bool
    day_streak: bool
    board: Literal["main", "daily"] | None
    challenge: Literal["entry", "practice"] | None


_BOARDS: dict[Standing, Literal["main", "daily"]] = {
    Standing.RANKED: "main",
    Standing.DAILY: "daily",
}


def has_board_closed(day: date, moment: datetime) -> bool:
    """A day's games can then be watched, whatever attempts are still under way."""
    return (moment.astimezone(UTC).date() - day).days > DAYS_TO_FINISH


def counts_for(game: Facts, now: datetime | None = None) -> Counts:
    """With `now`, an unfinished game is taken as if it ended then."""
    end = game.ended or now
    is_late = game.day and end and has_board_closed(game.day, end)
    is_fresh = game.standing is not Standing.PRACTICE
    # As in Windows, a Vegas deal is paid for before any move is made.
    is_staked = is_fresh and game.rules.scoring is Scoring.VEGAS
    return Counts(
        history=game.recorded if game.ended else game.started or is_staked,
        statistics=is_fresh,
        personal_best=is_fresh and not game.hints,
        vegas_total=is_staked,
        day_streak=game.is_todays and (is_fresh or game.origin is Origin.REPLAY),
        board=None if is_late else _BOARDS.get(game.standing),
        challenge=("entry" if is_fresh else "practice") if game.challenge else None,
    )


def standing_when_dealt(game: Facts, *, signed_in: bool | None) -> Standing:
    """`signed_in` is None where there are no accounts or boards, as on a device."""
    if game.start or game.origin in (Origin.CHOSEN, Origin.REPLAY):
        return Standing.PRACTICE
    is_secret_level = game.origin is Origin.SECRET and isinstance(game.rules.level, Level)
    if signed_in is None or not (is_secret_level or game.is_todays):
        return Standing.UNRANKED
    if not signed_in:
        return Standing.GUEST
    return Standing.DAILY if game.is_todays else Standing.RANKED


def keeps_its_secret(game: Facts) -> bool:
    """Whether showing its cards would spoil it, or the challenge that it leaves open."""
    # A Vegas deal is recorded with no move, and what has been counted cannot turn into practice.
    is_open_attempt = game.origin is Origin.CHALLENGE and not (game.started or game.recorded)
    return game.standing is not Standing.PRACTICE and (game.ended is None or is_open_attempt)


def has_shown_cards(game: Facts) -> bool:
    """Whether its player may know more than the seven cards that any game begins with."""
    return game.started or game.hints > 0 or not keeps_its_secret(game)
