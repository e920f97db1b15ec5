"""The guided first game: an ordinary game of practice, on one fixed deal."""

from itertools import chain, zip_longest
from typing import Any

from solitaire.app import results
from solitaire.app.request import Request
from solitaire.engine import Deal, Level
from solitaire.play import Origin, Round

PATH = "learn/first-game/"

# No card lies on one of a lower rank, and no move can put it there. So the lowest card that is
# not home is always within reach, and the game cannot be lost. Among such deals, this one is
# short and brings each kind of move up early.
_COLUMNS = (
    "QH",
    "KS KC",
    "JS TS 2C",
    "QS 9D 9S 6H",
    "KD QD TD TC 7S",
    "JH JD 9H 4C 2H AC",
    "6D 5S 5C 3H 3C 2S AH",
)
_STOCK = "8H TH 8D KH 3S JC 2D 8C 6C 4H 4D 8S 6S AS 7C 5D QC 4S 3D 7H AD 9C 7D 5H"
_ROWS = zip_longest(*map(str.split, _COLUMNS), fillvalue="")
DEAL = Deal.parse(" ".join([*filter(None, chain(*_ROWS)), _STOCK]))


def is_guided(round: Round) -> bool:
    """Whether this is the game under way, and the guide's."""
    if round.ended or round.set_aside or round.origin not in (Origin.CHOSEN, Origin.REPLAY):
        return False
    return (round.game.deal, round.rules, round.start) == (DEAL, Level.EASY.rules, "")


def page(request: Request) -> dict[str, Any]:
    """The guided game if it is under way, and the request that deals it."""
    round = request.current()
    return {
        "view": results.view(request, round) if round and is_guided(round) else None,
        "order": {"level": str(Level.EASY), "deal": DEAL.code},
    }
