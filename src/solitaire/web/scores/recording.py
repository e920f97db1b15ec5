"""Counting a game once, inside the transaction that ends it, and saying how it did."""

from collections import defaultdict
from typing import Any

from solitaire.engine import Level, Rules, Scoring
from solitaire.engine.rules import CUSTOM
from solitaire.play.links import rules_query
from solitaire.play.statistics import EndedGame, Tally
from solitaire.play.view import Achievement
from solitaire.web.games.models import Player, StoredGame
from solitaire.web.scores import boards
from solitaire.web.scores.models import Entry, Totals


def record(game: StoredGame, **_: Any) -> None:
    if not game.recorded:
        return
    for rules in _counted_under(game):
        # Holding this row also keeps two of the player's games from racing for one entry.
        totals = _lock_totals(game.player_id, game.level, rules)
        add_game(totals, game)
        totals.save()
    if competes_on := boards.boards_for(game):
        _enter(competes_on, game)


def recount(player: Player, **_: Any) -> None:
    """Count a player's games afresh: those from a guest or a device can fall inside any streak."""
    for level in (*Level, CUSTOM):
        _lock_totals(player.pk, level, "")
    tallies: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    figures = ("player", "level", "house_rules", "standing", "status", "score", "seconds")
    games = player.games.filter(recorded=True).only(*figures, "move_count", "created", "ended")
    for game in games.order_by("ended"):
        for rules in _counted_under(game):
            tallies[game.level, rules] = tallies[game.level, rules].after(_outcome(game))
    for (level, rules), tally in sorted(tallies.items()):
        totals = _lock_totals(player.pk, level, rules)
        totals.set_tally(tally)
        totals.save()


def result(game: StoredGame) -> Achievement:
    """An ended game's board, its player's place there, and their best and streak."""
    if not game.recorded or game.practice:
        return {}
    tally = tally_of(game.player_id, game.rules)
    answer: Achievement = {"streak": tally.streak}
    is_best = tally.best_game == game.pk
    if game.rules.scoring is Scoring.NONE:
        is_best = tally.fastest_win == game.seconds
    for board in boards.boards_for(game)[:1]:
        own = Entry.objects.filter(board=board.key, user__player=game.player_id)
        for best_game, merit in own.values_list("game", "merit"):
            answer["board"], answer["place"] = str(board.title), boards.place(board, merit)
            answer["on_board"] = best_game == game.pk
            is_best = answer["on_board"] if game.ranked else is_best
    answer["personal_best"] = is_best and game.won
    return answer


def tally_of(player_id: int, rules: Rules | None) -> Tally:
    """For `rules`, None means all house rules together."""
    level, key = (rules.level, _key(rules)) if rules else (CUSTOM, "")
    totals = Totals.objects.filter(player_id=player_id, level=level, rules=key).first()
    return totals.tally if totals else Tally()


def add_game(totals: Totals, game: StoredGame) -> None:
    totals.set_tally(totals.tally.after(_outcome(game)))


def _outcome(game: StoredGame) -> EndedGame:
    figures = (game.won, game.score, game.seconds, game.move_count)
    return EndedGame(game.pk, game.ended or game.created, *figures, practice=game.practice)


def _key(rules: Rules) -> str:
    return rules_query(rules) if rules.level == CUSTOM else ""


def _counted_under(game: StoredGame) -> list[str]:
    """A game under house rules counts with all such games, and with those under the same."""
    return sorted({"", _key(game.rules)})


def _lock_totals(player_id: int, level: str, rules: str) -> Totals:
    rows = Totals.objects.select_for_update()
    return rows.get_or_create(player_id=player_id, level=level, rules=rules)[0]


def entry_for(board: boards.Board, game: StoredGame, user_id: int) -> Entry:
    return Entry(
        board=board.key,
        user_id=user_id,
        game=game.pk,
        merit=board.by.merit_of(game),
        score=game.score,
        seconds=game.seconds,
        moves=game.move_count,
        won=game.won,
        hints=game.hints,
        undos=game.undos,
        grade=game.grade,
        ended=game.ended or game.created,
        expires=board.expires,
    )


def _enter(competes_on: list[boards.Board], game: StoredGame) -> None:
    if (user_id := game.player.user_id) is None:
        return
    entries = [entry_for(board, game, user_id) for board in competes_on]
    held = Entry.objects.filter(user_id=user_id, board__in=[entry.board for entry in entries])
    to_beat = dict(held.values_list("board", "merit"))
    Entry.objects.bulk_create(
        [each for each in entries if each.board not in to_beat or each.merit > to_beat[each.board]],
        update_conflicts=True,
        unique_fields=("board", "user"),
        update_fields=(*boards.FIGURES, "game", "merit", "ended"),
    )
