"""What an ended game has to teach, as it is kept and as it is shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from solitaire.coach.hindsight import Hindsight
from solitaire.coach.lines import positions_along
from solitaire.engine import SUITS, Game, Move, Position
from solitaire.engine.wording import explain, move_action
from solitaire.text import Message


@dataclass(frozen=True)
class Review:
    game: Game
    hindsight: Hindsight

    @property
    def is_complete(self) -> bool:
        """Whether asking again could add nothing, so that it is worth keeping."""
        return self.hindsight.is_settled

    @property
    def chance_lost(self) -> float | None:
        return None

    def as_data(self) -> dict[str, Any]:
        """The whole review in words and notation, ready for JSON. It names every card."""
        game, hindsight = self.game, self.hindsight
        moves, line, fatal = game.moves, hindsight.line, hindsight.fatal
        positions = positions_along(game.start, moves)
        texts = list(map(str, map(explain, positions, moves)))
        line_texts = _in_words(positions[hindsight.winnable_until or 0], line)
        return {
            "deal": hindsight.deal.value,
            "fatal": fatal,
            "better": str(hindsight.better) if hindsight.better else None,
            "line": _notation(line),
            "outcome": hindsight.outcome.value,
            "summary": str(hindsight.summary),
            "level": str(game.level),
            "draw": game.rules.draw,
            "cards": _notation(game.deal.cards),
            "start": _table(positions[0]),
            "moves": _notation(moves),
            "winnable_until": hindsight.winnable_until,
            "lost_from": hindsight.lost_from,
            "line_from": hindsight.winnable_until if line else None,
            "fatal_text": texts[fatal - 1] if fatal else None,
            "better_text": line_texts[0] if hindsight.better else None,
            "texts": texts,
            "actions": list(map(_action, positions, moves)),
            "line_texts": line_texts,
        }


def _notation(items: Iterable[object]) -> list[str]:
    return list(map(str, items))


def _in_words(start: Position, line: tuple[Move, ...]) -> list[str]:
    return list(map(str, map(explain, positions_along(start, line), line)))


def _action(position: Position, move: Move) -> str:
    return str(Message("review.action", action=move_action(position, move)))


def _table(position: Position) -> dict[str, Any]:
    """Every pile bottom first."""
    return {
        "stock": _notation(position.stock[::-1]),
        "waste": _notation(position.waste),
        "foundations": dict(zip(_notation(SUITS), position.foundations, strict=True)),
        "tableau": [
            {"hidden": _notation(hidden), "cards": _notation(cards)}
            for hidden, cards in position.tableau
        ],
    }
