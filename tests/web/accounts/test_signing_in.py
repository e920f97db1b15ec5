import pytest

from solitaire.web.accounts.forms import SignUpForm
from solitaire.web.accounts.models import User
from tests.web.games.support import PASSWORD
from tests.web.visitor import Visitor, text_of

TOWER = "a" + "\u0489" * 20
SAME_NAMES = [
    ("Ada", "aDA"),
    ("Zo\u00eb", "ZOE\u0308"),
    ("O’Brien", "o'brien"),
    ("Straße", "STRASSE"),
    ("ada", "ａｄａ"),
    ("ΟΔΟΣ", "οδος"),
    ("\ufb01n", "Fin"),
]


def test_signing_up_signs_the_player_in(visitor):
    assert visitor.try_sign_up("ada")["Location"] == "/"
    assert visitor.deal()["ranked"]


@pytest.mark.parametrize(("first", "second"), SAME_NAMES)
def test_names_that_differ_in_case_or_form_are_one_name(visitor, first, second):
    Visitor().sign_up(first)
    assert "That name is taken." in text_of(visitor.try_sign_up(second))
    assert visitor.try_sign_in(second).status_code == 302
    assert User.objects.count() == 1


@pytest.mark.parametrize("name", ["Mary O'Neil", "李明", "प्रिया", "نور", "x" * 30, "a.b+c@d-e_f"])
def test_names_from_any_language_are_welcome(visitor, name):
    assert name in visitor.sign_up(name).read("/accounts/")


@pytest.mark.parametrize(
    "name",
    [
        "",
        "<b>x</b>",
        "a\u202eb",
        "ada\u200b",
        "ada\u3164",
        "a\x00b",
        "a  b",
        "...",
        "x" * 31,
        TOWER,
    ],
)
def test_markup_and_invisible_characters_are_refused(visitor, name):
    response = visitor.try_sign_up(name)
    assert list(response.context["form"].errors) == ["username"]
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("password", "reason"), [("short", "too short"), ("password1", "too common")]
)
def test_a_weak_password_is_refused_with_the_reason(visitor, password, reason):
    assert reason in text_of(visitor.try_sign_up("ada", password))
    assert not visitor.is_signed_in


def test_losing_a_race_for_a_name_is_an_ordinary_refusal(visitor, monkeypatch):
    save = SignUpForm.save

    def save_after_a_rival(form, commit):
        User.objects.create_user("ADA")
        return save(form, commit)

    monkeypatch.setattr(SignUpForm, "save", save_after_a_rival)
    assert "That name is taken." in text_of(visitor.try_sign_up("ada"))


def test_a_wrong_password_and_an_unknown_name_read_alike(ada, visitor):
    for name in "ada", "nobody":
        assert "do not match" in text_of(visitor.try_sign_in(name, "wrong"))
    assert not visitor.is_signed_in


@pytest.mark.parametrize(
    ("wanted", "goes_to"),
    [
        ("/rules", "/rules"),
        ("/%3Flevel=hard%26deal=7", "/?level=hard&deal=7"),
        ("//evil.example/", "/"),
        ("table", "/"),
        ("http://[", "/"),
        pytest.param("/" + "x" * 20_000, "/", id="too long"),
    ],
)
def test_next_leads_only_within_the_site(visitor, wanted, goes_to):
    assert visitor.try_sign_up("ada", path=f"/accounts/signup/?next={wanted}").url == goes_to
    path = f"/accounts/login/?next={wanted}"
    assert Visitor().submit(path, username="ada", password=PASSWORD).url == goes_to


def test_signing_out_takes_a_post_and_leaves_no_game_behind(ada):
    ada.deal()
    assert ada.get("/accounts/logout/").status_code == 405
    ada.submit("/accounts/logout/")
    assert not ada.is_signed_in
    assert ada.get(ada.path).status_code == 404


def test_a_game_continues_on_another_device(ada, visitor):
    ada.deal()
    view = ada.act("draw")
    visitor.try_sign_in("ada")
    assert visitor.reload(view)["waste"] == view["waste"]
    assert visitor.act("draw")["ranked"]


def test_two_unfinished_games_are_both_offered_after_signing_in(ada, visitor):
    for player in ada, visitor:
        player.deal()
        player.act("draw")
    visitor.try_sign_in("ada", PASSWORD)
    assert "more than one unfinished game" in visitor.read("/")
    page = visitor.get("/statistics/").content.decode()
    assert all(player.view["id"] in page for player in (ada, visitor))


def test_one_unfinished_game_is_not_called_several(ada, visitor):
    for player in ada, visitor:
        player.deal()
        player.act("draw")
    visitor.try_sign_in("ada")
    visitor.act("quit")
    later = Visitor()
    later.try_sign_in("ada")
    assert "more than one" not in later.read("/")
