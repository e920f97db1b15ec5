"""What only a server does with puzzles: sharing them, and keeping each player's own."""

import json

import pytest

from solitaire.app import puzzle_supply
from solitaire.coach import Coach
from solitaire.coach.puzzles import starter_stock
from solitaire.play.ratings import Record, Result
from solitaire.web import throttle
from solitaire.web.games.models import Player
from solitaire.web.puzzles import pool
from solitaire.web.puzzles.models import PooledPuzzle, StoredRecord, StoredTask
from solitaire.web.upkeep.sweep import sweep
from tests.app.puzzling import ask, give_up, record, solve
from tests.app.test_puzzles import BLUNDER, BLUNDER_DEAL
from tests.app.test_routes import InDjango
from tests.offline.players import InPython
from tests.web.games.support import PASSWORD

pytestmark = pytest.mark.django_db


class Puzzler(InDjango):
    def submit(self, path, **fields):
        token = self.client.cookies["solitaire_csrf"].value
        assert self.client.post(path, {"csrfmiddlewaretoken": token, **fields}).status_code == 302
        return self

    def sign_up(self):
        return self.submit(
            "/accounts/signup/", username="ada", password1=PASSWORD, password2=PASSWORD
        )

    def sign_in(self):
        return self.submit("/accounts/login/", username="ada", password=PASSWORD)

    def download(self):
        return json.loads(b"".join(self.client.get("/accounts/download/").streaming_content))


@pytest.fixture
def one_puzzle(monkeypatch):
    monkeypatch.setattr(pool, "starter_stock", lambda draw: starter_stock(draw)[:1])


@pytest.fixture(autouse=True)
def no_making(monkeypatch):
    for method in ("make_puzzle", "spare_puzzle"):
        monkeypatch.setattr(Coach, method, lambda *_, **__: None)
    monkeypatch.setattr(puzzle_supply, "WAIT_SECONDS", 0)


def test_another_players_puzzle_is_not_found():
    path, other = f"/api/puzzles/{ask(Puzzler())['id']}/try", Puzzler()
    assert other.ask("POST", path, {"moves": []}).status == 404
    ask(other)
    assert other.ask("POST", path, {"moves": []}).status == 404


def test_a_mistake_is_only_its_players_and_follows_them_into_an_account(monkeypatch):
    monkeypatch.setattr(pool, "starter_stock", lambda draw: ())
    me, other, order = Puzzler(), Puzzler(), {"draw": 3}
    me.deal(rules=order, deal=BLUNDER_DEAL)
    me.act(*BLUNDER.split(), "quit")
    me.get(f"{me.path}/review")
    assert other.ok("POST", "/api/puzzles/prepare", order) == {"made": 0}
    assert me.sign_up().ok("POST", "/api/puzzles/prepare", order) == {"made": 1}
    assert give_up(me, view := ask(me))["change"] == 0
    assert (view["own"], other.ask("POST", "/api/puzzles", order).status) == (True, 409)


def test_a_puzzles_rating_moves_with_everyones_first_tries(one_puzzle):
    first, second = Puzzler(), Puzzler()
    view = ask(first)
    give_up(first, view)
    raised = ask(second)["rating"]
    solve(first, view)
    assert view["rating"] < raised == ask(second)["rating"]
    solve(second)
    assert ask(Puzzler())["rating"] < raised


def test_a_try_that_is_overtaken_while_it_is_marked_is_not_rated(monkeypatch):
    me, mark = Puzzler(), Coach.mark_puzzle
    view = ask(me)

    def overtaken(*arguments, **named):
        monkeypatch.setattr(Coach, "mark_puzzle", mark)
        give_up(me, view)
        return mark(*arguments, **named)

    monkeypatch.setattr(Coach, "mark_puzzle", overtaken)
    assert solve(me, view)["change"] == 0
    assert (record(me)["tried"], record(me)["solved"]) == (1, 0)


def test_a_guests_rating_and_unfinished_puzzle_follow_them_into_a_new_account():
    me = Puzzler()
    solve(me)
    view, before = ask(me), record(me)
    assert (record(me.sign_up()), ask(me)) == (before, view)
    assert record(me.submit("/accounts/logout/"))["tried"] == 0


def test_signing_in_rates_both_players_results_in_the_order_of_play():
    account, guest = Puzzler().sign_up(), Puzzler()
    give_up(guest, ask(guest, draw=1))
    solve(account)
    results = [*guest.download()["puzzles"], *account.download()["puzzles"]]
    merged = guest.sign_in().download()
    assert merged["puzzles"] == results
    assert merged["player_rating"] == round(Record.of(map(Result.load, results)).rating.value)
    assert (record(account)["tried"], record(account)["solved"]) == (2, 1)


def test_a_guest_cannot_better_the_accounts_result(one_puzzle):
    account, guest = Puzzler().sign_up(), Puzzler()
    give_up(account)
    before = record(account)
    solve(guest)
    assert record(guest.sign_in()) == before


def test_a_guest_who_saw_the_answer_has_had_the_accounts_try(one_puzzle):
    account, guest = Puzzler().sign_up(), Puzzler()
    view = ask(account)
    give_up(guest)
    guest.sign_in()
    assert account.ask("POST", f"/api/puzzles/{view['id']}/try", {"moves": []}).status == 404
    assert (record(account)["tried"], record(account)["solved"]) == (1, 0)


def test_a_download_gives_a_device_the_same_rating_and_no_answer():
    me, device = Puzzler(), InPython()
    solve(me), give_up(me), ask(me)
    content = me.download()
    assert "answer" not in json.dumps(content)
    for added in (2, 0):
        assert device.ok("POST", "/api/device/puzzles", content) == {"added": added}
    assert record(device) == record(me)


def test_ratings_go_with_a_deleted_account_and_a_swept_guest(settings, wait):
    account, guest = Puzzler().sign_up(), Puzzler()
    solve(account), solve(guest)
    account.submit("/accounts/delete/", password=PASSWORD)
    assert (StoredTask.objects.count(), StoredRecord.objects.count()) == (1, 1)
    settings.SWEEP_GUESTS = True
    wait(2 * settings.SESSION_COOKIE_AGE)
    sweep()
    assert [model.objects.count() for model in (Player, StoredTask, StoredRecord)] == [0, 0, 0]
    assert PooledPuzzle.objects.count() == len(starter_stock(3))


def test_new_puzzles_are_throttled(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setitem(throttle.LIMITS, "new_puzzle", throttle.Limit(1, 600))
    me = Puzzler()
    give_up(me)
    assert me.ask("POST", "/api/puzzles", {"draw": 3}).status == 429
