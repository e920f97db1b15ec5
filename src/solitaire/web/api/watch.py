from solitaire.coach.report import retold
from solitaire.play.view import Watched
from solitaire.web.api import watching
from solitaire.web.request import ServerRequest


def watch(request: ServerRequest, id: str) -> Watched:
    """The cards and moves of a game on a leaderboard. Those cards become practice for you."""
    entry, board = watching.listed(id, request.now())
    request.throttle("watch")
    return {
        **retold(watching.watch(request, entry, board)),
        "player": entry.user.get_username(),
        "board": str(board.title),
        "score": entry.score,
        "seconds": entry.seconds,
        "won": entry.won,
        "hints": entry.hints,
        "undos": entry.undos,
    }
