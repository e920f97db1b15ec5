"""A request as the application sees it, with a server's policies: throttles, secrecy and boards."""

import hashlib
from collections.abc import Hashable
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from solitaire.app.request import DayDeal, Placing, Request
from solitaire.engine import Deal, Level
from solitaire.play import ConflictError, RefusedError, Round, Summary
from solitaire.play.daily import LAST_ZONE, day_at
from solitaire.play.kept_line import line_text
from solitaire.play.round import DEVICE_PREFIX
from solitaire.text import Message
from solitaire.web import throttle
from solitaire.web.games import challenges, coaching
from solitaire.web.games.models import DailyDeal, StoredGame
from solitaire.web.scores import boards
from solitaire.web.store import DatabaseStore
from solitaire.web.zone import zone_of

GUEST_MARK = "guest"


class ServerRequest(Request):
    store: DatabaseStore
    has_idle_time = True

    def __init__(self, http: HttpRequest) -> None:
        self.http, self.query, self.coach = http, http.GET.dict(), coaching.coach()
        self.store = DatabaseStore(http.user.pk, http.session)
        self.signed_in, self.zone = http.user.is_authenticated, zone_of(http)

    def now(self) -> datetime:
        return timezone.now()

    def address(self, path: str) -> str:
        return self.http.build_absolute_uri(path)

    @property
    def asker(self) -> Hashable:
        return self.store.player_id or throttle.client(self.http)

    @property
    def mark(self) -> str:
        """What a device files this player's games under. Devices store it, so it never changes."""
        user: Any = self.http.user
        if not user.is_authenticated:
            return GUEST_MARK
        # A store that is restored or replaced can give the same number to someone else.
        account = f"{user.pk} {int(user.date_joined.timestamp())}"
        return hashlib.sha256(account.encode()).hexdigest()[:24]

    def throttle(self, kind: str) -> None:
        throttle.check(self.http, kind)

    def daily_deal(self, day: date, level: Level) -> DayDeal:
        """The first process to need it shuffles it; one that loses that race takes the winner's."""
        kept = DailyDeal.objects.filter(day=day, level=level).first()
        if kept is None:
            deal, line = self.coach.winnable_deal(level, player=self.asker)
            cards = {"deal": deal.code, "line": line_text(line)}
            kept = DailyDeal.objects.get_or_create(day=day, level=level, defaults=cards)[0]
        return _day_deal(kept)

    def open_deals(self) -> list[DayDeal]:
        oldest = day_at(self.now(), LAST_ZONE)
        return [_day_deal(kept) for kept in DailyDeal.objects.filter(day__gte=oldest)]

    def placing(self, game: Summary) -> Placing | None:
        return boards.placing(game, self.http.user.pk)

    def challenge(self, challenge_id: str) -> Round:
        return challenges.round_of(challenges.find(challenge_id))

    def enter(self, challenge_id: str, nickname: str | None) -> None:
        player_id = self.store.own_player_id()
        # A Restart names the challenge too, which may have been swept away.
        for challenge in challenges.sent_as(challenge_id):
            challenges.enter(challenge, player_id, self.store.on_deal(challenge.deal), nickname)

    def challenge_news(self) -> list[dict[str, Any]]:
        player_id = self.store.player_id
        return [news._asdict() for news in challenges.news_for(player_id)] if player_id else []

    def check_sender(self) -> None:
        """Refuse what a device sends for anyone but the player who is here now."""
        if self.fields.required("player", str) != self.mark:
            raise ConflictError(Message("device.other_player"), code="other_player")

    def admit(self, round: Round) -> Round:
        self.check_sender()
        if not round.ended:
            raise RefusedError(Message("play.log_unfinished"))
        if not round.id.startswith(DEVICE_PREFIX):
            raise RefusedError(Message("play.bad_id"))
        if StoredGame.objects.filter(pk=round.id).exclude(player=self.store.player_id).exists():
            raise RefusedError(Message("play.id_taken"))
        # A device's daily deal is not this server's, so it is no attempt at that.
        return replace(round, day=None, is_todays=False, utc_offset=0)


def _day_deal(kept: DailyDeal) -> DayDeal:
    return DayDeal(kept.day, Level(kept.level), Deal.from_code(kept.deal), kept.line)
