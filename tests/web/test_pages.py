import posixpath
import re

import pytest
from django.template.loader import render_to_string

from solitaire.engine import Deal, Rules
from solitaire.site.assets import SOURCE
from solitaire.site.choices import CLOTHS, DECKS
from solitaire.site.pages import context_for, template_of
from tests.web.scores.support import data_of
from tests.web.visitor import Visitor


@pytest.mark.parametrize("page", ["", "/review"])
def test_another_players_game_is_not_found(visitor, page):
    visitor.deal("easy")
    path = f"/games/{visitor.act('draw', 'quit')['id']}{page}"
    assert visitor.get(path).status_code == 200
    assert Visitor().get(path).status_code == 404


def test_the_review_of_a_running_game_is_its_table(visitor):
    table = f"/games/{visitor.deal('easy')['id']}"
    assert visitor.get(f"{table}/review").headers["Location"] == table


def test_the_start_screen_says_whether_games_are_ranked(visitor, ada):
    assert "Sign in first to have your games ranked" in visitor.read("/")
    assert "are ranked, as ada" in ada.read("/")


def test_only_a_guest_is_warned_before_the_daily_deal(visitor, ada):
    for path in "/", "/calendar/":
        assert "uses up your attempt" in visitor.read(path)
        assert "uses up your attempt" not in ada.read(path)


def test_a_link_offers_its_deal_and_ends_no_game(visitor):
    game = visitor.deal("medium")["id"]
    shared = data_of(visitor, "/?level=custom&draw=3&deal=7")
    assert shared["invitation"] == {"deal": Deal.from_number(7).code}
    assert shared["linked"] == {"level": "custom", "rules": Rules(draw=3).as_dict()}
    again = data_of(visitor, f"/?replay={game}")
    assert (again["invitation"], again["linked"]["level"]) == ({"from_game": game}, "medium")
    assert visitor.get("/api/games").json()["current"] == again["current"] == game


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("deal=</script>", "'</script>' is not a"),
        ("deal=", "a deal has 52 cards"),
        ("deal=7&level=custom&draw=2", "bad draw"),
        ("deal=7&level=expert", "'expert' is not a level"),
        ("replay=%00", "that game is not in your history"),
    ],
)
def test_a_bad_link_is_explained_and_offers_nothing(visitor, query, cause):
    page = data_of(visitor, f"/?{query}")
    assert (page["bad_link"][: len(cause)], page["invitation"]) == (cause, None)


def test_how_to_play_follows_the_game_that_it_was_opened_from(visitor):
    old = visitor.deal(None, rules={"draw": 3, "scoring": "standard"})["id"]
    current = visitor.deal("hard")["id"]
    page = data_of(visitor, f"/rules/?game={old}")
    assert (page["game"], page["rates"][page["scoring"]]["recycle"]) == (old, -20)
    assert data_of(visitor, "/rules/")["game"] == current
    assert data_of(Visitor(), f"/rules/?game={old}")["kind"] is None


@pytest.mark.parametrize("name", ["start", "rules", "statistics", "calendar"])
def test_with_no_server_a_shell_has_no_account_or_board(name):
    page = render_to_string(template_of(name), context_for(name) | {"serverless": True})
    assert not re.findall(r"/accounts/|leaderboard|[Ss]ign in", page)


def test_every_module_is_loaded_by_some_page():
    sources = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob("*.js")}
    texts = {name: path.read_text(encoding="utf-8") for name, path in sources.items()}
    named = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
        for name, text in texts.items()
        for target in re.findall(r'"(\.[^"]*\.js)"', text)
    }
    callers = [*SOURCE.parents[1].rglob("*.py"), *SOURCE.parent.rglob("*.html")]
    pages = "".join(path.read_text(encoding="utf-8") for path in callers)
    stems = [path.stem for path in SOURCE.parent.rglob("*.html")]
    named |= {f"js/{page}/{script}.js" for page in stems for script in ("main", "entry")}
    assert [name for name in sources if name not in named and name not in pages] == []


def test_every_deck_and_cloth_on_offer_is_styled():
    styles = "".join(path.read_text(encoding="utf-8") for path in SOURCE.glob("css/*.css"))
    assert set(re.findall(r'data-deck="([\w-]+)"', styles)) | {"classic"} == set(DECKS)
    assert set(re.findall(r'data-cloth="([\w-]+)"', styles)) == set(CLOTHS)


@pytest.mark.parametrize("form", ["login", "signup"])
def test_signing_in_or_up_from_the_header_keeps_a_shared_deal(visitor, form):
    link = f'href="/accounts/{form}/?next=%2F%3Flevel%3Dhard%26deal%3D7"'
    for page in "/?level=hard&deal=7", "/accounts/login/?next=/%3Flevel%3Dhard%26deal%3D7":
        header = visitor.get(page).content.decode().partition("</header>")[0]
        assert link in header
