"""A player's own mistakes: noted when a game is reviewed, and made into puzzles later."""

from solitaire.app import secrecy
from solitaire.app.puzzle_store import Task
from solitaire.app.request import Request
from solitaire.coach import Review
from solitaire.coach.puzzles.standard import LEAST_LEAD

MOST_OF_A_GAME = 2


def note(request: Request, game_id: str, review: Review) -> None:
    mistakes = review.appraisal.mistakes if review.appraisal else ()
    costliest = sorted(mistakes, key=lambda mistake: -mistake.cost)[:MOST_OF_A_GAME]
    if moves := [mistake.move for mistake in costliest if mistake.cost >= LEAST_LEAD]:
        request.store.puzzles.note_mistakes(game_id, moves)


def sift(request: Request) -> int:
    """Hold back those of one game's mistakes that make puzzles, and say how many did."""
    store = request.store
    game_id, moves = store.puzzles.noted_mistakes() or ("", [])
    if not moves:
        return 0
    request.throttle("new_puzzle")
    found = []
    if (round := store.find(game_id)) and secrecy.may_show(request, round.summary()):
        # A file that was loaded since may have replaced the game.
        played = (move for move in moves if move <= round.game.move_count)
        found = [request.coach.own_puzzle(round.game, m, player=request.asker) for m in played]
    with store.locked():
        store.puzzles.note_mistakes(game_id, [])
        new = [puzzle for puzzle in found if puzzle and not store.puzzles.has_met(puzzle.key)]
        for puzzle in {puzzle.key: puzzle for puzzle in new}.values():
            store.puzzles.save(Task(store.new_id(), puzzle, is_own=True, is_given=False))
    return len(new)
