"""Deals, lines and ways to make positions that several test modules share."""

from pathlib import Path
from typing import NamedTuple

from solitaire.engine import DECK, SUITS, Card, Column, Deal, Move, Position

# At draw 3, no card can ever move.
DEAD_DEAL = Deal.parse(
    "3D 2D 2S 6C 5C JC QS TC 8S 5S KS 7S JH KH JD 9C AC QC 2H JS 3H 6D 4D 8H 3S 8D 6H QD "
    "9D TS 8C 3C AD 5D 7H 7C 4H 6S 2C 7D 4S 9S KD AS 5H KC QH 4C TH 9H AH TD"
)
_BY_RANK = sorted(DECK, key=lambda card: card.rank)
# Each card is uncovered just as its foundation wants it. At draw 1, Finish ends the game.
OPEN_DEAL = Deal(tuple(_BY_RANK[27::-1] + _BY_RANK[28:]))
OPEN_LINE = [f"{card}>f" for card in _BY_RANK[:28]]


class Line(NamedTuple):
    draw: int
    deal: Deal
    moves: tuple[Move, ...]


def _read_lines():
    text = (Path(__file__).parent / "data" / "lines.tsv").read_text(encoding="utf-8")
    rows = [row.split("\t") for row in text.splitlines() if not row.startswith("#")]
    return [
        Line(int(draw), Deal.parse(deal), tuple(map(Move.parse, moves.split())))
        for draw, deal, moves in rows
    ]


LINES = _read_lines()


def cards(text):
    return tuple(map(Card.parse, text.split()))


def table(*columns, waste="", stock="", home="", draw=1, recycles_left=None):
    """A position from text. In a column, lower case is face down: `"qs 4d 8C 7H"`.

    `home` names the foundations' top cards. A `?` is any card not named elsewhere, face down.
    """
    tops = {card.suit: card.rank for card in cards(home)}
    named = set(cards(" ".join([*columns, waste, stock]).replace("?", "")))
    spare = (c for c in reversed(DECK) if c not in named and c.rank > tops.get(c.suit, 0))
    tableau = []
    for column in (*columns, *[""] * (7 - len(columns))):
        down = [word for word in column.split() if not word.isupper()]
        hidden = tuple(next(spare) if word == "?" else Card.parse(word) for word in down)
        tableau.append(Column(hidden, cards(" ".join(column.split()[len(down) :]))))
    heights = tuple(tops.get(suit, 0) for suit in SUITS)
    return Position(tuple(tableau), cards(stock), cards(waste), heights, draw, recycles_left)


def random_play(game, rng, length):
    """Yield a game and each one after it, under legal moves chosen at random."""
    yield game
    for _ in range(length):
        if not game.legal_moves:
            return
        game = game.play(rng.choice(game.legal_moves))
        yield game
