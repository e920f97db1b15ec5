"""A `Store` in Django's database, for an account or for the guest whom a session names."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from functools import cached_property
from itertools import count
from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.db import OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from solitaire.engine import Level, Rules
from solitaire.play import NoSuchGameError, Round, Summary
from solitaire.play.bankroll import Bankroll
from solitaire.play.statistics import Sums
from solitaire.web.games import rows
from solitaire.web.games.models import GAME_ID, Player, StoredGame, new_game_id
from solitaire.web.puzzles.store import DatabasePuzzles
from solitaire.web.scores import boards, totals

GUEST_KEY = "guest"
GUESTS_GAME = "SELECT * FROM games_storedgame WHERE id = %s AND player_id = %s"
ACCOUNTS_GAME = GUESTS_GAME.removesuffix("%s") + "(SELECT id FROM games_player WHERE user_id = %s)"
DAILY_GAMES_AT_ONCE = 64


class DatabaseStore:
    """For one request. The player's row is always locked before any game's."""

    def __init__(self, user_id: int | None, session: SessionBase) -> None:
        self._user_id, self._session = user_id, session
        self._rows: dict[str, StoredGame] = {}
        self._is_locked = False

    @property
    def puzzles(self) -> DatabasePuzzles:
        return DatabasePuzzles(self)

    @cached_property
    def player_id(self) -> int | None:
        """None until the player first stores something."""
        players = Player.objects.filter(user=self._user_id)
        if self._user_id is None:
            guest_id = self._session.get(GUEST_KEY)
            players = players.filter(pk=guest_id) if guest_id else players.none()
        return players.values_list("pk", flat=True).first()

    def own_player_id(self) -> int:
        """Makes the player's row if need be. Never inside a transaction that could undo that."""
        if self.player_id is not None:
            return self.player_id
        if self._user_id is not None:
            player = Player.objects.get_or_create(user_id=self._user_id)[0]
        else:
            if self._session.session_key is None:
                self._session.create()
            player = Player.objects.create(session_key=self._session.session_key or "")
            self._session[GUEST_KEY] = player.pk
        self.player_id = player.pk
        return player.pk

    @contextmanager
    def locked(self) -> Iterator[None]:
        if self._is_locked:
            yield
            return
        player = Player.objects.filter(pk=self.own_player_id())
        with transaction.atomic():
            # The account may just have been deleted, or the guest have signed in.
            if not player.update(last_dealt=timezone.now()):
                raise NoSuchGameError
            self._is_locked = True
            try:
                yield
            finally:
                self._is_locked = False

    def new_id(self) -> str:
        return new_game_id()

    @property
    def games(self) -> QuerySet[StoredGame]:
        games = StoredGame.objects.filter(player=self.player_id)
        return games if self.player_id else games.none()

    def find(self, game_id: str) -> Round | None:
        if not GAME_ID.fullmatch(game_id):
            return None
        if self._is_locked:
            return next(iter(self._read(self.games.filter(pk=game_id))), None)
        # Every move asks this, and plain SQL halves its cost.
        if self._user_id is None:
            found = StoredGame.objects.raw(GUESTS_GAME, [game_id, self._session.get(GUEST_KEY)])
        else:
            found = StoredGame.objects.raw(ACCOUNTS_GAME, [game_id, self._user_id])
        for stored in found:
            self.player_id, self._rows[game_id] = stored.player_id, stored
            return rows.round_of(stored)
        return None

    def unfinished(self) -> list[Round]:
        # Two queries, since each has an index that holds only these few rows.
        current = self._read(self.games.filter(ended=None, set_aside=False))
        return current + self._read(self.games.filter(set_aside=True))

    def _read(self, games: QuerySet[StoredGame]) -> list[Round]:
        found = {
            game.pk: game for game in (games.select_for_update() if self._is_locked else games)
        }
        self._rows |= found
        return [rows.round_of(stored) for stored in found.values()]

    def add(self, round: Round) -> None:
        stored = self._rows[round.id] = rows.new_row(round, self.own_player_id())
        stored.save(force_insert=True)
        self._count(round)

    def save(self, round: Round) -> None:
        stored = self._rows[round.id]
        had_ended = stored.ended is not None
        rows.save(stored, round)
        if not had_ended:
            self._count(round)

    def _count(self, round: Round) -> None:
        if round.recorded:
            player_id, game = self.own_player_id(), round.summary()
            totals.count(player_id, game)
            boards.enter(game, player_id)

    def on_deal(self, code: str) -> list[Summary]:
        return rows.summaries(self.games.filter(deal=code))

    def on_days(
        self, level: Level, since: date = date.min, until: date = date.max
    ) -> Iterator[Summary]:
        games = self.games.filter(level=level, daily__isnull=False, daily__range=(since, until))
        # A streak stops at its first gap, so the rest need never be read.
        for start in count(0, DAILY_GAMES_AT_ONCE):
            some = rows.summaries(
                games.order_by("-daily", "created")[start : start + DAILY_GAMES_AT_ONCE]
            )
            yield from some
            if len(some) < DAILY_GAMES_AT_ONCE:
                return

    def history(
        self, rules: Rules | None, start: int, stop: int, *, practice: bool = True
    ) -> list[Summary]:
        return rows.summaries(totals.recorded(self.player_id, rules, practice=practice)[start:stop])

    def sums(self, rules: Rules | None) -> Sums:
        return totals.sums_of(self.player_id, rules)

    def house_rules(self) -> list[Rules]:
        return totals.house_rules(self.player_id)

    def bankroll(self) -> Bankroll:
        player = Player.objects.filter(pk=self.player_id or 0)
        return Bankroll(*player.values_list("bankroll", "bankroll_since").first() or ())

    def save_bankroll(self, bankroll: Bankroll) -> None:
        player = Player.objects.filter(pk=self.own_player_id())
        player.update(bankroll=bankroll.total, bankroll_since=bankroll.since)

    def review(self, game_id: str) -> Mapping[str, Any] | None:
        kept: Mapping[str, Any] | None = self._rows[game_id].review
        return kept

    def save_review(
        self,
        game_id: str,
        review: Mapping[str, Any] | None,
        chance_lost: float | None,
        accuracy: int | None,
    ) -> None:
        # A store that cannot be written just now costs only a second search.
        with suppress(OperationalError):
            self.games.filter(pk=game_id).update(
                review=review, chance_lost=chance_lost, accuracy=accuracy
            )
