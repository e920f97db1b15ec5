"""Forms that are sent twice, late or too often, answers that are overtaken, and failed writes."""

import time

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.test import Client

from solitaire.web.accounts.forms import ChangePasswordForm
from solitaire.web.accounts.models import User
from solitaire.web.throttle import LIMITS, Limit
from tests.web.games.support import PASSWORD, expect
from tests.web.visitor import Visitor, text_of

NEW_PASSWORD = "queen of spades"
SIGN_UP = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
SIGN_IN = {"username": "ada", "password": PASSWORD}
CHANGE = {"old_password": PASSWORD, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}


@pytest.fixture(params=["first answer lost", "first answer's cookies kept"])
def double_click(request):
    """Sends a form twice, and returns the page that the browser ends on."""

    def send_twice(player, path, fields):
        fields = fields | player.open_form(path)
        first = player.twin() if "lost" in request.param else player
        assert first.submit(path, **fields).status_code == 302
        second = player.submit(path, **fields)
        assert second.status_code == 302, text_of(second)
        return player.read(second.url)

    return send_twice


@pytest.fixture
def guest(visitor):
    visitor.deal()
    visitor.act("draw")
    return visitor


def test_a_double_click_makes_one_account_with_the_guests_games(guest, double_click):
    assert double_click(guest, "/accounts/signup/", SIGN_UP).count("Welcome, ada") == 1
    assert guest.is_signed_in
    assert guest.reload()["move_count"] == 1
    assert User.objects.count() == 1


def test_a_double_click_signs_in_with_the_guests_games(ada, guest, double_click):
    double_click(guest, "/accounts/login/", SIGN_IN)
    assert guest.is_signed_in
    assert guest.reload()["move_count"] == 1


def test_a_double_click_changes_the_password(ada, double_click):
    assert "new password is in place" in double_click(ada, "/accounts/password/", CHANGE)
    assert Visitor().try_sign_in("ada", NEW_PASSWORD).status_code == 302


def test_a_double_click_deletes_the_account(ada, double_click):
    page = double_click(ada, "/accounts/delete/", {"password": PASSWORD})
    assert page.count("are deleted") == 1
    assert not User.objects.exists()


def test_of_two_racing_password_changes_the_later_answer_stays_signed_in(ada, monkeypatch):
    fields, first = CHANGE | ada.open_form("/accounts/password/"), ada.twin()

    def save_after_the_other(form, commit):
        monkeypatch.undo()
        first.submit("/accounts/password/", **fields)
        return form.save(commit)

    monkeypatch.setattr(ChangePasswordForm, "save", save_after_the_other)
    assert ada.submit("/accounts/password/", **fields).url == "/accounts/"
    assert ada.is_signed_in


def test_sign_up_lets_in_only_the_same_browser_with_the_same_password(visitor):
    same, other = visitor.twin(), visitor.twin()
    other.client.cookies["solitaire_csrf"] = "d" * 32
    visitor.sign_up("ada")
    assert "That name is taken." in text_of(other.try_sign_up("ada"))
    assert "That name is taken." in text_of(same.try_sign_up("ada", NEW_PASSWORD))


@pytest.mark.parametrize("path", ["/accounts/password/", "/accounts/delete/"])
def test_a_form_left_open_after_signing_out_does_nothing(ada, path):
    fields = CHANGE | SIGN_IN | ada.open_form(path)
    ada.submit("/accounts/logout/")
    assert ada.submit(path, **fields).url == f"/accounts/login/?next={path}"
    assert Visitor().try_sign_in("ada").status_code == 302


def test_a_sign_in_form_left_in_a_second_tab_goes_on(ada, visitor):
    second_tab = visitor.open_form("/accounts/login/?next=/rules/")
    visitor.try_sign_in("ada")
    assert visitor.submit("/accounts/login/", **second_tab, **SIGN_IN).url == "/rules/"
    assert "signed in as ada already" in visitor.read("/accounts/")


def test_an_out_of_date_form_comes_back_ready_to_send(ada, visitor):
    second_tab = visitor.open_form("/accounts/login/?next=/rules/")
    visitor.sign_up("bo")
    again = visitor.submit("/accounts/login/", **second_tab, **SIGN_IN)
    assert again.status_code == 403
    assert "out of date" in text_of(again)
    assert "cookies" not in text_of(again)
    assert (again.context["form"]["username"].value(), again.context["next"]) == ("ada", "/rules/")
    token = {"csrfmiddlewaretoken": str(again.context["csrf_token"])}
    assert visitor.submit("/accounts/login/", **token, **SIGN_IN).status_code == 302


