import re

import pytest

from solitaire.engine import Deal
from solitaire.web.assets import SOURCE
from solitaire.web.pages.choices import CLOTHS, DECKS
from solitaire.web.pages.modules import imported_by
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


def test_the_start_screen_says_whether_the_game_will_be_ranked(visitor, ada):
    assert "will not be ranked, because you are a guest" in visitor.read("/")
    assert "will be ranked, as ada" in ada.read("/")
    assert "will not be ranked: a deal that is chosen" in ada.read("/?deal=7")


def test_a_link_offers_its_deal_and_ends_no_game(visitor):
    game = visitor.deal("easy")["id"]
    assert Deal.from_number(7).code in visitor.read("/?level=hard&deal=7")
    assert "Play that deal again" in visitor.read(f"/?replay={game}")
    assert visitor.get("/api/games").json()["current"] == game


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("deal=<script>", "'<script>' is not a"),
        ("deal=", "a deal has 52 cards"),
        ("replay=%00", "that game is not in your history"),
    ],
)
def test_a_bad_link_is_explained_as_text(visitor, query, cause):
    assert f"This link cannot be played: {cause}" in visitor.read(f"/?{query}")


def test_every_module_is_preloaded_by_some_page():
    entries = [f"js/{page}/main.js" for page in ("start", "table", "review")]
    preloaded = {*entries, *(module for entry in entries for module in imported_by(entry))}
    on_disk = {path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.js")}
    game_modules = {path for path in on_disk if path.count("/") > 1}
    assert game_modules - {"js/common/types.js"} == preloaded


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
