"""Which deals a player may not be shown, because they can still play them for a board."""

from solitaire.engine import Deal, Position
from solitaire.formats import could_come_from
from solitaire.play import ConflictError, Origin, Standing
from solitaire.text import Message
from solitaire.web.games import daily
from solitaire.web.games.models import DailyDeal, StoredGame


def deals_at_stake(player_id: int | None) -> set[str]:
    """Only a daily deal is dealt twice, so only there can one game give away another's cards."""
    todays = DailyDeal.objects.filter(day__gte=daily.today())
    if player_id is None:
        return {each.deal for each in todays}
    untried = {each.deal for each in todays if not daily.attempt(player_id, each.day, each.level)}
    games = StoredGame.objects.filter(player_id=player_id)
    # Two queries, since each has an index that holds only these few rows.
    unfinished = (*games.filter(ended=None, set_aside=False), *games.filter(set_aside=True))
    attempts = (game for game in unfinished if game.origin == Origin.DAILY)
    return untried | {game.deal for game in attempts if game.standing != Standing.PRACTICE}


def is_at_stake(player_id: int | None, deal: str) -> bool:
    return deal in deals_at_stake(player_id)


def guard(player_id: int | None, deal: str) -> None:
    if is_at_stake(player_id, deal):
        raise _withheld()


def guard_position(player_id: int | None, position: Position) -> None:
    """Also refuses a table part-way through such a deal, or one that is thinly disguised."""
    if any(could_come_from(position, Deal.from_code(code)) for code in deals_at_stake(player_id)):
        raise _withheld()


def _withheld() -> ConflictError[StoredGame]:
    return ConflictError(Message("play.at_stake"), code="daily_at_stake")
