"""What every reader answers with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from solitaire.engine import Card, Deal, IllegalMoveError, Move, NotationError, Position, Scoring
from solitaire.text import Argument, Message


class Form(StrEnum):
    CARDS = "cards"
    CODE = "code"
    NUMBER = "number"
    SHOOTME = "shootme"
    PYSOL = "pysol"
    SOLVITAIRE = "solvitaire"
    PRINTOUT = "printout"
    LONELYBOT = "lonelybot"
    KPAT = "kpat"
    SIGODEN = "sigoden"
    COLUMNS = "columns"
    ROWS = "rows"
    PILES = "piles"
    TABLE = "table"


class Order(NamedTuple):
    """Settles what cards typed by hand cannot show."""

    columns: bool = False
    """The cards go column by column, though they could be rows."""
    top_first: bool = False
    """Each column starts with the card that plays."""
    stock_reversed: bool = False
    """The stock's last card is drawn first."""


USUAL_ORDER = Order()
LABELS = "Foundations: Stock: Waste: 1: 2: … 7:"
# The notes that are assumptions, and the part of an `Order` that undoes each.
UNDONE_BY = {
    "formats.read_cards": "columns",
    "formats.lines_ignored": "columns",
    "formats.rows_assumed": "columns",
    "formats.bottom_first_assumed": "top_first",
    "formats.stock_assumed": "stock_reversed",
}


@dataclass(frozen=True, slots=True)
class Reading:
    """One deal or position, and how it was understood."""

    form: Form
    start: Deal | Position
    notes: tuple[Message, ...]
    """The form in words, then each thing assumed."""
    moves: tuple[Move, ...] = ()
    draw: int | None = None
    """None if the text does not say."""
    unknown: frozenset[Card] = frozenset()
    """The cards that the text does not place. In `start` they stand in for its `??`s."""
    line: int = 1
    passes: int | None = None
    """The limit on passes through the stock, if the text gives one."""
    scorings: tuple[Scoring, ...] = ()
    """Each that the text names. Only a caller that keeps score need mind if there are several."""

    @property
    def deal(self) -> Deal | None:
        """None for a game in the middle, which does not give away its deal."""
        return self.start if isinstance(self.start, Deal) else None

    def position(self, draw: int | None = None, passes: int | None = None) -> Position:
        """The table after the moves. Raises `NotationError`, for unknown cards too.

        In the middle of a game, `passes` counts from the one under way.
        """
        if self.unknown:
            raise refusal("unknown_cards", count=len(self.unknown))
        return self.with_stand_ins(draw, passes)

    def with_stand_ins(self, draw: int | None = None, passes: int | None = None) -> Position:
        """As `position`, but with the `unknown` cards dealt anyhow into the unknown places."""
        if draw is None and self.draw is None:
            raise refusal("no_draw")
        if draw is not None and self.draw is not None and draw != self.draw:
            raise refusal("other_draw", stated=self.draw, asked=draw)
        draw = draw if draw is not None else self.draw or 1
        if self.passes and passes not in (None, self.passes):
            raise refusal("other_passes", stated=self.passes)
        passes = self.passes or passes
        if isinstance(self.start, Deal):
            position = Position.start(self.start, draw, passes)
        elif draw not in (1, 3) or (passes is not None and passes < 1):
            raise ValueError(f"draw must be 1 or 3 and passes at least 1, not {draw} and {passes}")
        else:
            recycles = None if passes is None else passes - 1
            position = replace(self.start, draw=draw, recycles_left=recycles)
        for number, move in enumerate(self.moves, start=1):
            try:
                position = position.play(move)
            except IllegalMoveError as error:
                why = error.message
                raise refusal("illegal_move", number=number, move=str(move), why=why) from None
        return position

    def noting(self, *notes: Message) -> "Reading":
        return replace(self, notes=(*self.notes, *notes))

    def skipping(self, lines: Sequence[int]) -> "Reading":
        """With a note of the lines that were passed over, if any."""
        return self.noting(note("skipped", count=len(lines), first=lines[0])) if lines else self


def note(name: str, /, **arguments: Argument) -> Message:
    return Message(f"formats.{name}", **arguments)


def refusal(name: str, /, **arguments: Argument) -> NotationError:
    return NotationError(note(name, **arguments))
