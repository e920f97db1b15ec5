"""A `Store` over one player's entries in the browser's storage.

The keys and their values are a released format: see docs/programmers/storage.md.
"""

import json
import secrets
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from solitaire.app.request import Best
from solitaire.engine import Level, Rules
from solitaire.engine.rules import CUSTOM
from solitaire.offline.puzzle_store import DevicePuzzles
from solitaire.play import Round, Summary, counts_for, links, saving
from solitaire.play.bankroll import Bankroll
from solitaire.play.round import DEVICE_PREFIX
from solitaire.play.statistics import Sums

GAME = "game:"
CURRENT = "current"
ACCOUNT = "account"
BANKROLL = "bankroll"
BANKROLL_SINCE = "bankroll_since"
CHANCE_LOST = "chance_lost:"
ACCURACY = "accuracy:"
REVIEW = "review:"
SENT = "sent:"
ID_LENGTH = 16


class DeviceStore:
    """It holds its changes until `take_writes`, and the caller then stores them."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self._values: dict[str, Any] = {}
        self._writes: dict[str, str] = {}
        # Loading a round costs far more than reading its JSON, so each waits until it is wanted.
        self._rounds: dict[str, Round] = {}
        self._summaries: dict[str, Summary] = {}
        for key, text in entries.items():
            # One damaged entry must not cost the player the others.
            with suppress(ValueError):
                value = json.loads(text)
                if not key.startswith(GAME) or (isinstance(value, dict) and "format" in value):
                    self._values[key] = value
        self.puzzles = DevicePuzzles(self._values, self._put)

    def take_writes(self) -> dict[str, str]:
        writes, self._writes = self._writes, {}
        return writes

    @contextmanager
    def locked(self) -> Iterator[None]:
        values, writes = dict(self._values), dict(self._writes)
        try:
            yield
        except BaseException:
            self._values, self._writes, self._rounds, self._summaries = values, writes, {}, {}
            self.puzzles = DevicePuzzles(self._values, self._put)
            raise

    def new_id(self) -> str:
        return (DEVICE_PREFIX + secrets.token_urlsafe(ID_LENGTH))[:ID_LENGTH]

    def find(self, game_id: str) -> Round | None:
        if game_id not in self._rounds and (stored := self._values.get(GAME + game_id)):
            round = saving.load(stored)
            # Signing in brings two players' entries together, and only one is `CURRENT`.
            waits = not round.ended and game_id != self._values.get(CURRENT)
            self._rounds[game_id] = replace(round, set_aside=waits)
        return self._rounds.get(game_id)

    def unfinished(self) -> list[Round]:
        found = (self.find(game["id"]) for game in self._stored() if not game["ended"])
        return sorted(filter(None, found), key=lambda round: round.set_aside)

    def save(self, round: Round) -> None:
        self._rounds[round.id] = round
        self._summaries.pop(round.id, None)
        self._put(GAME + round.id, saving.dump(round))
        if not (round.ended or round.set_aside):
            self._put(CURRENT, round.id)

    def add(self, round: Round) -> None:
        self.save(round)
        # It came from a server's download, so there is nothing to send.
        if not round.id.startswith(DEVICE_PREFIX):
            self._put(SENT + round.id, "")

    def on_deal(self, code: str) -> list[Summary]:
        return [self._summary(game) for game in self._stored() if game["deal"] == code]

    def on_days(
        self, level: Level, since: date = date.min, until: date = date.max
    ) -> list[Summary]:
        games = (self._summary(game) for game in self._under(level.rules) if game["day"])
        within = (game for game in games if game.day and since <= game.day <= until)
        return sorted(within, key=lambda game: game.day or since, reverse=True)

    def history(
        self, rules: Rules | None, start: int, stop: int, *, practice: bool = True
    ) -> list[Summary]:
        games = reversed(self._recorded(rules))
        return [game for game in games if practice or counts_for(game).statistics][start:stop]

    def sums(self, rules: Rules | None) -> Sums:
        return Sums.of(self._recorded(rules))

    def house_rules(self) -> list[Rules]:
        played = Counter(game.rules for game in reversed(self._recorded(None)))
        return [rules for rules, _ in played.most_common()]

    def servers_best(self, rules: Rules) -> Best | None:
        """As the server last gave it."""
        key = links.rules_query(rules) if rules.level == CUSTOM else str(rules.level)
        best: Best | None = self._values.get(ACCOUNT, {}).get("bests", {}).get(key)
        return best

    def bankroll(self) -> Bankroll:
        since = self._values.get(BANKROLL_SINCE)
        return Bankroll(self._values.get(BANKROLL) or 0, since and datetime.fromisoformat(since))

    def save_bankroll(self, bankroll: Bankroll) -> None:
        self._put(BANKROLL, bankroll.total)
        self._put(BANKROLL_SINCE, bankroll.since and bankroll.since.isoformat())

    def review(self, game_id: str) -> Mapping[str, Any] | None:
        return self._values.get(REVIEW + game_id)

    def save_review(
        self,
        game_id: str,
        review: Mapping[str, Any] | None,
        chance_lost: float | None,
        accuracy: int | None,
    ) -> None:
        self._put(REVIEW + game_id, review)
        self._put(CHANCE_LOST + game_id, chance_lost)
        self._put(ACCURACY + game_id, accuracy)

    def _put(self, key: str, value: object) -> None:
        if value != self._values.get(key):
            self._values[key] = value
            self._writes[key] = json.dumps(value, separators=(",", ":"))

    def _stored(self) -> list[dict[str, Any]]:
        """Every game that this release can read, in its stored form."""
        games = (value for key, value in self._values.items() if key.startswith(GAME))
        return [game for game in games if game["format"] <= saving.FORMAT]

    def _under(self, rules: Rules | None) -> list[dict[str, Any]]:
        if rules is None:
            return [game for game in self._stored() if Rules(**game["rules"]).level == CUSTOM]
        wanted = rules.as_dict()
        return [game for game in self._stored() if game["rules"] == wanted]

    def _recorded(self, rules: Rules | None) -> list[Summary]:
        """Oldest first."""
        games = (self._summary(game) for game in self._under(rules) if game["ended"])
        return sorted((g for g in games if g.recorded), key=lambda game: (game.ended, game.created))

    def _summary(self, stored: dict[str, Any]) -> Summary:
        game_id = stored["id"]
        if game_id not in self._summaries:
            self._summaries[game_id] = saving.load(stored).summary()
        return self._summaries[game_id]._replace(
            chance_lost=self._values.get(CHANCE_LOST + game_id),
            accuracy=self._values.get(ACCURACY + game_id),
        )
