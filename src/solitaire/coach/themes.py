"""The idea that a worse line misses, told from how it differs from the better one.

A theme is a habit in a review, a kind of puzzle, and a lesson.
"""

from enum import StrEnum

from solitaire.advisor.sight import Sight
from solitaire.coach.lines import Line, plain_cards
from solitaire.coach.reasons import (
    Step,
    lost_to_draws,
    put_out_of_reach,
    steps_of,
    uncovered_column,
    why_not,
)
from solitaire.engine import FOUNDATION, Move, Position
from solitaire.engine.cards import KING
from solitaire.engine.position import source_of
from solitaire.text import Message


class Theme(StrEnum):
    """In the order of the lessons."""

    TOOK_PLACE = "took_place"
    WRONG_COLUMN = "wrong_column"
    EMPTIED_COLUMN = "emptied_column"
    WRONG_KING = "wrong_king"
    HOME_TOO_SOON = "home_too_soon"
    WASTE_TOO_SOON = "waste_too_soon"
    MISSED_SHIFT = "missed_shift"
    DREW_PAST = "drew_past"
    SPOILT_PASS = "spoilt_pass"


HABITS = {
    Theme.TOOK_PLACE: Message("review.habit_took_place"),
    Theme.WRONG_COLUMN: Message("review.habit_wrong_column"),
    Theme.EMPTIED_COLUMN: Message("review.habit_emptied_column"),
    Theme.WRONG_KING: Message("review.habit_wrong_king"),
    Theme.HOME_TOO_SOON: Message("review.habit_home_too_soon"),
    Theme.WASTE_TOO_SOON: Message("review.habit_waste_too_soon"),
    Theme.MISSED_SHIFT: Message("review.habit_missed_shift"),
    Theme.DREW_PAST: Message("review.habit_drew_past"),
    Theme.SPOILT_PASS: Message("review.habit_spoilt_pass"),
}


def theme_of(sight: Sight, natural: Line, best: Line) -> Theme | None:
    """None if it fits none. Only a line's last move may show a card."""
    if not (fork := _fork(sight.position, natural, best)):
        return None
    (position, played), steps = fork
    if played.card is None:
        if any(_is_shift(*step) for step in steps):
            return Theme.MISSED_SHIFT
        return Theme.DREW_PAST if any(move.card for _, move in steps) else None
    is_from_waste = position.waste[-1:] == (played.card,)
    regroups = is_from_waste and bool(lost_to_draws(position, played))
    if regroups and put_out_of_reach(position, played, steps):
        return Theme.SPOILT_PASS
    if played.target == FOUNDATION and played.card not in plain_cards(position):
        return Theme.HOME_TOO_SOON
    if _empties_a_column(position, played) and not has_king_in_sight(sight):
        return Theme.EMPTIED_COLUMN
    columns = uncovered_column(position, played), uncovered_column(*steps[-1])
    digs_elsewhere = None not in columns and columns[0] != columns[1]
    if _takes_a_place(position, played, steps):
        if played.card.rank == KING:
            return Theme.WRONG_KING
        return Theme.WRONG_COLUMN if digs_elsewhere else Theme.TOOK_PLACE
    if _is_shift(*steps[0]):
        return Theme.MISSED_SHIFT
    if is_from_waste:
        return Theme.SPOILT_PASS if regroups else Theme.WASTE_TOO_SOON
    if digs_elsewhere:
        return Theme.WRONG_COLUMN
    return Theme.EMPTIED_COLUMN if _empties_a_column(position, played) else None


def reason(sight: Sight, natural: Line, best: Line, theme: Theme) -> Message:
    """Why the best line is better, in cards that have been seen."""
    fork = _fork(sight.position, natural, best)
    assert fork, theme
    position, played = fork[0]
    text = why_not(position, played, steps_of(sight.position, best))
    if theme is Theme.EMPTIED_COLUMN and not has_king_in_sight(sight):
        return Message("coach.sentences", first=text, second=Message("reason.no_king"))
    return text


def has_king_in_sight(sight: Sight) -> bool:
    """Whether a king that has been seen could use an empty column."""
    position = sight.position
    stock = position.stock[: len(position.stock) - sight.unseen]
    feet = [cards[0] for hidden, cards in position.tableau if hidden]
    return any(card.rank == KING for card in (*stock, *position.waste, *feet))


def _fork(position: Position, natural: Line, best: Line) -> tuple[Step, list[Step]] | None:
    """The move that commits the natural line once the two have parted, and the best from there."""
    pairs = enumerate(zip(natural, best, strict=False))
    if (parting := next((n for n, (one, other) in pairs if one != other), None)) is None:
        return None
    rest = steps_of(position, natural)[parting:]
    commits = (step for step in rest if _commits(*step))
    return next(commits, rest[0]), steps_of(position, best)[parting:]


def _commits(position: Position, move: Move) -> bool:
    is_plain = move.target == FOUNDATION and move.card in plain_cards(position)
    return move.card is not None and (not is_plain or position.waste[-1:] == (move.card,))


def _takes_a_place(position: Position, played: Move, steps: list[Step]) -> bool:
    return played.target != FOUNDATION and any(
        move.card not in (None, played.card)
        and move.target == played.target
        and before.tableau[move.target] == position.tableau[move.target]
        for before, move in steps
    )


def _empties_a_column(position: Position, move: Move) -> bool:
    bare = [cards[0] for hidden, cards in position.tableau if cards and not hidden]
    return move.target != FOUNDATION and move.card in bare


def _is_shift(position: Position, move: Move) -> bool:
    """Whether it moves part of a run to another column, or brings a card down from home."""
    if move.card is None or move.target == FOUNDATION:
        return False
    is_part = any(move.card in cards[1:] for _, cards in position.tableau)
    return is_part or source_of(position, move.card) == FOUNDATION
