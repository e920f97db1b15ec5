import re

import pytest
from django.contrib.auth import get_user_model
from django.utils import timezone

from solitaire.web.games import challenges
from solitaire.web.games.models import Attempt, Challenge, DailyDeal, Player
from solitaire.web.upkeep.sweep import sweep
from tests.offline.players import InPython
from tests.support import OPEN_DEAL, OPEN_LINE
from tests.web.games.support import Browser, cards_named_in, expect, face_up


@pytest.fixture
def sent(member, open_shuffle):
    """Ada's challenge, from a game that she gave up with one card home."""
    member.deal(None, rules={"undos": 3})
    member.act("AC>f", "quit")
    return expect(200, member.post(f"{member.path}/challenge"))["id"]


def accept(player, challenge, **options):
    return player.deal(None, challenge=challenge, **options)


def results(player, challenge):
    entries = expect(200, player.get(f"/api/challenges/{challenge}"))["entries"]
    return [(entry["player"], entry["score"]) for entry in entries]


def test_only_an_ended_game_of_ones_own_is_sent_and_twice_is_once(member, guest):
    member.deal()
    expect(409, member.post(f"{member.path}/challenge"))
    member.act("quit")
    expect(404, guest.post(f"{member.path}/challenge"))
    first, second = (expect(200, member.post(f"{member.path}/challenge")) for _ in range(2))
    assert first == second == {"id": first["id"], "url": f"http://localhost/c/{first['id']}"}


def test_a_friend_gets_the_deal_and_rules_but_no_unseen_card(sent, member, guest):
    view = accept(guest, sent, nickname="Bo")
    assert (guest.stored.deal, view["rules"]) == (OPEN_DEAL.code, member.view["rules"])
    assert (view["challenge"], view["standing"]) == (sent, "unranked")
    for reply in (guest.get(guest.path), guest.get(f"/api/challenges/{sent}")):
        assert cards_named_in(reply.text) <= face_up(view)
        assert OPEN_DEAL.code not in reply.text


def test_first_attempts_stand_side_by_side_best_first(sent, member, guest):
    first = accept(guest, sent, nickname=" <b>Bo</b>\n")["id"]
    assert expect(200, guest.try_deal(None, challenge=sent))["id"] == first
    guest.act("AC>f", "AD>f", "quit")
    assert accept(guest, sent)["practice"]
    guest.act(*OPEN_LINE, "finish")
    assert accept(member, sent)["practice"]
    assert results(member, sent) == results(guest, sent) == [("<b>Bo</b>", 120), ("ada", 110)]


def test_a_win_stands_above_a_higher_score_that_gave_up(sent, guest):
    accept(guest, sent)
    guest.act(*["draw"] * 25 * 6, *OPEN_LINE, "finish")
    (winner, score), sender = results(guest, sent)
    assert (winner, sender, score < 110) == ("A guest", ("ada", 110), True)


def test_an_attempt_with_no_move_is_no_attempt(sent, guest):
    accept(guest, sent)
    guest.act("quit")
    assert not accept(guest, sent)["practice"]
    guest.act("draw", "quit")
    assert results(guest, sent) == [("ada", 110), ("A guest", 100)]


@pytest.mark.parametrize("look", ["hint", "link", "link afterwards"])
def test_an_attempt_after_a_look_at_the_cards_is_marked_as_practice(sent, guest, solver, look):
    accept(guest, sent)
    if look == "hint":
        guest.hint()
    elif look == "link":
        expect(200, guest.post(f"{guest.path}/link"))
    guest.act("quit")
    if look == "link afterwards":
        expect(200, guest.post(f"{guest.path}/link"))
    accept(guest, sent)
    guest.act("draw", "quit")
    entries = expect(200, guest.get(f"/api/challenges/{sent}"))["entries"]
    assert [entry["practice"] for entry in entries if entry["you"]] == [True]


