"""A mistake tried again: is this try about as good as the better line?"""

from enum import StrEnum
from typing import NamedTuple, TypedDict

from solitaire.advisor import Effort, advising
from solitaire.advisor.sight import Sight, sights_along
from solitaire.coach.blame import best_instead
from solitaire.coach.chances import chance_unlooked
from solitaire.coach.ledger import estimate
from solitaire.coach.lines import Line, plain_cards
from solitaire.coach.runner import Clock
from solitaire.engine import FOUNDATION, Game, IllegalMoveError, Move
from solitaire.text import Message

MOST_MOVES = 100
# A try may fall short of the best by this much, or by this share of what the mistake cost.
TOLERANCE = 0.03
TOLERATED_SHARE = 0.25


class Mark(StrEnum):
    GOOD = "good"
    WORSE = "worse"
    # Nothing is lost, and nothing decided yet.
    GO_ON = "go_on"


class JudgementView(TypedDict):
    mark: Mark
    chance: float
    text: str
    moves: list[str]


class Judgement(NamedTuple):
    mark: Mark
    chance: float
    text: Message
    moves: Line = ()
    """The legal moves, if the try goes on."""

    def as_data(self) -> JudgementView:
        chance, moves = round(self.chance, 3), list(map(str, self.moves))
        return {"mark": self.mark, "chance": chance, "text": str(self.text), "moves": moves}


def set_up(game: Game, number: int, tried: Line) -> tuple[Sight, Move]:
    """What the player saw before a move, and that move. Raises IllegalMoveError for a bad try."""
    if not 1 <= number <= game.move_count:
        raise IllegalMoveError(Message("review.no_such_move", count=game.move_count))
    start = sights_along(game)[number - 1]
    check_try(start, tried)
    return start, game.moves[number - 1]


def check_try(sight: Sight, tried: Line, most: int = MOST_MOVES) -> None:
    """Raises IllegalMoveError, and never for a reason that an unseen card would give."""
    if not 1 <= len(tried) <= most:
        raise IllegalMoveError(Message("review.try_length", most=most))
    for move in tried[:-1]:
        before, sight = sight, sight.play(move)
        if before.shows_card(move):
            raise IllegalMoveError(Message("review.try_shows_card"))
    sight.play(tried[-1])


def chance_kept(sight: Sight, move: Move) -> float:
    """Of two estimates, a try gets the kinder."""
    return max(chance_unlooked(sight, move), advising.chance_after(sight, move, Effort.WIDE))


def least_good(best: float, worse: float) -> float:
    """The lowest chance that is about as good as the best, where a mistake leaves `worse`."""
    return best - max(TOLERANCE, TOLERATED_SHARE * (best - worse))


def judge(start: Sight, played: Move, tried: Line, clock: Clock) -> Judgement:
    sight, last = start, tried[-1]
    for move in tried[:-1]:
        sight = sight.play(move)
    chance = own = chance_unlooked(start, played)
    if tried != (played,):
        chance = chance_kept(sight, last)
    option = best_instead(start, played)
    best = max(own, option.chance if option else 0.0)
    percent, best_percent = estimate(chance), estimate(best)
    if chance < least_good(best, own):
        verdict = "review.try_same" if tried == (played,) else "review.try_worse"
        return Judgement(Mark.WORSE, chance, Message(verdict, chance=percent, best=best_percent))
    if not _decides(sight, last) and (moves := sight.play(last).position.legal_moves):
        return Judgement(Mark.GO_ON, chance, Message("review.try_go_on"), moves)
    text = Message("review.try_good", chance=percent, own=estimate(own))
    return Judgement(Mark.GOOD, chance, text)


def _decides(sight: Sight, move: Move) -> bool:
    """Draws of known cards, shifts between columns and plain cards home commit to nothing."""
    if sight.shows_card(move):
        return True
    if move.target == FOUNDATION and move.card in plain_cards(sight.position):
        return False
    return move.target == FOUNDATION or sight.position.waste[-1:] == (move.card,)
