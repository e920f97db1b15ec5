import doctest
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from functools import reduce
from pathlib import Path

import psutil
import pytest

from solitaire.cli.intervals import mean_interval, paired_interval
from solitaire.engine import DRAW, Deal, Game, Rules
from solitaire.formats import read
from solitaire.site.offline.python import sources
from tests.cli.commands import interruptible, run, run_here
from tests.offline.players import InPython
from tests.waiting import wait_until

PAGE = Path(__file__).parents[2] / "docs" / "programmers" / "arena.md"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONHASHSEED", "")
    monkeypatch.delenv("PYTHONHASHSEED")


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def rows_of(command):
    status, output, _ = run_here("arena", *command.split(), "--json")
    assert status == 0
    return [json.loads(line) for line in output.splitlines()]


def test_the_page_runs_as_shown():
    page = PAGE.read_text(encoding="utf-8")
    write("greedy.py", re.search(r"```python\n(.*?)```", page, re.S)[1])
    sessions = re.findall(r"```console\n\$ solitaire (.*?)\n(.*?)```", page, re.S)
    assert len(sessions) == 2
    for command, shown in sessions:
        status, output, _ = run_here(*shlex.split(command))
        assert status == 0
        assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output


def test_any_number_of_jobs_gives_the_same_results():
    write(
        "chancy.py",
        "import random\n"
        "calls = []\n"
        "def play(sight):\n"
        "    calls.append(1)\n"
        "    moves = list({move for move in sight.legal_moves if move.card})\n"
        "    return random.choice([*moves, sight.legal_moves[0]]) if len(calls) < 60 else None\n",
    )
    one, three = (rows_of(f"chancy.py:play --deals 1-12 --jobs {jobs}") for jobs in (1, 3))
    assert one == three
    assert (one[0]["games"], one[0]["faults"]) == (12, [])


def test_the_figures_are_those_of_the_saved_games():
    rows = rows_of("suggest advisor --deals 5-14 --level hard --scoring vegas --passes 3 --save g")
    rules, games = Rules(3, 3, scoring="vegas"), []
    for row, folder in zip(rows, ("1-suggest", "2-advisor"), strict=True):
        texts = [next(Path("g", folder).glob(f"*-{n}.txt")).read_text() for n in range(5, 15)]
        played = [reduce(Game.play, r.moves, Game.new(r.deal, rules)) for r in map(read, texts)]
        assert row["won"] == sum(game.is_won for game in played)
        assert row["won"] == len(list(Path("g", folder).glob("won-*")))
        assert row["mean_score"] == sum(game.score() for game in played) / 10
        games.append(played)
    gaps = [second.score() - first.score() for first, second in zip(*games, strict=True)]
    assert rows[0]["difference"] is None
    assert rows[1]["difference"]["mean_score"] == sum(gaps) / 10
    assert rows[1]["difference"]["score_interval"] == list(mean_interval(gaps))
    assert rows[1]["difference"]["win_rate"] == (rows[1]["won"] - rows[0]["won"]) / 10


@pytest.mark.parametrize(
    ("flags", "draw", "passes"),
    [("--level patience", 3, 3), ("--passes 1 --scoring none", 1, 1), ("--draw 3", 3, None)],
)
def test_solve_and_the_import_page_read_a_record_with_its_rules(flags, draw, passes):
    write(
        "p.py",
        "def play(sight):\n"
        "    assert len(sight.moves) < 2, 'draw 1?\\n2 passes\\n8 AS>f'\n"
        "    return sight.legal_moves[0]\n",
    )
    rows_of(f"p.py:play --deals 7 --save g {flags}")
    record = Path("g/1-p-play/lost-7.txt")
    game = Game.new(Deal.from_number(7), Rules(draw, passes)).play(DRAW).play(DRAW)
    assert "raised AssertionError" in record.read_text()
    assert read(record.read_text()).position() == game.position
    status, output, _ = run_here("solve", record, "--verdict-only")
    assert (status, str(game) in output, f"draw {draw}" in output) == (0, True, True)
    page = InPython().ok("POST", "/api/elsewhere/read", {"text": record.read_text()})
    assert (page["rules"]["draw"], page["rules"]["passes"]) == (draw, passes)
    assert page["text"] == str(game)


