import json

import pytest
from django.apps import apps
from django.core.management import call_command

from solitaire import formats
from solitaire.engine import Game, Level, Move, Record, Rules
from solitaire.web.accounts.models import RetiredName, User
from tests.web.games.support import OPEN_DEAL, OPEN_LINE, PASSWORD, cards_named_in, expect
from tests.web.visitor import Visitor, text_of

NEW_PASSWORD = "queen of spades"

pytestmark = pytest.mark.usefixtures("open_shuffle")


def change_password(player, old):
    new = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    return player.submit("/accounts/password/", old_password=old, **new)


def download(player):
    response = player.get("/accounts/download/")
    assert response["Content-Disposition"].startswith("attachment")
    return json.loads(response.getvalue())


def tables_in_use():
    """Of all that there are, but for Django's own lists and the throttles, which name nobody."""
    found = {model.__name__ for model in apps.get_models() if model.objects.exists()}
    return found - {"Allowance", "ContentType", "Permission"}


def test_changing_the_password_signs_out_only_the_other_devices(ada, visitor):
    visitor.try_sign_in("ada")
    assert change_password(ada, "wrong").status_code == 200
    assert visitor.is_signed_in
    assert change_password(ada, PASSWORD).status_code == 302
    assert ada.is_signed_in
    assert not visitor.is_signed_in
    assert visitor.try_sign_in("ada", NEW_PASSWORD).status_code == 302


def test_the_host_resets_a_password_by_name_in_any_case(ada, visitor, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)
    call_command("changepassword", "ADA")
    assert visitor.try_sign_in("ada", NEW_PASSWORD).status_code == 302


def test_a_downloaded_game_replays(ada):
    won = ada.win()
    Visitor().give_up()
    (saved,) = download(ada)["games"]
    record = Record.parse(" ".join([saved["deal"], *saved["moves"]]))
    game = Game.new(record.deal, Level(saved["level"]))
    for move in record.moves:
        game = game.play(move)
    assert game.is_won
    assert game.score(saved["seconds"]) == saved["score"] == won["score"]


def test_a_game_from_a_position_under_house_rules_replays(ada):
    rules = Rules(draw=3, passes=2, undos=1, scoring="vegas")
    position = Game.new(OPEN_DEAL, rules).play(Move.parse(OPEN_LINE[0])).position
    request = {"rules": rules.as_dict(), "text": str(position)}
    ada.view = expect(201, ada.post("/api/games", request))
    ended = ada.act(*OPEN_LINE[1:4], "draw", "quit")
    (saved,) = download(ada)["games"]
    assert (saved["level"], Rules.from_dict(saved["rules"])) == ("custom", rules)
    assert saved["deal"] is None
    game = Game.at(formats.read(saved["start"]).position(rules.draw, rules.passes), rules)
    for move in saved["moves"]:
        game = game.play(Move.parse(move))
    assert (game.move_count, game.score(saved["seconds"])) == (4, ended["score"])


def test_the_download_shows_no_card_of_a_game_under_way(visitor):
    view = visitor.deal()
    (saved,) = download(visitor)["games"]
    assert saved["id"] == view["id"]
    assert not cards_named_in(json.dumps(saved | {"id": ""}))
    assert visitor.stored.deal not in json.dumps(saved)


def test_deleting_takes_the_password_and_leaves_nothing(ada):
    ada.give_up()
    ada.post(f"{ada.path}/challenge")
    ada.deal()
    assert "not your password" in text_of(ada.submit("/accounts/delete/", password="wrong"))
    assert ada.board()["entries"]
    assert ada.submit("/accounts/delete/", password=PASSWORD).status_code == 302
    assert tables_in_use() == set()
    assert not ada.is_signed_in


def test_deleting_takes_an_account_out_of_challenges_and_leaves_the_friends_games(ada):
    bo = Visitor().sign_up("bo")
    for sender, friend in (ada, bo), (bo, ada):
        sender.give_up()
        sent = expect(200, sender.post(f"{sender.path}/challenge"))["id"]
        friend.view = expect(201, friend.post("/api/games", {"challenge": sent}))
        friend.act("draw", "quit")
    ada.submit("/accounts/delete/", password=PASSWORD)
    entries = expect(200, bo.get(f"/api/challenges/{sent}"))["entries"]
    assert [entry["player"] for entry in entries] == ["bo"]
    assert len(download(bo)["games"]) == 2
    bo.submit("/accounts/delete/", password=PASSWORD)
    assert tables_in_use() == set()


@pytest.fixture
def host(db):
    User.objects.create_superuser("host", password=PASSWORD)
    return Visitor().sign_in("host")


def test_the_admin_replaces_a_name_and_the_score_stays(ada, host):
    ada.give_up()
    chosen = {"_selected_action": User.objects.get(username="ada").pk}
    host.submit("/admin/accounts/user/", action="replace_names", **chosen)
    (entry,) = ada.board()["entries"]
    assert entry["player"].startswith("player-")
    assert entry["player"] in ada.read("/accounts/")
    assert Visitor().try_sign_in(entry["player"]).status_code == 302


def test_the_admin_cannot_rename_a_player_to_a_taken_name(ada, host):
    path = f"/admin/accounts/user/{User.objects.get(username='ada').pk}/change/"
    assert "That name is taken." in text_of(host.submit(path, username="HOST"))


def test_the_admin_deletes_a_player_with_their_scores(ada, host):
    ada.give_up()
    path = f"/admin/accounts/user/{User.objects.get(username='ada').pk}/delete/"
    assert host.submit(path, post="yes").status_code == 302
    assert host.board()["entries"] == []


@pytest.mark.parametrize("name", ["ada", "ADA"])
def test_the_admin_cannot_add_a_taken_name(ada, host, name):
    page = host.try_sign_up(name, path="/admin/accounts/user/add/")
    assert "That name is taken." in text_of(page)
    assert host.try_sign_up("bo", path="/admin/accounts/user/add/").status_code == 302


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_replaced_name_stays_taken_until_the_admin_frees_it(ada, host, by_hand):
    key = User.objects.get(username="ada").pk
    if by_hand:
        host.submit(f"/admin/accounts/user/{key}/change/", username="bo", is_active="on")
    else:
        host.submit("/admin/accounts/user/", action="replace_names", _selected_action=key)
    assert "That name is taken." in text_of(Visitor().try_sign_up("Ada"))
    host.submit(f"/admin/accounts/retiredname/{RetiredName.objects.get().pk}/delete/", post="yes")
    Visitor().sign_up("Ada")


def test_only_staff_sign_in_to_the_admin(ada, host, visitor):
    refused = visitor.submit("/admin/login/", username="ada", password=PASSWORD)
    assert "do not match an administrator's" in text_of(refused)
    assert visitor.submit("/admin/login/", username="host", password=PASSWORD).url == "/admin/"


def test_players_cannot_open_the_admin(ada):
    assert ada.get("/admin/accounts/user/").url.startswith("/admin/login/")
