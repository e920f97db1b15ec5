import json

import pytest

from solitaire.web.games.models import DailyDeal
from tests.web.games.support import Browser, expect

pytestmark = pytest.mark.usefixtures("wait", "solver")
DAY = 86_400


def win(player):
    return player.act(*DailyDeal.objects.get(deal=player.stored.deal).line.split())


def standing(player, level="easy"):
    return expect(200, player.get("/api/daily"))["levels"][level]


def todays_code(level="easy"):
    Browser().deal(level, daily=True)
    return DailyDeal.objects.get(level=level).deal


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "patience"])
def test_everyone_gets_the_same_winnable_deal(guest, member, level):
    assert guest.deal(level, daily=True)["tableau"] == member.deal(level, daily=True)["tableau"]
    assert guest.stored.deal == member.stored.deal
    assert win(member)["status"] == "won"


def test_each_level_and_day_has_its_own(guest, wait):
    guest.deal("easy", daily=True)
    guest.deal("medium", daily=True)
    wait(DAY / 2)
    guest.deal("easy", daily=True)
    assert len(set(DailyDeal.objects.values_list("deal"))) == 3


def test_it_counts_on_its_own_board_only(member):
    view = member.deal(daily=True)
    assert (view["ranked"], view["daily"], view["daily_ranked"]) == (False, True, True)
    assert win(member)["result"]["place"] == 1
    assert member.get("/api/leaderboard?level=easy").json()["entries"] == []


def test_asking_again_returns_the_game_under_way(guest):
    guest.deal(daily=True)
    view = guest.act("draw")
    again = expect(200, guest.try_deal(daily=True))
    assert (again["id"], again["version"], again["previous"]) == (view["id"], 1, None)
    assert standing(guest) == {"status": "playing", "game": view["id"], "score": None, "streak": 0}


def test_dealing_it_uses_it_up_even_with_no_move(member):
    assert standing(member)["status"] == "open"
    attempt = member.deal(daily=True)
    member.deal()
    assert expect(409, member.try_deal(daily=True))["game"]["id"] == attempt["id"]
    assert member.reload()["status"] == "playing"


def test_a_guests_attempt_follows_them_into_an_account(guest):
    guest.deal(daily=True)
    guest.act("quit")
    guest.sign_in()
    expect(409, Browser().sign_in().try_deal(daily=True))


def test_the_streak_counts_days_won_in_a_row(member, wait):
    for days in (1, 2):
        member.deal(daily=True)
        assert win(member)["result"]["streak"] == days
        wait(DAY)
    assert (standing(member)["streak"], standing(member, "hard")["streak"]) == (2, 0)
    wait(DAY)
    assert standing(member)["streak"] == 0
    member.deal(daily=True)
    assert win(member)["result"]["streak"] == 1
    wait(DAY)
    member.deal(daily=True)
    assert member.act("quit")["result"]["streak"] == 0


def test_its_link_takes_it_off_the_board(member):
    member.deal(daily=True)
    assert not expect(200, member.post(f"{member.path}/link"))["game"]["daily_ranked"]
    assert win(member)["result"]["place"] is None
    assert standing(member)["streak"] == 0


def test_a_friends_link_does_not_open_it_before_ones_own_attempt(guest, member):
    code = todays_code()
    member.deal()
    for player in (guest, member):
        for level in ("easy", "hard"):
            assert "daily deal" in expect(409, player.try_deal(level, deal=code))["detail"]
    assert member.reload()["status"] == "playing"
    attempt = member.deal(daily=True)
    assert member.deal(deal=code)["previous"]["id"] == attempt["id"]


def test_yesterdays_deal_is_free_to_practise(guest, wait):
    code = todays_code()
    wait(DAY)
    assert guest.deal(deal=code)["practice"]


@pytest.mark.parametrize("scouting", ["draw", "hint", "quit"])
def test_scouting_as_a_guest_takes_the_running_attempt_off_the_board(guest, member, scouting):
    member.deal(daily=True)
    guest.deal(daily=True)
    guest.act(scouting)
    guest.sign_in()
    assert (member.reload()["daily_ranked"], member.view["practice"]) == (False, True)


def test_an_untouched_guest_attempt_costs_nothing_and_shows_nothing(guest, member):
    member.deal(daily=True)
    guest.deal(daily=True)
    guest.sign_in()
    assert member.reload()["daily_ranked"]
    assert guest.reload()["status"] == "quit"
    expect(409, guest.get(f"{guest.path}/review"))
    expect(409, guest.post(f"{guest.path}/analysis", {"moves": []}))
    expect(409, guest.get(f"{guest.path}/review/best"))
    expect(409, guest.post(f"{guest.path}/link"))
    download = json.loads(guest.get("/accounts/download/").getvalue())
    assert [game["deal"] for game in download["games"]] == [None, None]
    assert expect(200, guest.try_deal(daily=True))["id"] == member.view["id"]
    member.act("draw", "quit")
    assert guest.review()["deal"] == "win"


def test_an_attempt_set_aside_cannot_be_copied_by_its_code(guest, member):
    member.deal(daily=True)
    guest.deal()
    guest.act("draw")
    guest.sign_in()
    expect(409, guest.try_deal(deal=member.stored.deal))


def test_a_second_try_as_a_guest_does_not_mend_the_streak(guest, member):
    member.deal(daily=True)
    member.act("draw", "quit")
    guest.deal(daily=True)
    win(guest)
    guest.sign_in()
    assert standing(member)["streak"] == 0
