"""A server's side of play on a device, and the folders that an export may go into."""

import json
import re
import subprocess
import sys
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from unittest import mock
from urllib.parse import urlencode

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from typer.testing import CliRunner

from solitaire.cli import app
from solitaire.engine import Deal, Game, Rules
from solitaire.offline.store import DeviceStore
from solitaire.play.statistics import TIE_BOUND
from solitaire.site import assets
from solitaire.site.files import BuildError, write
from solitaire.site.offline import build, export, server_copy
from solitaire.site.policies import PAGE_POLICY, WORKER_POLICY
from solitaire.web.accounts.models import User
from solitaire.web.games import rows
from tests.hosts import fetch_runtime
from tests.offline.players import InPython
from tests.support import OPEN_DEAL, OPEN_LINE
from tests.web.visitor import Visitor


@pytest.fixture
def won(open_shuffle):
    player = InPython(has_server=True)
    assert player.deal(level="easy")["practice"] is False
    player.act(*OPEN_LINE, "finish")
    assert player.stored()["deal"] == OPEN_DEAL.code
    return player.stored()


def mark(visitor):
    return visitor.get("/api/device").json()["player"]


def send(visitor, game, player=None):
    return visitor.post("/api/device/games", {"player": player or mark(visitor), "game": game})


def test_a_game_joins_the_history_once_and_no_board_and_ends_nothing(ada, won):
    under_way = ada.deal()["id"]
    assert [send(ada, won).json()["is_new"] for _ in range(2)] == [True, False]
    assert ada.get(f"/api/games/{won['id']}").json()["status"] == "won"
    assert (
        ada.get("/statistics/").context["embedded"]["page"]["history"]["games"][0]["id"]
        == won["id"]
    )
    assert ada.board()["entries"] == []
    assert ada.get("/api/games").json()["current"] == under_way


def test_a_game_goes_only_to_the_player_who_played_it(ada, won):
    bea = Visitor().sign_up("bea")
    assert len({mark(ada), mark(bea), mark(Visitor())}) == 3
    assert send(bea, won, mark(ada)).json()["code"] == "other_player"
    assert send(ada, won).status_code == 200
    assert send(bea, won).status_code == 422
    assert bea.get(f"/api/games/{won['id']}").status_code == 404


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"log": "KS>f quit"}, 422),
        ({"log": "draw"}, 422),
        ({"id": "aServersOwn"}, 422),
        ({"format": 2}, 422),
        ({"log": "draw " * 20_000}, 413),
    ],
)
def test_a_bad_game_is_refused_and_the_next_is_taken(ada, won, change, status):
    assert send(ada, won | change).status_code == status
    assert send(ada, won).json() == {"is_new": True}


def test_with_no_runtime_the_server_and_the_export_say_what_to_install(
    visitor, monkeypatch, tmp_path
):
    monkeypatch.setattr(assets, "RUNTIME", tmp_path / "absent")
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
    assert "install Node.js and npm" in visitor.get("/api/device").json()["obstacle"]
    assert visitor.get("/device/worker.js").status_code == 404
    assert visitor.get("/device/").url == "/"
    done = CliRunner().invoke(app, ["export", str(tmp_path / "site")])
    assert (done.exit_code != 0, "Install Node.js and npm" in done.output) == (True, True)
    assert not (tmp_path / "site").exists()


def test_the_servers_copy_is_sent_compressed_and_only_its_folders_are_cached(
    visitor, monkeypatch, tmp_path
):
    fetch_runtime()
    names = ("index.html", "worker.js", "python-1/a.wasm", "python-1/a.wasm.br")
    write(tmp_path / "copy", {name: b"br" if ".br" in name else name.encode() for name in names})
    (tmp_path / "secret").write_text("mine")
    monkeypatch.setattr(server_copy, "folder", lambda: tmp_path / "copy")

    def sent(name, *headers):
        response = visitor.client.get(f"/device/{name}", headers={"Accept-Encoding": "br"})
        return response.getvalue(), *(response.get(header) for header in headers)

    body, kind, encoding, caching = sent(
        "python-1/a.wasm", "Content-Type", "Content-Encoding", "Cache-Control"
    )
    assert (body, kind, encoding) == (b"br", "application/wasm", "br")
    assert "immutable" in caching
    rules = ("Cache-Control", "Content-Security-Policy")
    assert sent("worker.js", *rules) == (b"worker.js", "no-store", WORKER_POLICY)
    assert sent("games/7", *rules) == (b"index.html", "no-store", PAGE_POLICY)
    for name in "python-1/b.wasm", "python-1/../../secret", "api/games":
        assert visitor.get(f"/device/{name}").status_code == 404