FAULTS = {
    "{}[3]": "raised KeyError: 3 (p.py, line 6)",
    "sys.exit(0)": "raised SystemExit: 0 (p.py, line 6)",
    "os._exit(9)": "crashed its process (exit code 9)",
    "time.sleep(999)": "stalled: no move in 1 s (see --time-limit)",
    "Move.parse('KS>f')": "made an illegal move: <Move KS>f>",
    "'draw'": "made an illegal move: 'draw' is not a Move from legal_moves",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_loses_one_game_and_the_run_goes_on(fault):
    second = Game.new(Deal.from_number(2)).play(DRAW).position.waste
    write(
        "p.py",
        "import os, sys, time\n"
        "from solitaire.engine import DRAW, Move\n"
        "def play(sight):\n"
        "    if len(sight.moves) < 3: return DRAW\n"
        f"    if str(sight.waste[0]) == '{second[0]}':\n"
        f"        return {fault}\n",
    )
    status, output, errors = run_here(
        *shlex.split("arena p.py:play --deals 1-3 --time-limit 1 --save g --json")
    )
    row = json.loads(output)
    assert (status, row["games"], row["faults"]) == (0, 3, [{"deal": 2, "cause": FAULTS[fault]}])
    assert errors == f"Deal 2: p.py:play {FAULTS[fault]}.\n"
    assert read(Path("g/1-p-play/lost-2.txt").read_text()).moves == (DRAW,) * 3


def test_moving_for_ever_is_a_stall_and_prints_do_not_spoil_the_json(tmp_path):
    write(
        "p.py",
        "import os\nprint('loading')\n"
        "def play(sight):\n"
        "    print('thinking'); os.write(1, b'hard')\n"
        "    return sight.legal_moves[0]\n",
    )
    done = run(
        *shlex.split("arena p.py:play --deals 1-22 --move-limit 9 --json"), data_dir=tmp_path
    )
    assert [fault["deal"] for fault in json.loads(done.stdout)["faults"]] == list(range(1, 23))
    assert done.stderr.count("had not finished after 9 moves") == 20
    assert done.stderr.count("thinking") == 22 * 9


def test_two_players_may_have_modules_of_the_same_name():
    for folder in "ab":
        write(f"{folder}/helper.py", f"NAME = '{folder}'")
        write(f"{folder}/p.py", "import helper\ndef play(sight): return helper.NAME")
    causes = [row["faults"][0]["cause"] for row in rows_of("a/p.py:play b/p.py:play --deals 1")]
    fault = "made an illegal move: '{}' is not a Move from legal_moves"
    assert causes == [fault.format(name) for name in "ab"]


@pytest.mark.parametrize(
    ("player", "text", "said"),
    [
        ("q.py:play", "", "cannot read q.py: No such file"),
        ("p.py", "", "a player is FILE.py:FUNCTION, advisor or suggest."),
        ("p.py:play", "play = 3", "p.py has no function called play."),
        ("p.py:play", "\ndef play(:", "(p.py, line 2)."),
        ("p.py:play", "import no_such", "raised ModuleNotFoundError: No module named 'no_such'"),
        ("p.py:play", "import os; os._exit(3)", "it crashed its process (exit code 3)."),
    ],
)
def test_a_player_that_cannot_load_is_refused_before_any_game(player, text, said):
    write("p.py", text)
    status, output, errors = run_here("arena", player, "--save", "g")
    assert (status, output, Path("g").exists()) == (1, "", False)
    assert errors.startswith(f"solitaire: {player}: ")
    assert said in errors


@pytest.mark.parametrize(
    ("flag", "said"),
    [
        ("--deals=9-1", "1-9"),
        ("--deals=-5", "range"),
        ("--deals=1..5", "range"),
        ("--deals=1-9999999", "1,000,000"),
        (f"--deals={10**20}", "digits"),
        ("--draw=2", "draw"),
        ("--passes=0", "passes"),
        ("--passes=many", "unlimited"),
        ("--time-limit=nan", "seconds"),
    ],
)
def test_a_bad_option_is_refused(flag, said):
    status, output, errors = run_here("arena", "suggest", flag)
    assert (status, output, said in errors) == (2, "", True)


def test_a_folder_that_cannot_be_made_is_refused():
    write("g", "")
    status, output, errors = run_here("arena", "suggest", "--save", "g")
    assert (status, output, errors.startswith("solitaire: cannot write g")) == (1, "", True)


def test_ctrl_c_reports_what_was_played_and_leaves_no_process():
    third = Game.new(Deal.from_number(3)).view().tableau
    write(
        "p.py",
        "import pathlib, subprocess, sys\n"
        "def play(sight):\n"
        f"    if repr(sight.tableau) == {repr(third)!r}:\n"
        "        child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])\n"
        "        pathlib.Path('stuck').touch()\n"
        "        child.wait()\n",
    )
    with interruptible("arena", "suggest", "p.py:play", "--json") as process:
        wait_until(Path("stuck").exists, seconds=60)
        children = psutil.Process(process.pid).children(recursive=True)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, "Stopped.\n")
    assert [json.loads(line)["games"] for line in output.splitlines()] == [2, 2]
    _, left = psutil.wait_procs(children, timeout=2)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in left)


def test_neither_other_commands_nor_a_device_load_the_arena():
    check = "import sys, solitaire.cli; sys.exit('solitaire.arena' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
    assert [name for name in sources() if "arena" in name] == []


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (3, 4.303), (10, 2.262), (101, 1.984)])
def test_a_means_interval_is_students(count, t):
    # Their mean and its standard error are both 1.
    values = [count] + [0] * (count - 1)
    assert mean_interval(values) == pytest.approx((1 - t, 1 + t), abs=1e-3)


def test_players_that_never_differ_are_not_thereby_proven_equal():
    assert paired_interval(0, 0, 18) == pytest.approx((-0.1386, 0.1386), abs=1e-4)
