"""Carrying games in a file, with the page's own script in Node and the device's Python."""

import json
import subprocess
from pathlib import Path

import pytest

from solitaire.engine import Deal
from tests.app import puzzling
from tests.offline.players import InPython
from tests.released import device, pins, players
from tests.released.players import VEGAS
from tests.released.stage import QUICK_WIN, open_deal, staged


def in_page(order, player=None):
    command, pipe = ["node", Path(__file__).with_name("load-games.js")], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as page:
        while True:
            print(json.dumps(order), file=page.stdin, flush=True)
            said = json.loads(page.stdout.readline())
            if "result" in said:
                return said["result"]
            order = player.send("POST", said["path"], said["body"])


def download(player):
    return in_page({"entries": [{"key": k, "value": v} for k, v in player.entries.items()]})


def load(player, text):
    return in_page({"text": text}, player)


def vegas_page(player):
    return player.get("/statistics/?level=custom&scoring=vegas")["page"]


def total(player):
    return vegas_page(player)["bankroll"]


def play_vegas(player, *actions):
    player.deal(rules=VEGAS)
    player.act(*actions)


@pytest.fixture
def two(monkeypatch):
    deals = map(open_deal, range(1, 100))
    monkeypatch.setattr(Deal, "random", lambda: next(deals))
    return InPython(), InPython()


def test_a_file_carries_the_puzzle_rating_once_and_no_answer(two):
    phone, laptop = two
    puzzling.solve(phone), puzzling.give_up(phone), puzzling.ask(phone)
    text = download(phone)
    assert "answer" not in text
    assert load(laptop, text) == "Loaded 0 games. Puzzle results loaded: 2."
    assert load(laptop, text) == "Loaded 0 games."
    assert puzzling.record(laptop) == puzzling.record(phone)


@pytest.mark.parametrize("puzzles", ["7", "[null]", '[{"puzzle": "abc"}]'])
def test_a_file_with_bad_puzzle_results_says_so(puzzles):
    told = load(InPython(), f'{{"player": null, "games": [], "puzzles": {puzzles}}}')
    assert told.startswith("Loaded 0 games. Some puzzle results were refused. The request ")


@pytest.mark.parametrize("meanwhile", [["quit"], ["draw", "quit"], ["draw"]])
def test_a_win_replaces_a_stale_copy_whatever_was_done_to_it(two, meanwhile):
    phone, laptop = two
    play_vegas(phone, "draw", "undo")
    load(laptop, download(phone))
    laptop.view = laptop.get(phone.path)
    laptop.act(*meanwhile)
    stale = download(laptop)
    phone.act(*QUICK_WIN)
    assert load(laptop, download(phone)) == "Loaded 1 game."
    assert load(phone, stale) == "Loaded 0 games. 1 game was here already."
    assert total(laptop) == total(phone) == 208
    assert vegas_page(laptop)["figures"] == vegas_page(phone)["figures"]


def test_a_win_is_not_made_practice_by_a_restart_of_its_stale_copy(two):
    phone, laptop = two
    play_vegas(phone, "draw", "undo")
    load(laptop, download(phone))
    laptop.deal(from_game=phone.view["id"])
    laptop.act("draw", "quit")
    phone.act(*QUICK_WIN)
    load(laptop, download(phone))
    assert (laptop.get(phone.path)["practice"], total(laptop)) == (False, 208)


def test_a_reset_travels_both_ways_and_loading_twice_changes_nothing(two):
    phone, laptop = two
    play_vegas(laptop, *QUICK_WIN)
    play_vegas(phone, "draw", "quit")
    before = download(phone)
    phone.ok("POST", "/api/bankroll/reset", {})
    for player in phone, phone, laptop:
        play_vegas(player, "draw", "quit")
    for text in download(phone), before, download(phone):
        load(laptop, text)
        assert total(laptop) == -156
    load(phone, download(laptop))
    assert total(phone) == -156


