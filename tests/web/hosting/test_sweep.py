import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from solitaire.web.games.models import Player, StoredGame
from solitaire.web.scores.models import Entry
from solitaire.web.upkeep.sweep import sweep
from tests.web.games.support import expect
from tests.web.visitor import Visitor

DAY = 24 * 3600

pytestmark = pytest.mark.usefixtures("db", "open_shuffle", "wait")


def stored_ids():
    return set(StoredGame.objects.values_list("pk", flat=True))


def test_only_old_games_with_no_move_go(ada, visitor, wait):
    unplayed = ada.deal()["id"]
    ended = ada.give_up()["id"]
    visitor.deal()
    undone = visitor.act("draw", "undo")["id"]
    StoredGame.objects.update(created=timezone.now())
    wait(29 * DAY)
    sweep()
    assert stored_ids() == {unplayed, ended, undone}
    wait(2 * DAY)
    assert sweep()["games with no move"] == 1
    assert stored_ids() == {ended, undone}


def test_a_game_that_was_sent_as_a_challenge_stays(ada, wait):
    sent = ada.deal()["id"]
    ada.act("quit")
    expect(200, ada.post(f"{ada.path}/challenge"))
    StoredGame.objects.update(created=timezone.now())
    wait(31 * DAY)
    sweep()
    assert stored_ids() == {sent}


def test_boards_that_can_still_be_seen_stay(ada, wait):
    ada.give_up()
    left = []
    for days in 0, 4, 1:
        wait(days * DAY)
        sweep()
        left.append(Entry.objects.count())
    assert left == [3, 2, 1]
    assert ada.board()["entries"]


@pytest.mark.parametrize("turned_on", [False, True])
def test_guests_go_only_when_asked_and_once_their_cookie_has_expired(
    ada, wait, settings, turned_on
):
    settings.SWEEP_GUESTS = turned_on
    gone, returning = Visitor(), Visitor()
    games = {player: player.give_up()["id"] for player in (ada, gone, returning)}
    wait(401 * DAY)
    renewed = Session.objects.filter(pk=returning.client.session.session_key)
    renewed.update(expire_date=timezone.now())
    sweep()
    assert set(games.values()) - stored_ids() == ({games[gone]} if turned_on else set())
    assert Player.objects.count() == (2 if turned_on else 3)
