"""Counting a game once, inside the transaction that ends it, and saying how it did."""

from typing import Any

from solitaire.engine import Level
from solitaire.play.view import Achievement
from solitaire.web.games.models import Player, StoredGame
from solitaire.web.scores import boards
from solitaire.web.scores.models import Entry, Totals


def record(game: StoredGame, **_: Any) -> None:
    if not game.recorded:
        return
    # Holding this row also keeps two of the player's games from racing for one entry.
    totals = _lock_totals(game.player_id, game.level)
    add_game(totals, game)
    totals.save()
    for board in boards.boards_for(game):
        _enter(board, game)


def recount(player: Player, **_: Any) -> None:
    """Count a player's games afresh: those that came from a guest can fall inside any streak."""
    for level in Level:
        totals = Totals(pk=_lock_totals(player.pk, level).pk, player=player, level=level)
        games = player.games.filter(level=level, recorded=True).order_by("ended")
        for game in games.only("player", "standing", "status", "score", "seconds"):
            add_game(totals, game)
        totals.save()


def result(game: StoredGame) -> Achievement:
    """An ended game's place, the board it is on, and the player's best and streak."""
    if not game.recorded or game.practice:
        return {}
    totals = Totals.objects.filter(player_id=game.player_id, level=game.level).first() or Totals()
    answer: Achievement = {"streak": totals.streak}
    is_best = totals.best_game == game.pk
    if competes_on := boards.boards_for(game):
        board = competes_on[0]
        answer["board"] = board.title
        answer["place"] = boards.place(board, boards.merit(game.score, game.seconds))
        if game.ranked:
            own_entry = Entry.objects.filter(board=board.key, user__player=game.player_id)
            is_best = own_entry.filter(game=game.pk).exists()
    # A game that was given up is a best only if it beat all the others, and there were some.
    has_beaten_all = totals.best_game == game.pk and totals.played > 1
    return answer | {"personal_best": is_best and (game.won or has_beaten_all)}


def _lock_totals(player_id: int, level: str) -> Totals:
    return Totals.objects.select_for_update().get_or_create(player_id=player_id, level=level)[0]


def add_game(totals: Totals, game: StoredGame) -> None:
    totals.recorded += 1
    if game.practice:
        return
    totals.played += 1
    totals.won += game.won
    totals.streak = totals.streak + 1 if game.won else 0
    totals.longest_streak = max(totals.longest_streak, totals.streak)
    if game.won and (totals.fastest_win is None or game.seconds < totals.fastest_win):
        totals.fastest_win = game.seconds
    merit = boards.merit(game.score, game.seconds)
    if totals.best_merit is None or merit > totals.best_merit:
        totals.best_merit, totals.best_score, totals.best_game = merit, game.score, game.pk


def _enter(board: boards.Board, game: StoredGame) -> None:
    merit = boards.merit(game.score, game.seconds)
    figures = {
        "game": game.pk,
        "merit": merit,
        "score": game.score,
        "seconds": game.seconds,
        "won": game.won,
        "hints": game.hints,
        "undos": game.undos,
        "ended": game.ended,
        "expires": board.expires,
    }
    entry, is_new = Entry.objects.get_or_create(
        board=board.key, user_id=game.player.user_id, defaults=figures
    )
    if not is_new and merit > entry.merit:
        Entry.objects.filter(pk=entry.pk).update(**figures)
