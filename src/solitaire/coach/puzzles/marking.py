"""Marking a try at a puzzle. Only a move that shows a new card can end one well."""

from functools import reduce
from random import Random

from solitaire.advisor.sight import Sight
from solitaire.coach.duels import Duel
from solitaire.coach.ledger import estimate
from solitaire.coach.lines import Line
from solitaire.coach.puzzles.puzzle import Puzzle
from solitaire.coach.runner import Clock
from solitaire.coach.themes import reason
from solitaire.coach.tries import Judgement, Mark, chance_kept, check_try, least_good
from solitaire.text import Message

# Room for the longest answer after a look through the whole stock.
MOST_MOVES = 40
# However bad the natural move is, a line that loses more than this is not about as good.
MOST_TOLERANCE = 0.07
# The advisor can err by this much, so playouts decide on a try that misses by less.
DOUBT = 0.07
APPEAL_PLAYOUTS = 160


def check_moves(puzzle: Puzzle, moves: Line) -> None:
    """Raises IllegalMoveError."""
    if moves:
        check_try(puzzle.sight, moves, MOST_MOVES)


def chance_of(sight: Sight, line: Line) -> float:
    return chance_kept(reduce(Sight.play, line[:-1], sight), line[-1])


def bar_for(best: float, natural: float) -> float:
    """The lowest chance that is good."""
    return max(least_good(best, natural), best - MOST_TOLERANCE)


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
    bar, is_over = bar_for(best, own), sight.shows_card(last)
    if is_over and bar - DOUBT <= chance < bar:
        chance = max(chance, _played_out(puzzle, moves))
    percent = estimate(chance)
    if chance < (bar if is_over else bar - DOUBT):
        text = Message("review.try_worse", chance=percent, best=estimate(best))
        return finished(Mark.WORSE, text)
    if is_over:
        return finished(Mark.GOOD, Message("coach.puzzle_good", chance=percent, own=estimate(own)))
    if len(moves) == MOST_MOVES:
        return finished(Mark.WORSE, Message("coach.puzzle_too_long"))
    legal = sight.play(last).position.legal_moves
    return Judgement(Mark.GO_ON, chance, Message("review.try_go_on"), legal)


def _played_out(puzzle: Puzzle, moves: Line) -> float:
    """The answer's chance, less its lead over these moves. The reshuffles are always the same."""
    duel = Duel(puzzle.sight, puzzle.answer, moves, Random(puzzle.key))
    for _ in range(APPEAL_PLAYOUTS):
        duel.play()
    return puzzle.answer_chance - max(0, duel.lead) / duel.count
