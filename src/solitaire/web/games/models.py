"""Who plays, what they play, the deal of the day, and challenges between friends."""

import re
import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from solitaire.play import Origin, Standing, Status

# Anything else is no id of ours, and may be text that the database rejects, such as a NUL.
GAME_ID = re.compile(r"[A-Za-z0-9_.-]{1,16}")
# The `last_action` of a row that only notes that its player has watched a game on its cards.
WATCHED = "watched"


def new_game_id() -> str:
    return secrets.token_urlsafe(12)


class Player(models.Model):
    """An account's games, or a guest's. The row is made at the first deal."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE, related_name="player"
    )
    # A guest's session. Once that has expired, nobody can reach these games.
    session_key = models.CharField(max_length=40, blank=True)
    last_dealt = models.DateTimeField(default=timezone.now)
    # The sum of the ended Vegas games since it was last reset.
    bankroll = models.BigIntegerField(default=0)
    bankroll_since = models.DateTimeField(null=True)
    # A guest's latest nickname, which their next challenge or attempt starts with.
    nickname = models.CharField(max_length=24, blank=True)

    def __str__(self) -> str:
        return f"player {self.pk}"


class StoredGame(models.Model):
    """A `Round` as a row. A move reads this row and writes it, and touches no other."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id, editable=False)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="games")
    level = models.CharField(max_length=16)
    # Null unless the level is "custom".
    house_rules = models.JSONField(null=True)
    # The 52 cards as a deal code. Secret until the game has ended or become practice.
    deal = models.CharField(max_length=64)
    origin = models.CharField(max_length=8, default=Origin.SECRET.value)
    winnable = models.BooleanField(default=False)
    # The day whose deal this is. Only a game of `Origin.DAILY` is the attempt at it.
    daily = models.DateField(null=True)
    # Whether it was dealt on that day.
    is_todays = models.BooleanField(default=False)
    # If so, the player's zone then, in minutes east of UTC.
    utc_offset = models.SmallIntegerField(default=0)
    grade = models.CharField(max_length=8, blank=True)
    # The challenge that this is a try at.
    challenge = models.CharField(max_length=16, blank=True)

    standing = models.CharField(max_length=8, default=Standing.GUEST.value)
    # Whether it is in the history.
    recorded = models.BooleanField(default=False)
    # Signing in can bring two unfinished games together. One waits here; no new deal ends it.
    set_aside = models.BooleanField(default=False)

    status = models.CharField(max_length=8, default=Status.PLAYING.value)
    version = models.PositiveIntegerField(default=0)
    # Rises at every write, also those that leave `version` alone; each write checks it.
    revision = models.PositiveIntegerField(default=0)
    # The action that last raised `version`, by which a retry is known.
    last_action = models.CharField(max_length=16, blank=True)
    actions = models.PositiveIntegerField(default=0)

    created = models.DateTimeField(default=timezone.now)
    # Whether the player has made a move, even one since undone.
    started = models.BooleanField(default=False)
    ended = models.DateTimeField(null=True)
    elapsed_ms = models.PositiveBigIntegerField(default=0)
    running_since = models.DateTimeField(null=True)

    # As they stood after the last action, and so final once the game has ended.
    score = models.IntegerField(default=100)
    seconds = models.PositiveIntegerField(default=0)
    move_count = models.PositiveIntegerField(default=0)
    hints = models.PositiveIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    # What the player's mistakes threw away, once the game has been reviewed.
    chance_lost = models.FloatField(null=True)
    accuracy = models.PositiveSmallIntegerField(null=True)

    # The version last given a hint, and how far back that hint offered to rewind.
    hinted_version = models.PositiveIntegerField(null=True)
    rewind_moves = models.PositiveIntegerField(default=0)
    # The coach's winning line, and the version it starts from. Always secret.
    plan = models.TextField(blank=True)
    plan_version = models.PositiveIntegerField(default=0)

    # The long columns come last, so that reading the others never walks through them.
    state = models.TextField()  # Game.dump()
    log = models.TextField(blank=True)  # Every action, space-separated. Only ever appended to.
    start = models.TextField(blank=True)
    review = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player"],
                condition=Q(ended__isnull=True, set_aside=False),
                name="one_game_under_way",
            )
        ]
        indexes = [
            models.Index(
                fields=["player", "level", "-ended"], condition=Q(recorded=True), name="history"
            ),
            models.Index(
                fields=["player", "level", "-daily"],
                condition=Q(daily__isnull=False),
                name="daily_attempts",
            ),
            models.Index(fields=["player", "deal"], name="games_by_cards"),
            models.Index(fields=["player"], condition=Q(set_aside=True), name="games_set_aside"),
            models.Index(fields=["created"], condition=Q(started=False), name="games_never_played"),
        ]

    def __str__(self) -> str:
        return self.id


class DailyDeal(models.Model):
    """A level's deal for one day, with the line that proves it can be won."""

    day = models.DateField()
    level = models.CharField(max_length=16)
    deal = models.CharField(max_length=64)
    line = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "level"], name="one_deal_a_day")]

    def __str__(self) -> str:
        return f"{self.day} {self.level}"


class Signed(models.Model):
    """A row of a challenge's table, and what a guest is called in it."""

    nickname = models.CharField(max_length=24, blank=True)
    # By the admin, after which the row takes no other.
    nickname_removed = models.BooleanField(default=False)

    class Meta:
        abstract = True


class Challenge(Signed):
    """An ended game's deal, offered to whoever has the link. It outlives its sender."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id, editable=False)
    game = models.OneToOneField(
        StoredGame, null=True, on_delete=models.SET_NULL, related_name="sent_as"
    )
    # The game's player, so that their challenges are found without reading all their games.
    sender = models.ForeignKey(
        Player, null=True, on_delete=models.SET_NULL, related_name="challenges"
    )
    # The cards and the rules, as the game has them.
    level = models.CharField(max_length=16)
    house_rules = models.JSONField(null=True)
    deal = models.CharField(max_length=64)
    start = models.TextField(blank=True)
    winnable = models.BooleanField(default=False)
    grade = models.CharField(max_length=8, blank=True)
    daily = models.DateField(null=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id


class Attempt(Signed):
    """A player's first game on a challenge's deal."""

    challenge = models.ForeignKey(Challenge, on_delete=models.CASCADE, related_name="attempts")
    game = models.ForeignKey(StoredGame, on_delete=models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    # Whether the sender has been shown its result.
    seen = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["challenge", "player"], name="one_attempt_a_challenge")
        ]

    def __str__(self) -> str:
        return f"player {self.player_id} at {self.challenge_id}"
