"""Keeping the cards of one game, and showing a player only its `Sight`."""

from solitaire.arena.sight import Sight
from solitaire.engine import FOUNDATION, Deal, Move, Position, Rules
from solitaire.engine.scoring import rates_of


class Dealer:
    """A game with no undo and no clock, which makes it much quicker than a `Game`.

    It knows every card, so give a player its `sight` and nothing else.
    """

    __slots__ = ("_most_home", "_position", "_rates", "sight")

    def __init__(self, deal: Deal, rules: Rules) -> None:
        self._position = position = Position.start(deal, rules.draw, rules.passes)
        self._rates = rates_of(rules)
        self._most_home = 0
        self.sight = Sight(
            tableau=tuple((len(hidden), cards) for hidden, cards in position.tableau),
            stock=(None,) * len(position.stock),
            waste=position.waste,
            foundations=position.foundations,
            rules=rules,
            recycles_left=position.recycles_left,
            score=self._rates.base,
            legal_moves=position.legal_moves,
            moves=(),
            idle=0,
            recycles=0,
        )

    def play(self, move: Move) -> Sight:
        """Make a move, and give the new `sight`. Raises `IllegalMoveError`."""
        before, rates = self._position, self._rates
        self._position = after = before.play(move)
        tableau, stock, _, _, rules, _, score, _, moves, idle, recycles = self.sight
        if (card := move.card) is not None:
            turns_up = card in [cards[0] for hidden, cards in tableau if hidden]
            tableau = tuple([(len(hidden), cards) for hidden, cards in after.tableau])
            points, is_progress = self._carried(before, after, move.target, turns_up)
        elif stock:
            points, is_progress = 0, None in stock[: rules.draw]
            stock = stock[rules.draw :]
        else:
            recycles += 1
            points, is_progress = rates.recycle * (recycles > rates.free_recycles), False
            stock = after.stock
        self.sight = Sight(
            tableau,
            stock,
            after.waste,
            after.foundations,
            rules,
            after.recycles_left,
            score + points if rates.floor is None else max(rates.floor, score + points),
            after.legal_moves,
            (*moves, move),
            0 if is_progress else idle + 1,
            recycles,
        )
        return self.sight

    def _carried(
        self, before: Position, after: Position, target: int, turns_up: bool
    ) -> tuple[int, bool]:
        """The points for moving a card, and whether that was progress."""
        rates, home = self._rates, sum(after.foundations)
        from_waste = len(after.waste) < len(before.waste)
        if target == FOUNDATION:
            points = rates.home
        elif home < sum(before.foundations):
            points = rates.brought_down
        else:
            points = rates.waste_play * from_waste
        is_record = home > self._most_home
        if is_record:
            self._most_home = home
        return points + rates.turned_up * turns_up, from_waste or turns_up or is_record
