"""The pool of puzzles, those that each player has been set, and each player's record."""

from django.db import models
from django.db.models import Q

from solitaire.play.glicko import Rating
from solitaire.play.ratings import LONGEST_KEY
from solitaire.web.games.models import Player, StoredGame


class Rated(models.Model):
    value = models.FloatField()
    deviation = models.FloatField()
    volatility = models.FloatField()

    class Meta:
        abstract = True

    @property
    def rating(self) -> Rating:
        return Rating(self.value, self.deviation, self.volatility)


class PooledPuzzle(Rated):
    """Anyone may be given it. A player's own mistake is never here."""

    key = models.CharField(primary_key=True, max_length=LONGEST_KEY)
    draw = models.PositiveSmallIntegerField()
    theme = models.CharField(max_length=32)
    puzzle = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["draw", "value"], name="puzzles_by_rating")]

    def __str__(self) -> str:
        return f"puzzle {self.key}"


class StoredTask(models.Model):
    """A `Task`, and its `Result` once it has one."""

    id = models.CharField(primary_key=True, max_length=16)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="puzzles")
    key = models.CharField(max_length=LONGEST_KEY)
    draw = models.PositiveSmallIntegerField()
    theme = models.CharField(max_length=32)
    puzzle = models.JSONField()
    is_own = models.BooleanField(default=False)
    is_given = models.BooleanField(default=True)

    finished = models.DateTimeField(null=True)
    solved = models.BooleanField(default=False)
    rated = models.BooleanField(default=False)
    rating = models.PositiveSmallIntegerField(default=0)
    deviation = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="a_puzzle_once")]
        indexes = [
            models.Index(
                fields=["player", "draw"], condition=Q(finished=None), name="unfinished_puzzles"
            )
        ]

    def __str__(self) -> str:
        return f"task {self.id}"


class StoredRecord(Rated):
    """`Record.of` the player's results, kept so that no request has to read them all."""

    player = models.OneToOneField(
        Player, primary_key=True, on_delete=models.CASCADE, related_name="puzzle_record"
    )
    tried = models.PositiveIntegerField()
    solved = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"record of player {self.pk}"


class NotedMistakes(models.Model):
    """The moves of a reviewed game that may make puzzles for its player."""

    game = models.OneToOneField(
        StoredGame, primary_key=True, on_delete=models.CASCADE, related_name="noted_mistakes"
    )
    moves = models.JSONField()

    def __str__(self) -> str:
        return f"mistakes in game {self.pk}"
