"""What only a device does with puzzles."""

import json

import pytest

from solitaire.app import puzzle_supply
from solitaire.coach import Coach
from solitaire.coach.puzzles import starter_stock
from solitaire.offline import puzzle_store
from tests.app.puzzling import ask, give_up, record, solve
from tests.app.test_puzzles import BLUNDER, BLUNDER_DEAL
from tests.offline.players import InPython

RESULT = {
    "puzzle": "abc",
    "finished": "2025-01-01T12:00:00+00:00",
    "solved": True,
    "rated": True,
    "rating": 1500,
    "deviation": 150,
}


def test_another_python_makes_puzzles_from_the_entries_that_are_asked_for(monkeypatch):
    first, *others = starter_stock(3)
    monkeypatch.setattr(puzzle_store, "starter_stock", lambda draw: [first])
    monkeypatch.setattr(Coach, "make_puzzle", lambda *_, **__: others.pop())
    monkeypatch.setattr(puzzle_supply, "MOST_IN_A_SPELL", 2)
    me = InPython()
    me.is_hurried = True
    solve(me)
    status, answer = me.ask("POST", "/api/puzzles/prepare", {"draw": 3})
    assert status == 202
    second = InPython({key: me.entries[key] for key in answer["needs"]})
    assert record(second) == record(me)
    assert second.ok("POST", "/api/puzzles/prepare", {"draw": 3}) == {"made": 2}
    me.entries |= second.entries
    assert ask(me)["table"] != first.table


def test_another_python_is_given_the_game_whose_mistake_is_to_be_a_puzzle(monkeypatch):
    monkeypatch.setattr(puzzle_supply, "SPELL_SECONDS", 0)
    me = InPython()
    me.deal(rules={"draw": 3}, deal=BLUNDER_DEAL)
    me.act(*BLUNDER.split(), "quit")
    me.get(f"{me.path}/review")
    me.is_hurried = True
    needs = me.ask("POST", "/api/puzzles/prepare", {"draw": 3}).data["needs"]
    second = InPython({key: me.entries[key] for key in needs})
    assert second.ok("POST", "/api/puzzles/prepare", {"draw": 3}) == {"made": 1}


def test_two_players_entries_merge_by_being_joined():
    account, guest = InPython(), InPython()
    solve(account)
    give_up(guest, ask(guest, draw=1))
    merged = record(InPython(guest.entries | account.entries))
    assert (merged["tried"], merged["solved"]) == (2, 1)


@pytest.mark.parametrize("damage", ["null", "[]", '{"format": 99}', '{"key": "abc"}'])
def test_a_damaged_entry_costs_nothing_else(damage):
    me = InPython({f"{key}:abc": damage for key in ("puzzle", "puzzle_result", "puzzle_pool")})
    assert solve(me)["change"] > 0


@pytest.mark.parametrize(
    "change",
    [{"rating": 10**9}, {"deviation": -1}, {"solved": "yes"}, {"finished": "noon"}, {"puzzle": 1}],
    ids=json.dumps,
)
def test_a_bad_result_in_a_file_is_named_and_changes_nothing(change):
    me, results = InPython(), [RESULT, RESULT | change]
    status, refusal = me.ask("POST", "/api/device/puzzles", {"puzzles": results})
    assert (status, next(iter(change)) in refusal["detail"], me.entries) == (422, True, {})
