"""The lessons, through the routes of a server and of a device."""

# ruff: noqa: F811
import pytest

from solitaire.coach.themes import Theme
from tests.app.test_routes import player as me  # noqa: F401

PATH = "/api/lessons/try"


def test_lessons_come_in_order_with_tables_that_show_no_unseen_card(me):
    lessons = me.get("/api/lessons")["lessons"]
    assert [lesson["theme"] for lesson in lessons] == list(Theme)
    first, last = lessons[0], lessons[-1]
    assert (first["title"], first["draw"], last["draw"]) == ("Turn cards up first", 1, 3)
    assert "about 5 to this mistake at draw 1, and 4 at draw 3" in first["worth"]
    assert "does no harm" in last["worth"]
    table = first["tables"][0]
    assert table["layout"]["tableau"][6] == {"hidden": 6, "cards": ["JS", "TH"]}
    assert {"JS>t6", "JC>t6"} <= set(table["moves"])


def test_a_try_goes_on_then_has_the_answer_and_is_not_rated(me):
    before = me.get("/api/puzzles")

    def tried(*moves):
        return me.ok("POST", PATH, {"theme": "drew_past", "table": 0, "moves": moves})

    part_way, answer = tried("QH>t3"), ["QH>t3", "JS>t3"]
    assert (part_way["mark"], "answer" in part_way) == ("go_on", False)
    assert "JS>t3" in part_way["moves"]
    for moves, mark in ((answer, "good"), (["draw"], "worse"), ([], "worse")):
        assert tried(*moves).items() >= {"mark": mark, "answer": answer}.items()
    assert me.get("/api/puzzles") == before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"theme": "luck"}, "theme"),
        ({"theme": None}, "theme"),
        ({"table": 3}, "table"),
        ({"table": -1}, "table"),
        ({"table": None}, "table"),
        ({"moves": "draw"}, "moves"),
        ({"moves": ["KS>f"]}, "starts with its ace"),
    ],
)
def test_a_bad_try_is_refused(me, change, words):
    reply = me.ask("POST", PATH, {"theme": "took_place", "table": 0, "moves": []} | change)
    assert reply.status == 422
    assert words in reply.data["detail"]
