import json

import pytest
from django.contrib.auth import get_user_model

from solitaire.engine import Game
from solitaire.web.games.models import DailyDeal, StoredGame
from solitaire.web.scores import boards
from solitaire.web.scores.models import Entry
from solitaire.web.upkeep.sweep import sweep
from tests.web.games.support import OPEN_DEAL, OPEN_LINE, cards_named_in, expect
from tests.web.visitor import Visitor

pytestmark = pytest.mark.usefixtures("wait", "open_shuffle")
DAY = 86_400
DAILY = "level=easy&period=daily&day=2025-01-01"


@pytest.fixture
def bob(db):
    return Visitor().sign_up("bob")


@pytest.fixture
def listed(ada):
    ada.win()
    return ada.board()["entries"][0]["watch"]


@pytest.fixture
def daily(ada):
    """Won at noon UTC, which is a day before its date is over everywhere."""
    DailyDeal.objects.create(day="2025-01-01", level="easy", deal=OPEN_DEAL.code)
    ada.win(daily=True)
    return Entry.objects.get(board="easy//daily/2025-01-01").pk


def watch(viewer, id, status=200):
    return expect(status, viewer.post(f"/api/watch/{id}"))


def refusal(viewer, id):
    refused = watch(viewer, id, 409)
    assert refused["game"] is None
    assert not cards_named_in(json.dumps(refused))
    return refused["code"]


def challenge_of(player):
    return expect(200, player.post(f"{player.path}/challenge"))["id"]


def accept(player, challenge):
    return expect(201, player.post("/api/games", {"challenge": challenge}))


def test_anybody_can_watch_a_listed_game_and_learns_no_more_of_its_player(ada, visitor, listed):
    assert f'href="/watch/{listed}"' in visitor.get("/leaderboard/?level=easy").content.decode()
    assert not cards_named_in(visitor.read(f"/watch/{listed}"))
    seen = watch(visitor, listed)
    game = Game.new(OPEN_DEAL)
    for move in seen["moves"]:
        game = game.play(move)
    assert game.is_won
    assert len(seen["actions"]) == game.move_count
    assert (seen["player"], seen["board"], seen["score"]) == ("ada", "Easy, all time", 620)
    assert ada.view["id"] not in json.dumps(seen)


def test_watching_leaves_the_viewers_own_games_alone(bob, listed):
    running = bob.deal(deal="7")
    watch(bob, listed)
    watch(bob, listed)
    assert bob.get("/api/games").json()["current"] == running["id"]
    own = StoredGame.objects.filter(player__user__username="bob")
    assert (own.count(), own.filter(recorded=True).count()) == (2, 0)


@pytest.mark.parametrize("id", ["0", "x", "-1", "²", "9" * 40])
def test_other_ids_are_not_found(visitor, listed, id):
    watch(visitor, id, 404)
    assert visitor.get(f"/watch/{id}").status_code == 404


def test_a_row_below_the_top_is_not_shown(bob, listed, monkeypatch):
    monkeypatch.setattr(boards, "ROWS", 1)
    bob.give_up()
    assert "watch" not in bob.board()["you"]
    watch(Visitor(), Entry.objects.get(board="easy//all/", user__username="bob").pk, 404)


def test_nor_is_a_deactivated_players(visitor, listed):
    get_user_model().objects.update(is_active=False)
    watch(visitor, listed, 404)


def test_nor_one_on_a_board_that_has_passed(visitor, listed, wait):
    todays = visitor.board("level=easy&period=today")["entries"][0]["watch"]
    assert watch(visitor, todays)["board"] == "Easy, today"
    wait(DAY)
    watch(visitor, todays, 404)


def test_a_daily_game_is_kept_from_all_until_its_date_is_over_everywhere(
    ada, bob, visitor, daily, wait
):
    wait(DAY - 1)
    assert {refusal(viewer, daily) for viewer in (ada, bob, visitor)} == {"daily_at_stake"}
    assert "watch" not in visitor.board(DAILY)["entries"][0]
    assert "/watch/" not in visitor.get(f"/leaderboard/?{DAILY}").content.decode()
    wait(1)
    assert visitor.board(DAILY)["entries"][0]["watch"] == daily
    assert watch(visitor, daily)["won"]


def test_and_while_an_attempt_can_still_reach_its_board(bob, visitor, daily, wait):
    bob.deal(daily=True)
    wait(3.5 * DAY - 1)
    assert refusal(visitor, daily) == "daily_at_stake"
    assert bob.act(*OPEN_LINE, "finish")["result"]["on_board"]
    watch(visitor, daily)


def test_an_attempt_that_outlasts_its_board_gains_no_place(bob, visitor, daily, wait):
    bob.deal(daily=True)
    wait(3.5 * DAY)
    watch(visitor, daily)
    assert refusal(bob, daily) == "under_way"
    assert not bob.reload()["daily_ranked"]
    assert "closed" in bob.view["unranked_reason"]
    assert bob.act(*OPEN_LINE, "finish")["result"]["place"] is None
    assert [row["player"] for row in bob.board(DAILY)["entries"]] == ["ada"]


def test_a_past_deal_that_was_watched_is_practice_also_after_signing_in(visitor, daily, wait):
    wait(DAY)
    watch(visitor, daily)
    assert visitor.sign_up("cy").deal(daily=True, day="2025-01-01")["practice"]


def test_a_challenges_cards_are_shown_only_to_those_who_have_played_them(ada, bob, visitor, listed):
    challenge = challenge_of(ada)
    assert refusal(visitor, listed) == refusal(bob, listed) == "challenge_open"
    bob.view = accept(bob, challenge)
    assert refusal(bob, listed) == "under_way"
    bob.act("quit")
    assert refusal(bob, listed) == "challenge_open"
    bob.view = accept(bob, challenge)
    assert not bob.act("draw", "quit")["practice"]
    watch(bob, listed)
    watch(ada, listed)


def test_a_challenge_sent_later_is_practice_for_whoever_watched(ada, bob, listed, wait):
    watch(bob, listed)
    wait(40 * DAY)
    sweep()
    assert accept(bob, challenge_of(ada))["counts"]["challenge"] == "practice"
