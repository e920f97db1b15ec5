"""A player's recorded games, as the statistics page reads them: by totals and by index."""

from urllib.parse import parse_qsl

from django.db.models import QuerySet

from solitaire.engine import Level, Rules
from solitaire.engine.rules import CUSTOM
from solitaire.play import Standing, Status, links
from solitaire.play.statistics import EndedGame, Tally
from solitaire.play.statistics_page import Result
from solitaire.web.games import queries
from solitaire.web.games.models import Player, StoredGame
from solitaire.web.scores import recording
from solitaire.web.scores.models import Totals

LONG_COLUMNS = ("state", "log", "plan", "review")


class StoredRecord:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._games = player.games.filter(recorded=True).order_by("-ended")

    def last_rules(self) -> Rules | None:
        # The index goes by level first, so one query for all of them would read every game.
        games = self._games.only("player", "level", "house_rules", "ended")
        latest = [game for level in (*Level, CUSTOM) for game in games.filter(level=level)[:1]]
        return max(latest, key=lambda game: game.ended or game.created).rules if latest else None

    def house_rules(self) -> list[Rules]:
        sets = Totals.objects.filter(player=self._player, level=CUSTOM).exclude(rules="")
        keys = sets.order_by("-recorded", "pk").values_list("rules", flat=True)
        return [rules for key in keys if (rules := links.rules_in(dict(parse_qsl(key))))]

    def tally(self, rules: Rules | None) -> Tally:
        return recording.tally_of(self._player.pk, rules)

    def history(self, rules: Rules | None, start: int, stop: int) -> list[EndedGame]:
        return [_ended(game) for game in self._under(rules).defer(*LONG_COLUMNS)[start:stop]]

    def results(self, rules: Rules | None, most: int) -> list[Result]:
        counted = self._under(rules).exclude(standing=Standing.PRACTICE)
        rows = counted.values_list("score", "status", "chance_lost")[:most]
        return [Result(score, status == Status.WON, lost) for score, status, lost in rows]

    def _under(self, rules: Rules | None) -> QuerySet[StoredGame]:
        games = self._games.filter(level=rules.level if rules else CUSTOM)
        return (
            games.filter(house_rules=rules.as_dict()) if rules and rules.level == CUSTOM else games
        )


def _ended(game: StoredGame) -> EndedGame:
    return EndedGame(
        id=game.pk,
        ended=game.ended or game.created,
        won=game.won,
        score=game.score,
        seconds=game.seconds,
        moves=game.move_count,
        hints=game.hints,
        undos=game.undos,
        practice=game.practice,
        ranked=game.ranked,
        day=game.daily,
        grade=game.grade or None,
        chance_lost=game.chance_lost,
        rules=game.rules,
        deal=queries.public_deal(game),
        start=game.start,
    )