def test_an_out_of_date_sign_out_leads_back_to_its_button(ada):
    assert ada.submit("/accounts/logout/", csrfmiddlewaretoken="d" * 32).url == "/accounts/"
    assert "out of date" in ada.read("/accounts/")


@pytest.mark.parametrize(
    ("path", "action"),
    [
        ("/accounts/signup/", "sign_up"),
        ("/accounts/login/", "sign_in"),
        ("/accounts/password/", "sign_in"),
        ("/accounts/delete/", "sign_in"),
    ],
)
def test_a_throttled_form_stays_on_the_page(ada, monkeypatch, path, action):
    monkeypatch.setitem(LIMITS, action, Limit(burst=0, interval=60))
    refused = ada.submit(path, username="ada", password="wrong", next="/rules/")
    assert (refused.status_code, "Retry-After" in refused) == (429, True)
    assert "Too many attempts" in text_of(refused)
    assert all(part in refused.text for part in ('value="ada"', 'value="/rules/"', "password"))


def test_blocked_cookies_are_named_as_such(db):
    browser = Client(enforce_csrf_checks=True, SERVER_NAME="localhost")
    refusal = expect(403, browser.post("/api/games", {"level": "easy"}, "application/json"))
    assert refusal["code"] == "cookies_blocked"
    for said in refusal["detail"], text_of(browser.post("/accounts/login/", SIGN_IN)):
        assert "Allow cookies" in said
        assert "CSRF" not in said
        assert "Reload" not in said


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("path", ["/accounts/signup/", "/accounts/login/", "/admin/login/"])
def test_whichever_write_fails_the_guest_keeps_their_games(guest, settings, path):
    settings.RATE_LIMITS = False
    if "login" in path:
        User.objects.create_superuser("ada", password=PASSWORD)
    accounts, guest.client.raise_request_exception = User.objects.count(), False
    for room in range(100):
        writes = iter(range(room))

        def fill_disk(execute, sql, *rest, writes=writes):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")) and next(writes, None) is None:
                raise OperationalError("database or disk is full")
            return execute(sql, *rest)

        with connection.execute_wrapper(fill_disk):
            response = guest.submit(path, **SIGN_UP | SIGN_IN)
        assert guest.reload()["move_count"] == 1, f"lost after {room} writes"
        if response.status_code == 302:
            break
        assert (response.status_code, User.objects.count()) == (503, accounts)
    assert room > 4
    assert guest.is_signed_in


@pytest.mark.parametrize("signed_in_first", [False, True])
@pytest.mark.parametrize("path", ["/", "/statistics/", "/api/leaderboard"])
def test_an_answer_overtaken_by_a_sign_in_leaves_the_cookie_alone(guest, path, signed_in_first):
    slow = guest.twin()
    if signed_in_first:
        guest.sign_up("ada")
    assert "solitaire_session" not in slow.get(path).cookies


def test_a_session_that_ends_during_its_daily_renewal_is_not_sent_back(guest, monkeypatch):
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)

    def sign_in_meanwhile(execute, sql, *rest):
        if sql.startswith('UPDATE "django_session"'):
            Session.objects.all().delete()
        return execute(sql, *rest)

    with connection.execute_wrapper(sign_in_meanwhile):
        response = guest.get(guest.path)
    assert (response.status_code, "solitaire_session" in response.cookies) == (200, False)


@pytest.fixture(params=["new password", "deleted", "deactivated"])
def signed_out(request, ada):
    """A device with a game, whose account was changed from elsewhere."""
    ada.deal()
    elsewhere = Visitor().sign_in("ada")
    if request.param == "new password":
        elsewhere.submit("/accounts/password/", **CHANGE)
    elif request.param == "deleted":
        elsewhere.submit("/accounts/delete/", password=PASSWORD)
    else:
        User.objects.update(is_active=False)
    return ada


def test_a_signed_out_device_is_told_on_its_next_page(signed_out):
    assert "has been signed out" in signed_out.read("/statistics/")


def test_a_signed_out_device_is_told_at_every_move(signed_out):
    for _ in range(2):
        assert expect(404, signed_out.try_action("draw"))["code"] == "signed_out"
    assert "has been signed out" in signed_out.read("/")


def test_a_signed_out_device_downloads_no_empty_file(signed_out):
    for _ in range(2):
        assert "Sign in to download" in signed_out.read(signed_out.get("/accounts/download/").url)


def test_a_session_cookie_that_spells_a_nul_is_no_session(visitor, django_assert_num_queries):
    visitor.client.cookies["solitaire_session"] = "a" * 31 + "\0"
    with django_assert_num_queries(0):
        assert expect(200, visitor.get("/api/games"))["games"] == []
