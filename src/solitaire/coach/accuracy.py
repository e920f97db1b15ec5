"""A game's accuracy: the share of its decisions that were sound."""

from collections.abc import Iterator
from statistics import fmean

from solitaire.advisor.sight import Sight
from solitaire.coach.chances import Estimates
from solitaire.coach.ledger import LEAST_COST
from solitaire.coach.lines import Line
from solitaire.engine import FOUNDATION, Card
from solitaire.engine.cards import KING
from solitaire.engine.moves import WASTE
from solitaire.engine.position import source_of

# A move is unsound if it costs this share of the chance, so a poor game has as much at stake as a
# good one; or as much as a mistake may.
UNSOUND_SHARE = 0.1


def accuracy_of(sights: list[Sight], moves: Line, estimates: Estimates) -> int:
    """From 0 to 100. A harmless move counts only if it gains something while cards are unseen."""
    gains = list(_gains(sights, moves))
    wasted = {*_idle_shifts(sights, moves, gains), *_idle_recycles(sights, moves, gains)}
    marks = []
    for n, after in enumerate(estimates.unlooked):
        before = estimates.chances[n]
        if not before or len(sights[n].position.legal_moves) == 1:
            continue
        is_sound = n not in wasted and before - after < min(LEAST_COST, UNSOUND_SHARE * before)
        if not is_sound or (gains[n] and sights[n].unseen_cards):
            marks.append(is_sound)
    return round(100 * fmean(marks or [True]))


def _gains(sights: list[Sight], moves: Line) -> Iterator[bool]:
    """Whether each move shows a card, takes the waste's, clears a column or gets one more home."""
    been_home: set[Card] = set()
    for sight, move in zip(sights, moves, strict=False):
        position, card = sight.position, move.card
        if card is None:
            yield sight.shows_card(move)
            continue
        source = source_of(position, card)
        if source == FOUNDATION:
            been_home.add(card)
        is_foot = any(cards[:1] == (card,) for _, cards in position.tableau)
        yield (
            sight.shows_card(move)
            or source == WASTE
            or (is_foot and card.rank != KING)
            or (move.target == FOUNDATION and card not in been_home)
        )


def _idle_shifts(sights: list[Sight], moves: Line, gains: list[bool]) -> Iterator[int]:
    """Moves to a column that gain nothing, and open a place that the next move there does not use.

    That move must be of another card, and not idle itself.
    """
    next_used_by: dict[int | None, Card | None] = {}
    for n, (card, target) in reversed(list(enumerate(moves))):
        if card is None:
            continue
        source = source_of(sights[n].position, card)
        user = next_used_by.get(target if source == FOUNDATION else source)
        is_idle = not gains[n] and target != FOUNDATION and user in (None, card)
        next_used_by[source] = next_used_by[target] = None if is_idle else card
        if is_idle:
            yield n


def _idle_recycles(sights: list[Sight], moves: Line, gains: list[bool]) -> Iterator[int]:
    """Those with nothing gained since the one before."""
    has_gained = True
    for n, move in enumerate(moves):
        has_gained |= gains[n]
        if move.card is None and not sights[n].position.stock:
            if not has_gained:
                yield n
            has_gained = False
