"""Puzzles, results and ratings."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0006_accuracy"),
    ]

    operations = [
        migrations.CreateModel(
            name="NotedMistakes",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="noted_mistakes",
                        serialize=False,
                        to="games.storedgame",
                    ),
                ),
                ("moves", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="StoredRecord",
            fields=[
                ("value", models.FloatField()),
                ("deviation", models.FloatField()),
                ("volatility", models.FloatField()),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="puzzle_record",
                        serialize=False,
                        to="games.player",
                    ),
                ),
                ("tried", models.PositiveIntegerField()),
                ("solved", models.PositiveIntegerField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PooledPuzzle",
            fields=[
                ("value", models.FloatField()),
                ("deviation", models.FloatField()),
                ("volatility", models.FloatField()),
                ("key", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("draw", models.PositiveSmallIntegerField()),
                ("theme", models.CharField(max_length=32)),
                ("puzzle", models.JSONField()),
            ],
            options={
                "indexes": [models.Index(fields=["draw", "value"], name="puzzles_by_rating")],
            },
        ),
        migrations.CreateModel(
            name="StoredTask",
            fields=[
                ("id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("key", models.CharField(max_length=32)),
                ("draw", models.PositiveSmallIntegerField()),
                ("theme", models.CharField(max_length=32)),
                ("puzzle", models.JSONField()),
                ("is_own", models.BooleanField(default=False)),
                ("is_given", models.BooleanField(default=True)),
                ("finished", models.DateTimeField(null=True)),
                ("solved", models.BooleanField(default=False)),
                ("rated", models.BooleanField(default=False)),
                ("rating", models.PositiveSmallIntegerField(default=0)),
                ("deviation", models.PositiveSmallIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="puzzles",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("finished", None)),
                        fields=["player", "draw"],
                        name="unfinished_puzzles",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "key"), name="a_puzzle_once")
                ],
            },
        ),
    ]