def test_the_servers_worker_is_told_which_pages_a_device_can_stand_in_for(visitor):
    paths = json.loads(re.search(r"fallBack\((.*)\)", visitor.get("/offline.js").text)[1])
    assert paths == ["/rules/", "/statistics/", "/elsewhere", "/learn/", "/learn/first-game/"]


def test_an_export_replaces_an_earlier_one(tmp_path):
    export.replace(tmp_path, {"app-1/a.js": b"1", "index.html": b"1"})
    export.replace(tmp_path, {"app-2/a.js": b"2", "index.html": b"2"})
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {".nojekyll", "app-2", "index.html", export.RECORD}


@pytest.mark.parametrize("is_export", [False, True])
@pytest.mark.parametrize("name", ["notes.txt", "app-1/mine.js", ".git/HEAD"])
def test_an_export_refuses_a_folder_with_anything_else_in_it(tmp_path, is_export, name):
    if is_export:
        export.replace(tmp_path, {"app-1/a.js": b"1"})
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(BuildError, match="no part of an earlier export"):
        export.replace(tmp_path, {"index.html": b"2"})
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("name", [".DS_Store", "app-1/.DS_Store", "._index.html", "Thumbs.db"])
def test_what_a_file_manager_leaves_in_an_export_does_not_block_the_next(tmp_path, name):
    export.replace(tmp_path, {"app-1/a.js": b"1", "index.html": b"1"})
    (tmp_path / name).write_bytes(b"\0")
    export.replace(tmp_path, {"index.html": b"2"})
    assert {path.name for path in tmp_path.iterdir()} == {".nojekyll", "index.html", export.RECORD}


