"""Why a move is illegal. Only cards that the player can see are passed in."""

from collections.abc import Sequence

from solitaire.engine.cards import ACE, SUIT_INDEX, Card, card_name, rank_name
from solitaire.engine.foundations import Heights
from solitaire.text import Message


def out_of_reach(card: Card, waste: Sequence[Card], heights: Heights) -> Message:
    if card in waste:
        return Message("refusal.under_waste")
    if card.rank < heights[SUIT_INDEX[card.suit]]:
        return Message("refusal.under_foundation")
    # One answer for the stock and for face-down cards, or refusals would tell them apart.
    return Message("refusal.not_face_up")


def not_home(card: Card, heights: Heights) -> Message:
    needed = heights[SUIT_INDEX[card.suit]] + 1
    if needed == card.rank:
        return Message("refusal.covered", card=card_name(card))
    suit = Message(f"card.suit_{card.suit}")
    if needed == ACE:
        return Message("refusal.ace_first", suit=suit)
    return Message("refusal.foundation_needs", suit=suit, rank=rank_name(needed))


def not_on_column(cards: Sequence[Card]) -> Message:
    if not cards:
        return Message("refusal.king_first")
    end = cards[-1]
    if end.rank == ACE:
        return Message("refusal.on_ace")
    needs = "refusal.needs_black" if end.is_red else "refusal.needs_red"
    return Message(needs, rank=rank_name(end.rank - 1), card=card_name(end))
