"""A store as a release left it, and what its players then saw.

Run as a program on an empty database, it writes the release's rows into the release's tables,
migrates them, and checks that every player sees the same and can play on.
"""

import json
import sys

import django
from django.core import serializers
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.released import pins

TABLES = ("accounts", "sessions", "games", "scores")
MIGRATIONS = [(app, "0001_initial") for app in (*TABLES, "hosting")]
BOARDS = ("level=easy", "level=easy&hints=true", "level=hard", "level=easy&period=daily")


def fill(stage):
    """Play a game of every standing, and return each player's cookies."""
    from tests.released.stage import WIN
    from tests.web.games.support import OPEN_DEAL, Browser

    def play(player, *actions):
        for action in actions:
            stage.wait(3)
            player.act(action)

    ada, bob, guest = Browser().sign_in("ada"), Browser().sign_in("bob"), Browser()
    for player, detour in ((ada, ()), (bob, ("draw", "undo"))):
        stage.stack_the_next_shuffle()
        player.deal()
        play(player, *detour, *WIN)
    stage.set_daily_deal(OPEN_DEAL)
    ada.deal(daily=True)
    play(ada, *WIN)
    ada.deal("hard")
    play(ada, "draw", "draw", "quit")
    ada.deal("patience", deal=11982)
    play(ada, "draw")
    ada.deal("hard")
    play(ada, "draw")
    ada.post(f"{ada.path}/link")
    ada.deal("medium")
    play(ada, "draw", "draw", "undo")
    elsewhere = Browser()
    elsewhere.deal()
    play(elsewhere, "draw")
    elsewhere.sign_in("ada")
    bob.deal(daily=True)
    play(bob, *WIN[:5])
    guest.deal("hard")
    play(guest, "draw", "quit")
    guest.deal(daily=True)
    play(guest, *WIN[:2], "pause")
    players = {"ada": ada, "bob": bob, "guest": guest}
    return {
        name: player.client.cookies["solitaire_session"].value for name, player in players.items()
    }


def returning(session):
    from tests.web.games.support import Browser

    player = Browser()
    player.client.cookies["solitaire_session"] = session
    return player


def answers(sessions, game_ids):
    found = {}
    for name, session in sessions.items():
        player = returning(session)
        paths = ["/api/games", "/api/daily", *(f"/api/leaderboard?{query}" for query in BOARDS)]
        for path in (*paths, "/accounts/download/"):
            found[f"{name} {path}"] = json.loads(player.get(path).getvalue())
        for game_id in game_ids:
            if (reply := player.get(f"/api/games/{game_id}")).status_code == 200:
                found[f"{name} {game_id}"] = reply.json()
    return found


def record(stage):
    from django.apps import apps

    call_command("migrate", verbosity=0)
    sessions = fill(stage)
    models = [model for app in TABLES for model in apps.get_app_config(app).get_models()]
    rows = [row for model in models for row in model.objects.all()]
    saved = json.loads(serializers.serialize("json", rows))
    game_ids = [row["pk"] for row in saved if row["model"] == "games.storedgame"]
    kept = {"sessions": sessions, "games": game_ids, "now": (stage.now - STARTED).total_seconds()}
    pins.write("rows", kept | {f"row {number}": row for number, row in enumerate(saved)})
    pins.write("store", answers(sessions, game_ids))


def restore(rows):
    then = MigrationExecutor(connection).migrate(MIGRATIONS).apps
    for row in rows:
        model = then.get_model(row["model"])
        columns = {field.name: field.attname for field in model._meta.fields}
        values = {columns[name]: v for name, v in row["fields"].items() if name in columns}
        model.objects.create(pk=row["pk"], **values)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), then.get_models()):
            cursor.execute(statement)


def check(stage):
    from tests.released.stage import WIN

    kept = pins.read("rows")
    restore(row for name, row in kept.items() if name.startswith("row "))
    call_command("migrate", verbosity=0)
    stage.wait(kept["now"])
    pins.assert_kept("store", answers(kept["sessions"], kept["games"]))

    ada, bob, guest = map(returning, kept["sessions"].values())
    for player, played in ((bob, 5), (guest, 2)):
        (player.view,) = player.get("/api/games").json()["games"]
        assert player.act(*WIN[played:])["status"] == "won"
    entries = bob.get("/api/leaderboard?level=easy&period=daily").json()["entries"]
    assert sorted(entry["player"] for entry in entries) == ["ada", "bob"]
    _, ada.view = ada.get("/api/games").json()["games"]
    assert (ada.act("redo")["move_count"], ada.view["undos_left"]) == (2, 4)
    assert ada.get("/api/games").json()["current"] == ada.view["id"]
    print("kept")


if __name__ == "__main__":
    django.setup()
    from tests.released.stage import NOON as STARTED
    from tests.released.stage import staged

    with staged() as fixed:
        (record if sys.argv[1:] == ["record"] else check)(fixed)
