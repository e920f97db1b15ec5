"""Sums for the averages, and boards by time and by moves, all made from the games so far."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby
from typing import Any

from django.db import migrations, models
from django.db.models import Min, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce
from django.utils import timezone

TIE_BOUND = 10_000_000
BATCH = 1000


def add_sums(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "StoredGame").objects
    counted = games.filter(player=OuterRef("player"), level=OuterRef("level"), recorded=True)
    counted = counted.exclude(standing="practice").values("player")
    wins = counted.filter(status="won")

    def total(rows: Any, column: str) -> Coalesce:
        return Coalesce(Subquery(rows.annotate(total=Sum(column)).values("total")), 0)

    apps.get_model("scores", "Totals").objects.update(
        score_sum=total(counted, "score"),
        win_seconds=total(wins, "seconds"),
        win_moves=total(wins, "move_count"),
        fewest_moves=Subquery(wins.annotate(least=Min("move_count")).values("least")),
    )
    moves = Subquery(games.filter(pk=OuterRef("game")).values("move_count"))
    apps.get_model("scores", "Entry").objects.update(moves=Coalesce(moves, 0))


def add_boards(apps: Any, schema_editor: Any) -> None:
    entry = apps.get_model("scores", "Entry")
    wins = apps.get_model("games", "StoredGame").objects.filter(
        status="won", standing__in=("ranked", "daily"), player__user__isnull=False
    )
    figures = ("id", "level", "standing", "daily", "score", "seconds", "move_count", "hints")
    rows = wins.order_by("player", "ended").values("player__user", *figures, "undos", "ended")
    made = []
    for user, games in groupby(rows.iterator(), key=lambda game: game["player__user"]):
        best: dict[str, dict[str, Any]] = {}
        for row in (row for game in games for row in _entries(game)):
            if row["board"] not in best or row["merit"] > best[row["board"]]["merit"]:
                best[row["board"]] = row
        made += [entry(user_id=user, **row) for row in best.values()]
        if len(made) >= BATCH:
            entry.objects.bulk_create(made)
            made = []
    entry.objects.bulk_create(made)


def _entries(game: dict[str, Any]) -> Iterator[dict[str, Any]]:
    day, seconds, moves = game["ended"].date(), game["seconds"], game["move_count"]
    monday = day - timedelta(days=day.weekday())
    periods = {"all/": None, f"week/{monday}": monday + timedelta(days=6), f"today/{day}": day}
    if game["standing"] == "daily":
        periods = {f"daily/{game['daily']}": None}
    merits = {"time": -seconds * TIE_BOUND - moves, "moves": -moves * TIE_BOUND - seconds}
    copied = {name: game[name] for name in ("score", "seconds", "hints", "undos", "ended")}
    for period, expires in periods.items():
        if expires and expires < timezone.now().date():
            continue
        for by, merit in merits.items():
            board = f"{game['level']}/{'hints' if game['hints'] else ''}/{period}/{by}"
            own = {"board": board, "merit": merit, "expires": expires}
            yield copied | own | {"game": game["id"], "moves": moves, "won": True}


class Migration(migrations.Migration):
    dependencies = [("scores", "0001_initial"), ("games", "0002_standing_and_house_rules")]

    operations = [
        migrations.AddField("entry", "moves", models.PositiveIntegerField(default=0)),
        migrations.AddField("entry", "grade", models.CharField(blank=True, max_length=8)),
        migrations.AddField("totals", "rules", models.CharField(blank=True, max_length=100)),
        migrations.AddField("totals", "fewest_moves", models.PositiveIntegerField(null=True)),
        migrations.AddField("totals", "score_sum", models.BigIntegerField(default=0)),
        migrations.AddField("totals", "win_seconds", models.PositiveBigIntegerField(default=0)),
        migrations.AddField("totals", "win_moves", models.PositiveBigIntegerField(default=0)),
        migrations.RemoveConstraint("totals", "totals_a_level"),
        migrations.AddConstraint(
            "totals",
            models.UniqueConstraint(fields=("player", "level", "rules"), name="totals_under_rules"),
        ),
        migrations.RunPython(add_sums, migrations.RunPython.noop),
        migrations.RunPython(add_boards, migrations.RunPython.noop),
    ]
