"""Rated puzzles, through the routes of a server and of a device."""

# ruff: noqa: F811
from dataclasses import replace

import pytest

from solitaire.app import puzzle_supply
from solitaire.coach import Coach
from solitaire.coach.puzzles import starter_stock
from solitaire.offline import puzzle_store
from solitaire.web.puzzles import pool
from tests.app.puzzling import ask, give_up, puzzle_in, record, send, solve
from tests.app.test_routes import player as me  # noqa: F401

# The last move makes a puzzle.
BLUNDER_DEAL = 6
BLUNDER = """
QH>t4 9C>t5 JH>t2 6H>t1 draw AD>f draw draw TS>t2 9D>t2 TH>t6 JC>t4 draw draw 8H>t4 7S>t4 KH>t1
6D>t6 QC>t1 draw 9H>t5 3C>t2 draw draw draw draw draw 2H>t2 draw 8S>t1 5C>t4 7D>t1 4H>t4 KS>t2
draw JS>t7 4S>t3 QD>t2 5D>t7 KC>t3 6C>t1
"""
NEW = {"player_rating": 1500, "provisional": True, "tried": 0, "solved": 0}


@pytest.fixture
def stock(monkeypatch):
    """A list to fill, in place of the starter stock. The maker makes none."""
    puzzles = []
    for module in (pool, puzzle_store):
        monkeypatch.setattr(module, "starter_stock", lambda draw: puzzles)
    for method in ("make_puzzle", "spare_puzzle"):
        monkeypatch.setattr(Coach, method, lambda *_, **__: None)
    monkeypatch.setattr(puzzle_supply, "WAIT_SECONDS", 0.02)
    return puzzles


@pytest.mark.parametrize("draw", [1, 3])
def test_a_puzzle_shows_its_table_and_not_its_answer(me, draw):
    theme = starter_stock(draw)[0].theme
    view = ask(me, draw=draw, theme=theme)
    assert set(view) == {
        *("id", "table", "layout", "moves", "rules", "theme", "rating", "player_rating", "own")
    }
    assert (view["rules"]["draw"], view["theme"], view["own"]) == (draw, theme, False)
    assert view["moves"] == list(map(str, puzzle_in(view).sight.position.legal_moves))
    assert record(me) == NEW


def test_a_try_that_goes_on_gives_nothing_away(me, stock):
    stock.append(next(puzzle for puzzle in starter_stock(3) if len(puzzle.answer) > 1))
    marked = send(me, ask(me), stock[0].answer[:1])
    assert (marked["mark"], set(marked)) == ("go_on", {"mark", "text", "moves"})
    assert record(me) == NEW


def test_solving_raises_the_rating_and_counts_in_no_statistics(me):
    view = ask(me)
    marked = solve(me, view)
    assert (marked["mark"], marked["answer"]) == ("good", list(map(str, puzzle_in(view).answer)))
    assert marked["player_rating"] == 1500 + marked["change"] > 1500
    assert record(me) == NEW | {"player_rating": marked["player_rating"], "tried": 1, "solved": 1}
    assert me.get("/api/games")["games"] == []


@pytest.mark.parametrize("gives_up", [True, False])
def test_only_the_first_finished_try_is_rated(me, gives_up):
    view = ask(me)
    first = send(me, view, [] if gives_up else puzzle_in(view).natural)
    assert (first["mark"], first["change"] < 0) == ("worse", True)
    for again in (solve(me, view), give_up(me, view)):
        assert (again["change"], again["player_rating"]) == (0, first["player_rating"])
    assert record(me) == NEW | {"player_rating": first["player_rating"], "tried": 1}


def test_a_puzzle_cannot_be_skipped(me):
    view = ask(me)
    assert ask(me, draw=1)["rules"]["draw"] == 1
    assert ask(me) == ask(me, theme=view["theme"]) == view
    give_up(me, view)
    assert ask(me)["table"] != view["table"]


def test_the_next_puzzle_fits_and_is_new_until_none_is_left(me, stock, monkeypatch):
    monkeypatch.setattr(puzzle_supply, "CHOICES", 1)
    ratings = [1000, 1480, 1900]
    stock += [replace(p, rating=r) for p, r in zip(starter_stock(3), ratings, strict=False)]
    given = []
    for _ in ratings:
        given.append(ask(me)["rating"])
        solve(me)
    assert given == [1480, 1900, 1000]
    status, refusal = me.ask("POST", "/api/puzzles", {"draw": 3})
    assert (status, refusal["code"]) == (409, "none_left")


@pytest.mark.parametrize("method", ["make_puzzle", "spare_puzzle"])
def test_new_puzzles_follow_the_stock(me, stock, monkeypatch, method):
    made = starter_stock(3)[0]
    monkeypatch.setattr(Coach, method, lambda *_, **__: made)
    assert ask(me)["table"] == made.table
    assert solve(me)["change"] > 0


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({}, "lacks draw"),
        ({"draw": 2}, "1 or 3"),
        ({"draw": True}, "integer"),
        ({"draw": 3, "theme": "luck"}, "Bad theme"),
        ({"draw": 3, "theme": ["luck"]}, "Bad theme"),
        ({"draw": 1, "theme": "drew_past"}, "Bad theme"),
        ({"draw": 1, "theme": "spoilt_pass"}, "Bad theme"),
    ],
)
def test_a_bad_request_for_a_puzzle_says_what_is_wrong(me, body, words):
    status, refusal = me.ask("POST", "/api/puzzles", body)
    assert (status, words in refusal["detail"]) == (422, True)


@pytest.mark.parametrize("moves", [None, "draw", [1], ["up"], ["KS>f"], ["draw"] * 500])
def test_a_bad_try_is_refused_and_not_rated(me, moves):
    assert me.ask("POST", f"/api/puzzles/{ask(me)['id']}/try", {"moves": moves}).status == 422
    assert record(me) == NEW


def test_there_is_no_puzzle_at_a_made_up_address(me):
    assert me.ask("POST", "/api/puzzles/nothing/try", {"moves": []}).status == 404


def test_a_reviewed_mistake_comes_back_later_and_is_not_rated(me, monkeypatch):
    monkeypatch.setattr(puzzle_supply, "AHEAD", 1)
    monkeypatch.setattr(puzzle_supply, "REACH", 5000)
    me.deal(rules={"draw": 3}, deal=BLUNDER_DEAL)
    me.act(*BLUNDER.split(), "quit")
    assert me.ok("POST", "/api/puzzles/prepare", {"draw": 3}) == {"made": 0}
    for made in (1, 0):
        assert me.get(f"{me.path}/review")["mistakes"]
        assert me.ok("POST", "/api/puzzles/prepare", {"draw": 3}) == {"made": made}
    for _ in range(puzzle_supply.OWN_EVERY - 1):
        assert not ask(me)["own"]
        give_up(me)
    view = ask(me)
    marked = send(me, view, BLUNDER.split()[-1:])
    assert (view["own"], marked["mark"], marked["change"]) == (True, "worse", 0)
    assert not ask(me)["own"]
