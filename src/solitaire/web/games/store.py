"""Loading a round from its row, and saving it only if nobody else has."""

from functools import lru_cache
from typing import Any

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from solitaire.coach import Grade
from solitaire.engine import Deal, Game, Level, Scoring
from solitaire.play import Origin, Round, Standing, Status
from solitaire.play.clock import Clock
from solitaire.play.plan import Plan
from solitaire.web.games.models import Player, StoredGame
from solitaire.web.games.signals import game_ended

_FIELDS = {field.attname: field for field in StoredGame._meta.fields}
# What a round and its row call by one name, and actions can change.
_SHARED = (
    *("started", "ended", "set_aside", "version", "last_action", "actions", "log"),
    *("hints", "hinted_version", "rewind_moves"),
)

# Every move of a game would otherwise unpack the same code.
_deal_of = lru_cache(maxsize=1024)(Deal.from_code)


class OvertakenError(Exception):
    """Another request wrote the game after this one read it."""


def game_of(stored: StoredGame) -> Game:
    return Game.load(_deal_of(stored.deal), stored.rules, stored.state)


def round_of(stored: StoredGame) -> Round:
    return Round(
        stored.pk,
        game_of(stored),
        stored.created,
        Origin(stored.origin),
        Standing(stored.standing),
        stored.winnable,
        Grade(stored.grade) if stored.grade else None,
        stored.daily,
        stored.challenge,
        stored.start,
        status=Status(stored.status),
        clock=Clock(stored.elapsed_ms, stored.running_since),
        plan=Plan(stored.plan, stored.plan_version),
        **{name: getattr(stored, name) for name in _SHARED},
    )


def new_row(round: Round, player: Player) -> StoredGame:
    """Not saved yet."""
    level = round.game.level
    return StoredGame(
        id=round.id,
        player=player,
        level=str(level),
        house_rules=None if isinstance(level, Level) else level.rules.as_dict(),
        deal=round.game.deal.code,
        origin=round.origin.value,
        winnable=round.winnable,
        grade=round.grade or "",
        daily=round.day,
        challenge=round.challenge,
        start=round.start,
        created=round.created,
        **_columns(round),
    )


def _columns(round: Round) -> dict[str, Any]:
    game, seconds = round.game, round.clock.banked_ms // 1000
    return {name: getattr(round, name) for name in _SHARED} | {
        "status": round.status.value,
        "standing": round.standing.value,
        "recorded": round.recorded,
        "elapsed_ms": round.clock.banked_ms,
        "running_since": round.clock.running_since,
        "plan": round.plan.line,
        "plan_version": round.plan.version,
        "state": game.dump(),
        "score": game.score(seconds),
        "seconds": seconds,
        "move_count": game.move_count,
        "undos": game.undos,
    }


def save(stored: StoredGame, round: Round) -> None:
    """Write what has changed, to the store and to `stored`. Raises OvertakenError."""
    row = vars(stored)
    changes = {name: value for name, value in _columns(round).items() if value != row[name]}
    changes["revision"] = stored.revision + 1
    if "ended" not in changes:
        _write(stored, changes)
        return
    with transaction.atomic():
        # The player's row comes first wherever both are locked, or two requests could deadlock.
        bank(stored.player_id, round)
        _write(stored, changes)
        game_ended.send(StoredGame, game=stored)


def bank(player_id: int, ended: Round) -> None:
    if ended.game.rules.scoring is Scoring.VEGAS:
        Player.objects.filter(pk=player_id).update(bankroll=F("bankroll") + ended.game.score())


def _write(stored: StoredGame, changes: dict[str, object]) -> None:
    # Plain SQL, since the ORM would take longer to compose it than the engine takes to judge.
    with connection.cursor() as cursor:
        values = [_FIELDS[name].get_db_prep_save(v, cursor.db) for name, v in changes.items()]
        assignments = ", ".join(f'"{name}" = %s' for name in changes)
        cursor.execute(
            f"UPDATE games_storedgame SET {assignments} WHERE id = %s AND revision = %s",
            [*values, stored.pk, stored.revision],
        )
        if not cursor.rowcount:
            raise OvertakenError
    vars(stored).update(changes)


def quit_game(stored: StoredGame) -> None:
    save(stored, round_of(stored).quit(timezone.now()))


def set_aside(stored: StoredGame) -> None:
    save(stored, round_of(stored).put_aside(timezone.now()))


def set_standing(stored: StoredGame, standing: Standing) -> None:
    save(stored, round_of(stored).standing_as(standing))


def lock_current(player_id: int) -> StoredGame | None:
    """The game under way, held until the transaction ends. SQLite holds the whole store."""
    games = StoredGame.objects.select_for_update()
    # No ordering, so that the query stays on the index that holds this one row.
    return next(iter(games.filter(player_id=player_id, ended=None, set_aside=False)), None)