def test_a_released_devices_total_and_reviews_figures_are_carried():
    with staged() as stage:
        source, target = device.reopened(stage, pins.SECOND), players.OnDevice(stage)
        source.entries["game:damaged"] = '{"format":'
        source.entries["chance_lost:d.48Zfo7qF2J2Dq1"] = "0.25"
        for _ in range(2):
            load(target, download(source))
            assert total(target) == total(source) != 0
        figures = {key: v for key, v in source.entries.items() if key.startswith("chance_lost:")}
        assert len(figures) == 10
        assert figures.items() <= target.entries.items()


def test_a_file_from_before_resets_were_carried_still_loads():
    with staged() as stage:
        device.reopened(stage, pins.SECOND)
        text, target = device.download_of(pins.SECOND).read_text(), players.OnDevice(stage)
        assert load(target, text) == f"Loaded {len(json.loads(text)['games'])} games."
        device.assert_kept("loaded", pins.SECOND, target)


def assert_loads_whole(content, target):
    shown = [game for game in content["games"] if game["actions"] is not None]
    said = load(target, json.dumps(content))
    assert said.startswith(f"Loaded {len(shown)} game"), said
    assert ("while they are secret" in said) == (shown != content["games"])
    names = ("level", "status", "score", "seconds", "hints", "undos", "practice")
    seen = set()
    for game in sorted(shown, key=lambda game: game["created"]):
        # The first release let the same cards count twice.
        game = game | {"practice": game["practice"] or game["deal"] in seen}
        seen |= {game["deal"]} - {None}
        view = target.get(f"/api/games/{game['id']}")
        assert {name: view[name] for name in names} == {name: game[name] for name in names}
        assert target.entries[f"sent:{game['id']}"] == '""'


@pytest.mark.parametrize("release", pins.RELEASES)
@pytest.mark.parametrize("name", ["ada", "bob", "guest"])
def test_a_released_servers_download_loads(release, name):
    assert_loads_whole(pins.read("store", release)[f"{name} /accounts/download/"], InPython())


def test_a_servers_download_carries_its_total_and_its_reviews_figures(db):
    with staged() as stage:
        source, target = players.InDjango().sign_up("ada"), players.OnDevice(stage)
        players.play_a_record(stage, source)
        content = source.get("/accounts/download/")
        assert_loads_whole(content, target)
        assert total(target) == total(source) != 0
        assert sum(key.startswith("chance_lost:") for key in target.entries) == 10
        reviewed = {g["id"]: g["accuracy"] for g in content["games"] if g["accuracy"] is not None}
        carried = json.loads(download(target))["games"]
        assert len(reviewed) == 10
        assert reviewed.items() <= {game["id"]: game["accuracy"] for game in carried}.items()


@pytest.mark.parametrize("figure", [-1, "0.5", True, float("nan"), 1e400, [0]])
@pytest.mark.parametrize("name", ["chance_lost", "accuracy"])
def test_a_figure_that_no_review_gives_is_refused(two, name, figure):
    phone, laptop = two
    play_vegas(phone, "draw", "quit")
    game = phone.stored() | {name: figure}
    assert laptop.ask("POST", "/api/device/games", {"game": game}).status == 422
    assert laptop.entries == {}


def test_a_game_that_is_refused_and_loaded_later_counts_once(two):
    phone, laptop = two
    play_vegas(phone, "draw", "quit")
    text = download(phone)
    assert "1 game was refused" in load(laptop, text.replace("draw quit", "fly quit"))
    load(laptop, text)
    assert total(laptop) == -52


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('\ufeff{"player": null,\r\n"games": []}', "Loaded 0 games."),
        ('{"player": null, "games": [null, 7, {"level": "easy"}]}', "3 games were refused"),
        ('{"player": null, "games": [', "cut short"),
        ('{"games": []}', "not one that"),
        ('{"format": "solitaire-games", "version": "1", "games": []}', "not one that"),
        ('{"format": "solitaire-games", "version": 2, "games": []}', "later version"),
    ],
)
def test_an_odd_file_is_read_or_its_fault_is_named(text, said):
    assert said in load(InPython(), text)
