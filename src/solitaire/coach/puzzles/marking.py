"""Marking a try at a puzzle. Only a move that shows a new card can end one well."""

from functools import reduce

from solitaire.advisor.sight import Sight
from solitaire.coach.ledger import estimate
from solitaire.coach.lines import Line
from solitaire.coach.puzzles.puzzle import Puzzle
from solitaire.coach.runner import Clock
from solitaire.coach.themes import reason
from solitaire.coach.tries import Judgement, Mark, chance_kept, check_try, least_good
from solitaire.text import Message

# Room for the longest answer after a look through the whole stock.
MOST_MOVES = 40


def check_moves(puzzle: Puzzle, moves: Line) -> None:
    """Raises IllegalMoveError."""
    if moves:
        check_try(puzzle.sight, moves, MOST_MOVES)


def chance_of(sight: Sight, line: Line) -> float:
    return chance_kept(reduce(Sight.play, line[:-1], sight), line[-1])


def mark(puzzle: Puzzle, moves: Line, clock: Clock) -> Judgement:
    """The moves have been checked. None at all gives up."""
    best, own = puzzle.answer_chance, puzzle.natural_chance
    why = reason(puzzle.sight, puzzle.natural, puzzle.answer, puzzle.theme)

    def finished(mark: Mark, text: Message) -> Judgement:
        return Judgement(mark, chance, Message("coach.sentences", first=text, second=why))

    if not moves:
        return Judgement(Mark.WORSE, own, why)
    sight, last = reduce(Sight.play, moves[:-1], puzzle.sight), moves[-1]
    # The puzzle's own lines keep their chances, whatever a later advisor may make of them.
    if moves == puzzle.answer[: len(moves)]:
        chance = best
    elif moves == puzzle.natural:
        chance = own
    else:
        chance = min(best, chance_kept(sight, last))
    percent = estimate(chance)
    if chance < least_good(best, own):
        return finished(
            Mark.WORSE, Message("review.try_worse", chance=percent, best=estimate(best))
        )
    if sight.shows_card(last):
        return finished(Mark.GOOD, Message("coach.puzzle_good", chance=percent, own=estimate(own)))
    if len(moves) == MOST_MOVES:
        return finished(Mark.WORSE, Message("coach.puzzle_too_long"))
    legal = sight.play(last).position.legal_moves
    return Judgement(Mark.GO_ON, chance, Message("review.try_go_on"), legal)