@pytest.mark.parametrize("has_quit", [False, True])
def test_restart_before_a_move_is_the_same_attempt(sent, guest, has_quit):
    accept(guest, sent)
    guest.act(*["quit"] * has_quit)
    guest.view = expect(200 + has_quit, guest.try_deal(None, from_game=guest.view["id"]))
    assert not guest.act("draw", "quit")["practice"]
    assert results(guest, sent) == [("ada", 110), ("A guest", 100)]


def test_the_review_and_the_download_keep_the_cards_of_an_attempt_that_is_still_open(sent, guest):
    accept(guest, sent)
    guest.act("quit")
    assert expect(409, guest.get(f"{guest.path}/review"))["code"] == "challenge_open"
    expect(409, guest.post(f"{guest.path}/analysis", {"moves": []}))
    expect(409, guest.get(f"{guest.path}/review/best"))
    assert not guest.reload()["practice"]
    assert cards_named_in(guest.get("/accounts/download/").getvalue().decode()) == set()


def test_a_friend_who_met_the_deal_under_other_rules_still_gets_a_result(sent, guest):
    guest.deal("hard", deal=OPEN_DEAL.code)
    guest.act("draw")
    for moves in ["AC>f", "AD>f"], ["draw"]:
        assert accept(guest, sent)["practice"]
        guest.act(*moves, "quit")
    assert results(guest, sent) == [("A guest", 120), ("ada", 110)]


def test_the_sender_has_news_until_they_have_looked(sent, member, guest):
    ada = member.stored.player_id
    accept(guest, sent)
    assert challenges.news_for(ada) == []
    guest.act("draw", "quit")
    results(guest, sent)
    assert challenges.news_for(ada) == [(sent, "custom", 1)]
    results(member, sent)
    assert challenges.news_for(ada) == []


@pytest.mark.parametrize(
    "nickname", ["x" * 25, "a\0b", "\u202eada", "\u200d", "\ud800", 7], ids=ascii
)
def test_a_nickname_that_cannot_be_shown_is_refused(sent, guest, nickname):
    assert (
        "nickname" in expect(422, guest.try_deal(None, challenge=sent, nickname=nickname))["detail"]
    )


@pytest.mark.parametrize("more", [{"level": "easy"}, {"deal": 1}, {"rules": {}}, {"daily": True}])
def test_a_challenge_stands_alone(sent, guest, more):
    expect(422, guest.post("/api/games", {"challenge": sent, **more}))


@pytest.mark.parametrize("challenge", ["nothing", "%00"])
def test_an_unknown_challenge_is_not_found(guest, challenge):
    assert "no challenge" in expect(404, guest.get(f"/api/challenges/{challenge}"))["detail"]
    expect(404, guest.try_deal(None, challenge=challenge))


def test_accepting_todays_deal_is_the_daily_attempt_and_looking_enters_nobody(member, wait):
    DailyDeal.objects.create(day=timezone.now().date(), level="easy", deal=OPEN_DEAL.code, line="")
    member.deal(daily=True)
    member.act("draw", "quit")
    sent = member.post(f"{member.path}/challenge").json()["id"]
    bea = Browser().sign_in("bea")
    assert accept(bea, sent)["daily_ranked"]
    bea.act("AC>f")
    assert expect(200, bea.try_deal(None, challenge=sent))["id"] == bea.view["id"]
    bea.act("quit")
    assert results(member, sent) == [("bea", 110), ("ada", 100)]
    assert (accept(bea, sent)["practice"], bea.view["counts"]["day_streak"]) == (True, True)
    cy = Browser().sign_in("cy")
    cy.deal(daily=True)
    cy.act("AC>f", "AD>f", "quit")
    cy.get(f"/c/{sent}")
    assert results(cy, sent) == [("bea", 110), ("ada", 100)]
    assert accept(cy, sent)["practice"]
    assert results(member, sent) == [("cy", 120), ("bea", 110), ("ada", 100)]


def test_a_guests_challenge_and_attempt_follow_them_into_an_account(sent, guest):
    accept(guest, sent, nickname="Bo")
    guest.act("draw", "quit")
    own = guest.post(f"{guest.path}/challenge").json()["id"]
    guest.sign_in("bea")
    assert (results(guest, sent), results(guest, own)) == (
        [("ada", 110), ("bea", 100)],
        [("bea", 100)],
    )


