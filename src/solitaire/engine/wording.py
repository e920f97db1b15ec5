"""A move in words, with a reason drawn only from cards the player can see."""

from solitaire.engine.cards import KING, PARENTS, Card, card_name
from solitaire.engine.errors import require
from solitaire.engine.foundations import goes_home
from solitaire.engine.moves import FOUNDATION, WASTE, Move
from solitaire.engine.position import COLUMNS, Position, source_of, turns_up
from solitaire.text import Message

__all__ = ["card_name", "describe", "explain", "move_action", "move_reason"]


def describe(position: Position, move: Move | str) -> str:
    """One sentence that says a move and what it achieves. Raises as `Position.play` does."""
    require(position, Position, "a game has one as .position")
    return explain(position, Move.parse(move) if isinstance(move, str) else move).english()


def explain(position: Position, move: Move) -> Message:
    """What `describe` says, before it is put into English."""
    reason = move_reason(position, move)
    return Message("move.because", action=move_action(position, move), reason=reason)


def move_action(position: Position, move: Move) -> Message:
    """A legal move as an order, with no capital or full stop: "send the ace of clubs home"."""
    if move.card is None:
        return Message("move.draw" if position.stock else "move.recycle")
    card = card_name(move.card)
    if move.target == FOUNDATION:
        return Message("move.home", card=card)
    is_down = source_of(position, move.card) == FOUNDATION
    if cards := position.tableau[move.target].cards:
        onto = card_name(cards[-1])
        return Message("move.down_onto" if is_down else "move.onto", card=card, onto=onto)
    return Message("move.down_into" if is_down else "move.into", card=card, column=move.target + 1)


def move_reason(position: Position, move: Move) -> Message:
    """What a move achieves, as a clause: "it wins the game". Raises as `Position.play` does."""
    after = position.play(move)
    source = None if move.card is None else source_of(position, move.card)
    if move.card is not None and source is not None:
        return _reason(position, after, move.card, source, move.target)
    if not position.stock:
        return Message("move.another_pass")
    return Message("move.only_move" if len(position.legal_moves) == 1 else "move.another_card")


def _reason(before: Position, after: Position, card: Card, source: int, target: int) -> Message:
    if after.is_won:
        return Message("move.wins")
    if turns_up(before, card, source):
        return Message("move.turns_up", column=source + 1)
    if source < COLUMNS:
        left = after.tableau[source].cards
        if not left:
            empties = "move.empties_for_king" if _needs_room(after) else "move.empties"
            return Message(empties, column=source + 1)
        if goes_home(left[-1], after.foundations):
            return Message("move.frees", card=card_name(left[-1]))
    # No card was turned up, so everything in `after` has been seen.
    waiting = [cards[0] for _, cards in after.tableau if cards] + list(after.waste[-1:])
    if target == FOUNDATION:
        uncovered = [cards[-1] for _, cards in after.tableau if cards] + list(after.waste[-1:])
        for follower in uncovered:
            if follower == Card(card.rank + 1, card.suit):
                return Message("move.lets_follow", card=card_name(follower))
        return Message("move.builds_up")
    if source < COLUMNS:
        return Message("move.uncovers", card=card_name(after.tableau[source].cards[-1]))
    for child in waiting:
        if card in PARENTS[child]:
            return Message("move.makes_place", card=card_name(child))
    if source != WASTE:
        return Message("move.to_build_on")
    if after.waste:
        return Message("move.uncovers", card=card_name(after.waste[-1]))
    return Message("move.clears_waste")


def _needs_room(position: Position) -> bool:
    """Whether some king is neither home nor at the foot of a column of its own."""
    feet = [cards[0].rank for hidden, cards in position.tableau if cards and not hidden]
    return feet.count(KING) + position.foundations.count(KING) < len(position.foundations)
