"""What a player's games on this device add up to."""

from datetime import date, datetime

from solitaire.engine import Level
from solitaire.local.shelf import CHANCE_LOST, Shelf
from solitaire.play import Origin, Round, Standing, Status
from solitaire.play.daily import Daily, Today, day_at, summary, try_of
from solitaire.play.statistics import DailyTry, EndedGame, Tally, daily_streak
from solitaire.play.view import Achievement


def ended_games(shelf: Shelf) -> list[EndedGame]:
    recorded = (game["id"] for game in shelf.stored() if game["ended"] and game["started"])
    return [_ended(shelf.round(id), shelf.get(CHANCE_LOST + id)) for id in recorded]


def _ended(round: Round, chance_lost: float | None) -> EndedGame:
    game, ended = round.game, round.ended or round.created
    seconds = round.seconds(ended)
    return EndedGame(
        id=round.id,
        ended=ended,
        won=game.is_won,
        score=game.score(seconds),
        seconds=seconds,
        moves=game.move_count,
        hints=round.hints,
        undos=game.undos,
        practice=round.standing is Standing.PRACTICE,
        day=round.day,
        grade=round.grade,
        chance_lost=chance_lost,
        rules=game.rules,
        deal=game.deal.code,
        start=round.start,
    )


def achievement(shelf: Shelf, round: Round, now: datetime) -> Achievement:
    """What an ended game did for its player."""
    found = Achievement()
    if round.recorded and round.standing is not Standing.PRACTICE:
        alike = (game for game in ended_games(shelf) if game.rules == round.game.rules)
        tally = Tally.of(sorted(alike, key=lambda game: game.ended))
        # A game that was given up is a best only if it beat all the others, and there were some.
        is_best = tally.best_game == round.id and (round.game.is_won or tally.played > 1)
        found = Achievement(streak=tally.streak, personal_best=is_best)
    if round.day == day_at(round.created):
        found["streak"] = daily_streak(tries(shelf, Level(round.game.level)), day_at(now))
    return found


def _on_daily_deals(shelf: Shelf, level: Level) -> list[dict[str, str]]:
    rules = level.rules.as_dict()
    return [game for game in shelf.stored() if game["day"] and game["rules"] == rules]


def tries(shelf: Shelf, level: Level) -> list[DailyTry]:
    """Newest day first."""
    found = (
        try_of(
            game["id"],
            date.fromisoformat(game["day"]),
            datetime.fromisoformat(game["created"]),
            Status(game["status"]),
            Origin(game["origin"]),
            Standing(game["standing"]),
        )
        for game in _on_daily_deals(shelf, level)
    )
    return sorted(found, key=lambda each: each.day, reverse=True)


def attempt(shelf: Shelf, level: Level, day: date) -> Round | None:
    for game in _on_daily_deals(shelf, level):
        if game["day"] == day.isoformat() and game["origin"] == Origin.DAILY:
            return shelf.round(game["id"])
    return None


def daily_summary(shelf: Shelf, now: datetime) -> Daily:
    today = day_at(now)
    levels = {
        level: Today(attempt(shelf, level, today), daily_streak(tries(shelf, level), today))
        for level in Level
    }
    return summary(levels, now)