def test_under_uwsgi_the_copy_is_built_by_python(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/usr/bin/uwsgi")
    with mock.patch("subprocess.Popen") as builder:
        assert server_copy.Builder().is_at_work()
    command = [builder.call_args.args[0][0], "-c", "import solitaire"]
    assert subprocess.run(command).returncode == 0


def test_waiting_for_the_first_build_logs_nothing(visitor, monkeypatch, tmp_path, caplog):
    fetch_runtime()
    monkeypatch.setattr(server_copy, "folder", lambda: tmp_path / "absent")
    monkeypatch.setattr(server_copy.Builder, "is_at_work", lambda _: True)
    assert visitor.get("/device/worker.js").status_code == 503
    assert caplog.messages == []


@pytest.mark.parametrize(
    "entry",
    ["draw:unread", "draw:\ud800", "draw:\0", "auto:draw:x", "hint:x", "auto:hint", "draw:recycle"],
)
def test_nothing_in_a_log_is_stored_unread(ada, won, entry):
    assert send(ada, won | {"log": "draw hint hint:fair quit", "id": "d.fine"}).status_code == 200
    assert send(ada, won | {"log": f"{entry} quit"}).status_code == 422


def test_a_log_is_replayed_only_so_far_and_under_no_lock(ada, won, monkeypatch):
    depths, collect = [], Game.collect

    def watched(game, **options):
        depths.append(len(connection.atomic_blocks))
        return collect(game, **options)

    monkeypatch.setattr(Game, "collect", watched)
    refusal = send(ada, won | {"log": "collect undo " * 2499 + "quit"})
    assert (refusal.status_code, len(depths) < 150) == (422, True)
    assert send(ada, won | {"log": "collect undo " * 20 + "quit"}).status_code == 200
    assert set(depths) == {len(connection.atomic_blocks)}


@pytest.mark.parametrize("ended", ["2020-01-01T00:00:00Z", "2030-01-01T00:00:00Z"])
def test_a_game_is_added_without_reading_the_history(ada, won, ended):
    def cost(number, **changes):
        game = {"id": f"d.{number}", "deal": Deal.from_number(number).code, "log": "draw quit"}
        with (
            mock.patch.object(rows, "Summary", wraps=rows.Summary) as read,
            CaptureQueriesContext(connection) as queries,
        ):
            assert send(ada, won | game | changes).json() == {"is_new": True}
        return read.call_count, len(queries)

    costs = [cost(n, ended=ended if n % 10 == 0 else "2025-01-01T00:00:00Z") for n in range(1, 31)]
    assert costs[9] == costs[29]
    assert ada.get("/statistics/").context["embedded"]["page"]["figures"]["played"] == 30


def test_a_game_that_has_ended_on_the_server_stays_as_it_ended(ada, won):
    assert send(ada, won | {"log": f"{OPEN_LINE[0]} quit"}).json() == {"is_new": True}
    assert send(ada, won).json() == {"is_new": False}


def told(visitor, **query):
    return visitor.get(f"/api/device?{urlencode(query)}").json()


def test_a_device_cheers_only_a_win_that_beats_the_accounts_best(ada, won):
    def is_cheered(bests, **order):
        player = InPython({"account": json.dumps({"bests": bests})}, has_server=True)
        player.deal(**order)
        return player.act(*OPEN_LINE, "finish")["result"]["personal_best"]

    send(ada, won)
    host = told(ada)
    assert (host["name"], host["bests"]["easy"]["game"]) == ("ada", won["id"])
    best = host["bests"]["easy"]
    assert not is_cheered({"easy": best | {"merit": best["merit"] + TIE_BOUND}}, level="easy")
    assert is_cheered({"easy": best | {"merit": best["merit"] - TIE_BOUND}}, level="easy")
    sent = InPython({f"game:{won['id']}": json.dumps(won), "account": json.dumps(host)})
    assert sent.get(f"/api/games/{won['id']}")["result"]["personal_best"]


def test_a_best_under_house_rules_reaches_the_device_too(ada, open_shuffle):
    first = InPython(has_server=True)
    first.deal(rules={"scoring": "vegas"})
    first.act(*OPEN_LINE, "finish")
    bea = Visitor().sign_up("bea")
    send(bea, first.stored())
    store = DeviceStore({"account": json.dumps(told(bea))})
    assert store.servers_best(Rules(**first.stored()["rules"]))["game"] == first.view["id"]
    assert told(ada)["bests"] == {}


@pytest.mark.parametrize("games_go_first", [True, False])
def test_a_reset_made_offline_counts_from_its_own_time(ada, games_go_first):
    player, games = InPython(has_server=True), []
    start = datetime.now(UTC) - timedelta(hours=1)
    for minutes in 0, 10, 20:
        player.now = start + timedelta(minutes=minutes)
        if minutes == 20:
            player.ok("POST", "/api/bankroll/reset", {})
        player.deal(rules={"scoring": "vegas"})
        player.act("draw", "quit")
        games.append(player.stored())

    def reset(at):
        return ada.post("/api/device/reset", {"player": mark(ada), "at": at}).json()["bankroll"]

    at = json.loads(player.entries["bankroll_since"])
    steps = [lambda: [send(ada, game) for game in games], lambda: reset(at)]
    for step in steps if games_go_first else reversed(steps):
        step()
    assert (told(ada)["bankroll"], player.view["bankroll"]) == (-52, -52)
    assert told(ada)["bankroll_since"] == at
    assert [reset(at), reset(start.isoformat()), reset("0001-01-01T00:00+09:00")] == [-52] * 3
    assert reset("9999-01-01T00:00Z") == 0
    assert datetime.fromisoformat(told(ada)["bankroll_since"]) <= datetime.now(UTC)


@pytest.mark.parametrize(
    ("change", "status"),
    [({"player": "guest"}, 409), ({"at": "soon"}, 422), ({"at": "2020-01-01"}, 422)],
)
def test_a_bad_reset_changes_nothing(ada, change, status):
    body = {"player": mark(ada), "at": "2020-01-01T00:00Z"} | change
    assert ada.post("/api/device/reset", body).status_code == status
    assert told(ada)["bankroll_since"] is None


def test_a_ticket_tells_whether_its_account_was_deleted(ada):
    adas, beas = told(ada)["ticket"], told(Visitor().sign_up("bea"))["ticket"]
    User.objects.filter(username="bea").delete()
    tickets = f"{adas},{beas},{beas}x,999-1:unsigned,\0"
    assert told(Visitor(), tickets=tickets)["deleted"] == [beas]


def test_an_export_answers_its_own_paths_and_no_others():
    own = ["", "index.html", "rules/", "rules/index.html", "elsewhere", "api/games/x/actions"]
    own += ["api/device/bankroll", "games/d.4lGaAewd6INqrB", "games/9umhasxLDABHTPyN/review"]
    others = ["blog/", "blog/index.html", "games/chess/", "api/weather", "rules/house.html"]
    assert [path for path in own + others if re.match(build.own_paths(), path)] == own


def test_a_guest_whose_answer_was_lost_still_has_the_game(visitor, won):
    assert visitor.post("/api/device/session", {}).json() == {"player": "guest"}
    cookies = deepcopy(visitor.client.cookies)
    send(visitor, won)
    visitor.client.cookies = cookies
    assert send(visitor, won).json() == {"is_new": False}
