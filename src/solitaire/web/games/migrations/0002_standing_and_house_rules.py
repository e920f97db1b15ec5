"""One standing in place of three flags, house rules, kept reviews, and challenges."""

from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import solitaire.web.games.models

CASCADE = django.db.models.deletion.CASCADE
# The last that is set wins. A game with none of them was dealt to a guest.
STANDINGS = {"ranked": "ranked", "daily_ranked": "daily", "practice": "practice"}


def flags_to_standing(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "StoredGame").objects
    for flag, standing in STANDINGS.items():
        games.filter(**{flag: True}).update(standing=standing)


def add(model: str, **fields: "models.Field[Any, Any]") -> list[migrations.AddField]:
    return [migrations.AddField(model, name, field) for name, field in fields.items()]


def foreign_key(model: str, related_name: str) -> "models.ForeignKey[Any, Any]":
    return models.ForeignKey(f"games.{model}", on_delete=CASCADE, related_name=related_name)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        *add(
            "player",
            bankroll=models.BigIntegerField(default=0),
            nickname=models.CharField(blank=True, max_length=24),
        ),
        *add(
            "storedgame",
            standing=models.CharField(default="guest", max_length=8),
            house_rules=models.JSONField(null=True),
            grade=models.CharField(blank=True, max_length=8),
            challenge=models.CharField(blank=True, max_length=16),
            chance_lost=models.FloatField(null=True),
            start=models.TextField(blank=True),
            review=models.JSONField(null=True),
        ),
        # Only their lists of choices go, which the database never held.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    "storedgame", name, models.CharField(default=default, max_length=8)
                )
                for name, default in (("origin", "secret"), ("status", "playing"))
            ]
        ),
        migrations.RunPython(flags_to_standing),
        *(migrations.RemoveField("storedgame", flag) for flag in STANDINGS),
        migrations.CreateModel(
            "Challenge",
            [
                (
                    "id",
                    models.CharField(
                        default=solitaire.web.games.models.new_game_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.OneToOneField(
                        "games.storedgame", on_delete=CASCADE, related_name="sent_as"
                    ),
                ),
                ("sender", foreign_key("player", "challenges")),
            ],
        ),
        migrations.CreateModel(
            "Attempt",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seen", models.BooleanField(default=False)),
                ("challenge", foreign_key("challenge", "attempts")),
                ("game", foreign_key("storedgame", "+")),
                ("player", foreign_key("player", "+")),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("challenge", "player"), name="one_attempt_a_challenge"
                    )
                ]
            },
        ),
    ]
