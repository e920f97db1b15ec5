"""A `Sight` as arrays. Trained models depend on them, so a change needs a new version of the id."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from solitaire.arena import Sight
from solitaire.engine import DECK, SUITS, Card
from solitaire.engine.cards import KING
from solitaire.engine.position import COLUMNS
from solitaire.engine.rules import PASSES
from solitaire.engine.typed_text import STOCK_SIZE
from solitaire.gym.actions import ACTIONS, GIVE_UP, MOVES

Observation: TypeAlias = dict[str, NDArray[np.int8]]

CODES = {card: code for code, card in enumerate(DECK, start=1)}
UNSEEN = bytes([len(DECK) + 1])
COLUMN_SIZE = COLUMNS - 1 + KING
_NO_LIMIT = PASSES[-1]
_INT8 = np.dtype(np.int8)


def observation_space() -> spaces.Space[Any]:
    cards = UNSEEN * (COLUMNS * COLUMN_SIZE + 2 * STOCK_SIZE)
    highest = np.array([*cards, *[KING] * len(SUITS), _NO_LIMIT], _INT8)
    return spaces.Dict(
        observation=spaces.Box(0, highest, dtype=np.int8),
        action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
    )


def observe(sight: Sight) -> Observation:
    """What the environment shows for this sight, so that a trained model can play in the arena."""
    mask = bytearray(len(MOVES))
    for move in sight.legal_moves:
        mask[ACTIONS[move]] = 1
    columns = [padded(hidden, codes_of(cards)) for hidden, cards in sight.tableau]
    stock, waste = codes_of(sight.stock), codes_of(sight.waste[::-1])
    return arrays(columns, stock, waste, sight.foundations, sight.recycles_left, mask)


def codes_of(cards: Iterable[Card | None]) -> bytes:
    return bytes([CODES[card] if card else UNSEEN[0] for card in cards])


def padded(hidden: int, cards: bytes) -> bytes:
    """A column as it is observed."""
    return (UNSEEN * hidden + cards).ljust(COLUMN_SIZE, b"\0")


def arrays(
    columns: list[bytes],
    stock: bytes,
    waste: bytes,
    heights: Sequence[int],
    recycles_left: int | None,
    legal: bytearray,
) -> Observation:
    """The parts put together, in arrays that share nothing with them."""
    table = bytearray().join(columns)
    table += stock.ljust(STOCK_SIZE, b"\0")
    table += waste.ljust(STOCK_SIZE, b"\0")
    table.extend(heights)
    table.append(_NO_LIMIT if recycles_left is None else recycles_left)
    mask = legal.copy()
    # Drawing is free, so waiting for the stock's end loses nothing, and a model that explores at
    # random gets to play. It also keeps the mask from ever being empty, which breaks samplers.
    mask[GIVE_UP] = not stock
    return {"observation": np.frombuffer(table, _INT8), "action_mask": np.frombuffer(mask, _INT8)}
