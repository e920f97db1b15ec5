"""Watching a game from a board, once its cards can gain nobody a place."""

from datetime import UTC, date, datetime

from django.db.models import Q

from solitaire.app import secrecy
from solitaire.engine import Game
from solitaire.play import ConflictError, NoSuchGameError, Origin, Round, Standing, Status
from solitaire.play.counting import has_board_closed, has_shown_cards, keeps_its_secret
from solitaire.play.daily import day_at
from solitaire.text import Message
from solitaire.web.games import rows
from solitaire.web.games.models import WATCHED, Challenge, StoredGame
from solitaire.web.request import ServerRequest
from solitaire.web.scores import boards
from solitaire.web.scores.boards import Board
from solitaire.web.scores.models import Entry

_LONGEST_ID = 18


def listed(watch_id: str, now: datetime) -> tuple[Entry, Board]:
    """A row that anybody can see on its board now."""
    if watch_id.isascii() and watch_id.isdigit() and len(watch_id) <= _LONGEST_ID:
        today = day_at(now, UTC)
        current = Entry.objects.filter(Q(expires=None) | Q(expires__gte=today), pk=watch_id)
        for entry in current.select_related("user"):
            if boards.is_listed(entry):
                return entry, Board.keyed(entry.board, today)
    raise NoSuchGameError(Message("boards.not_listed"))


def watch(request: ServerRequest, entry: Entry, board: Board) -> Game:
    """The row's game. From now on its cards are practice for whoever asked."""
    now, store = request.now(), request.store
    stored = StoredGame.objects.filter(pk=entry.game).first()
    if stored is None:
        raise NoSuchGameError(Message("boards.not_listed"))
    # Whoever asks, since anybody can sign out or use another account.
    if board.is_being_dealt(now):
        raise ConflictError(Message("boards.day_not_over"), code="daily_at_stake")
    if stored.daily and _can_still_rank(stored.daily, stored.level, now):
        raise ConflictError(Message("boards.still_played"), code="daily_at_stake")
    game = rows.game_of(stored)
    with store.locked():
        own = store.on_deal(stored.deal)
        if any(keeps_its_secret(each) and not each.ended for each in own):
            raise ConflictError(Message("boards.own_game_first"), code="under_way")
        if not any(map(has_shown_cards, own)):
            if Challenge.objects.filter(deal=stored.deal).exists():
                raise ConflictError(Message("boards.challenged"), code="challenge_open")
            store.add(secrecy.settled(store, _sighting(store.new_id(), game, now)))
    return game


def _can_still_rank(day: date, level: str, now: datetime) -> bool:
    """Whether an attempt that was dealt on the day may yet end on its board."""
    running = StoredGame.objects.filter(daily=day, level=level, standing=Standing.DAILY, ended=None)
    # Two queries, since each has an index that holds only unfinished games.
    return not has_board_closed(day, now) and any(
        running.filter(set_aside=set_aside).exists() for set_aside in (False, True)
    )


def _sighting(id: str, game: Game, now: datetime) -> Round:
    """The cards as if opened from a link and left, so that all that follows from that does here."""
    return Round(
        id,
        Game.new(game.deal, game.rules),
        now,
        Origin.CHOSEN,
        Standing.PRACTICE,
        status=Status.QUIT,
        ended=now,
        last_action=WATCHED,
        log="quit",
    )