def test_a_challenge_outlives_its_sender_and_shows_nothing_of_them(sent, guest):
    rules = accept(guest, sent, nickname="Bo")["rules"]
    get_user_model().objects.get().delete()
    sweep()
    guest.act("draw", "quit")
    assert results(guest, sent) == [("Bo", 100)]
    assert guest.get(f"/api/challenges/{sent}").json()["sender"] is None
    late = Browser()
    page = late.get(f"/c/{sent}").text
    assert ("<bdi>Bo<" in page, "no longer here" in page) == (True, True)
    assert not re.search(r"\bada\b|\b110\b|None", page)
    assert (accept(late, sent)["rules"], late.stored.deal) == (rules, OPEN_DEAL.code)


def test_a_challenge_with_nobody_left_in_it_is_swept(sent):
    sweep()
    assert Challenge.objects.count() == 1
    get_user_model().objects.get().delete()
    sweep()
    assert Challenge.objects.count() == 0


def test_a_new_nickname_renames_nothing_earlier_and_is_the_next_default(sent, guest):
    def send_another(**body):
        guest.deal()
        guest.act("draw", "quit")
        return guest.path, guest.post(f"{guest.path}/challenge", body).json()

    accept(guest, sent, nickname="Bo")
    guest.act("draw", "quit")
    (path, first), (_, second) = send_another(), send_another(nickname="Cy")
    assert guest.post(f"{path}/challenge").json() == first
    assert results(guest, sent) == [("ada", 110), ("Bo", 100)]
    assert results(guest, first["id"]) + results(guest, second["id"]) == [("Bo", 100), ("Cy", 100)]
    assert send_another()[1]["nickname"] == "Cy"


def test_the_admin_removes_a_nickname_for_good_and_keeps_the_result(sent, guest, admin_client):
    accept(guest, sent, nickname="Rude")
    guest.act("draw", "quit")
    path = f"{guest.path}/challenge"
    own = guest.post(path).json()["id"]
    for model, key in ("challenge", own), ("attempt", Attempt.objects.get().pk):
        page, host = f"/admin/games/{model}/", {"SERVER_NAME": "localhost"}
        assert ">Rude<" in admin_client.get(f"{page}?q=rude", **host).text
        assert OPEN_DEAL.code not in admin_client.get(f"{page}{key}/change/", **host).text
        admin_client.post(page, {"action": "remove_nicknames", "_selected_action": key}, **host)
    assert "nickname" not in expect(200, guest.post(path, {"nickname": "Rude"}))
    accept(guest, sent, nickname="Rude")
    assert results(guest, own) + results(guest, sent)[1:] == [("A guest", 100)] * 2
    assert "Rude" not in Player.objects.values_list("nickname", flat=True)


def test_the_only_winner_is_never_cut_from_a_full_table(sent, guest, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_ENTRIES", 1)
    accept(guest, sent, nickname="Slow")
    guest.act(*["draw"] * 25 * 6, *OPEN_LINE, "finish")
    other = Browser()
    accept(other, sent)
    assert other.act("AC>f", "AD>f", "quit")["score"] > guest.view["score"]
    assert [name for name, _ in results(Browser(), sent)] == ["Slow", "ada"]


def test_a_game_sent_in_with_an_earlier_date_never_replaces_an_attempt(sent, guest):
    rules = accept(guest, sent)["rules"]
    guest.act("draw", "quit")
    device = InPython(has_server=True)
    device.deal(rules=rules)
    device.act(*OPEN_LINE, "finish")
    game = device.stored() | {"created": "2020-01-01T00:00:00+00:00"}
    assert guest.post("/api/device/games", {"player": "guest", "game": game}).json()["is_new"]
    assert game["deal"] == OPEN_DEAL.code
    accept(guest, sent)
    assert results(guest, sent) == [("ada", 110), ("A guest", 100)]
