"""The view of a stored game: the engine's view of the cards, and what the server adds."""

from collections.abc import Sequence
from typing import Any, cast

from django.utils import timezone

from solitaire.coach import Hint
from solitaire.engine import Game, Move
from solitaire.web.games import clock, daily, store
from solitaire.web.games.models import Origin, Status, StoredGame
from solitaire.web.games.signals import result_wanted


def view_of(
    stored: StoredGame,
    game: Game | None = None,
    played: Sequence[Move] = (),
    hint: Hint | None = None,
) -> dict[str, Any]:
    """All that a player is sent about a game. The cards come from `Game.view` alone."""
    game = game or store.game_of(stored)
    now = timezone.now()
    seconds = clock.elapsed_ms(stored, now) // 1000
    status = clock.status_at(stored, now)
    view = game.view().as_dict() | {
        "id": stored.pk,
        "version": stored.version,
        "level": stored.level,
        "status": str(status),
        "started": stored.started,
        "clock_running": status == Status.PLAYING and stored.started,
        "seconds": seconds,
        "score": game.score(seconds),
        "breakdown": game.breakdown(seconds)._asdict(),
        "ranked": stored.ranked,
        "unranked_reason": _unranked_reason(stored),
        "practice": stored.practice,
        "winnable": stored.winnable,
        "daily": stored.daily is not None,
        "daily_ranked": stored.daily_ranked,
        "hints_allowed": game.level.hints,
        "hints": stored.hints,
        "undos": game.undos,
        "played": [str(move) for move in played],
        "hint": _hint_view(hint) if hint else None,
        "result": _result(stored) if stored.ended else None,
    }
    if stored.ended:
        view |= {"moves": [], "obvious": {}, "safe": []}
        view |= dict.fromkeys(("can_undo", "can_redo", "can_finish", "stuck"), False)
    return view


def _hint_view(hint: Hint) -> dict[str, Any]:
    return {
        "move": str(hint.move) if hint.move else None,
        "text": str(hint.text),
        "verdict": hint.verdict.value,
        "can_rewind": hint.rewind_moves > 0,
        "rewind_moves": hint.rewind_moves,
    }


def _result(stored: StoredGame) -> dict[str, Any]:
    result: dict[str, Any] = {"place": None, "board": None, "personal_best": False, "streak": None}
    for _, answer in result_wanted.send(StoredGame, game=stored):
        result |= cast("dict[str, Any]", answer)
    if stored.daily and not stored.practice:
        result["streak"] = daily.streak(stored.player_id, stored.level)
    return result | {"recorded": stored.recorded}


def _unranked_reason(stored: StoredGame) -> str | None:
    if stored.ranked:
        return None
    match stored.origin:
        case Origin.CHOSEN:
            return "This is practice: the deal was chosen or shared."
        case Origin.REPLAY:
            return "This is practice: you have played this deal before."
        case Origin.DAILY if stored.practice:
            return "This is practice: you shared this daily deal or also had it as a guest."
        case Origin.DAILY if stored.daily_ranked:
            return "The daily deal counts on its own board."
    if stored.practice:
        return "This is practice: you asked for the deal's link."
    return "This game was dealt to a guest; only deals made after signing in count."
