import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from solitaire.cli.intervals import wilson_interval
from solitaire.engine import Deal, Position
from tests.cli.commands import interruptible, run_here
from tests.harness import SOLITAIRE
from tests.support import DEAD_DEAL, LINES
from tests.yardsticks.reference import REFERENCES

WON_AT_THREE = REFERENCES[2].deal
WIDE_AND_PLAIN = {"COLUMNS": "200", "NO_COLOR": "1"}


def solve(*arguments, text=""):
    """Standard input is read by its descriptor, so only what gives none can run in this process."""
    if text:
        return solve_apart(*arguments, text=text)
    return run_here("solve", *arguments, env=WIDE_AND_PLAIN)


def solve_apart(*arguments, text="", **options):
    done = subprocess.run(
        [*SOLITAIRE, "solve", *map(str, arguments)],
        input=text.encode(),
        env=os.environ | WIDE_AND_PLAIN,
        capture_output=True,
        timeout=300,
        **options,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


def test_it_draws_the_table_and_lists_the_moves_in_words():
    status, output, errors = solve("--deal", 7, "--draw", 1)
    assert status == 0
    assert errors.startswith("Read as one of our own deal numbers.")
    assert str(Position.start(Deal.from_number(7))) in output
    assert "1. AC>f   Send the ace of clubs home: it turns up a card in column 4." in output
    assert "times, up to the " in output
    assert "it wins the game." in output


def test_it_says_when_a_deal_cannot_be_won():
    assert "This cannot be won" in solve("--deal", DEAD_DEAL, "--draw", 3)[1]


def test_json_lines_continue_each_record_to_a_win():
    line = next(line for line in LINES if line.draw == 3)
    played = line.moves[:40]
    text = f"{DEAD_DEAL}\n\n{line.deal} {' '.join(map(str, played))}\n"
    status, output, errors = solve("-", "--draw", 3, "--json", text=text)
    lost, won = answers(output)
    assert status == 0
    assert lost == lost | {"verdict": "loss", "moves": [], "line": 1, "deal": DEAD_DEAL.code}
    assert list(won) == ["verdict", "moves", "states", "ms", "line", "deal"]
    position = Position.start(line.deal, 3)
    for move in (*played, *won["moves"]):
        position = position.play(move)
    assert position.is_won
    assert errors == (
        "Read as 52 cards in dealing order: the seven rows, then the stock. "
        "If not, use --columns.\n"
        "1 won, 1 lost and 0 unknown of 2: 50.00% won (95% confidence interval 9.45% to 90.55%).\n"
    )


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bad_record_is_reported_and_the_rest_are_solved_in_order(jobs):
    deals = [str(reference.deal) for reference in REFERENCES[:100]]
    deals[1] = deals[1].replace("8H", "7H")
    deals[50] += " draw KS>f"
    arguments = ("--draw", 3, "--json", "--verdict-only", "--jobs", jobs)
    status, output, errors = solve(*arguments, text="\n".join(deals))
    assert status == 1
    assert [(answer["line"], answer["verdict"]) for answer in answers(output)] == [
        (n + 1, REFERENCES[n].verdicts[3]) for n in range(100) if n not in (1, 50)
    ]
    assert "line 2: 7H appears twice; 8H is missing" in errors
    assert "line 51: move 2, KS>f, is illegal." in errors
    assert errors.endswith("Bad records skipped: 2.\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_files_as_windows_saves_them(tmp_path, encoding):
    typed = str(WON_AT_THREE).replace("S", "♠").replace("T", "10").lower()
    (tmp_path / "deals.txt").write_bytes(f"# mine\r\n{typed}\r\n{DEAD_DEAL}\r\n".encode(encoding))
    status, output, _ = solve(tmp_path / "deals.txt", "--draw", 3, "--verdict-only")
    assert status == 0
    assert [row.split() for row in output.splitlines()[:2]] == [
        ["2", WON_AT_THREE.code, "win"],
        ["3", DEAD_DEAL.code, "loss"],
    ]


def test_passes_and_limits_reach_the_solver():
    def verdicts(*options):
        text = "\n".join(reference.deal.code for reference in REFERENCES[:30])
        output = solve("--draw", 3, "--json", "--verdict-only", *options, text=text)[1]
        return [answer["verdict"] for answer in answers(output)]

    unlimited = [reference.verdicts[3] for reference in REFERENCES[:30]]
    assert verdicts("--passes", 1).count("loss") > unlimited.count("loss")
    assert "unknown" in verdicts("--time-limit", 1e-9)


def test_random_deals_are_named_so_that_they_can_be_played():
    output = solve("--random", 5, "--draw", 1, "--json", "--verdict-only")[1]
    assert len({Deal.from_code(answer["deal"]) for answer in answers(output)}) == 5


@pytest.mark.parametrize(
    ("arguments", "text", "status", "cause"),
    [
        (["missing.txt", "--draw", 1], "", 1, "cannot read missing.txt: No such file"),
        (["--draw", 1], "# nothing\n", 1, "standard input holds no deal"),
        (["--draw", 1], "7" * 1_000_001, 1, "line 1 of standard input is over 1,000,000"),
        (["--deal", "7H 8H", "--draw", 1], "", 1, "--deal: a deal has 52 cards, not 2"),
        (["--deal", 1, "--draw", 2], "", 2, "1 card or 3, not 2"),
        (["--deal", 1, "--draw", 1, "--time-limit", "nan"], "", 2, "seconds above 0"),
        (["--deal", 1, "--random", 1, "--draw", 1], "", 2, "one of FILE, --deal and --random"),
        (["--deal", 1], "", 2, "--draw: give 1 or 3"),
        (["--random", 1], "", 2, "--draw: give 1 or 3"),
    ],
    ids=["missing", "empty", "long", "deal", "draw", "limit", "sources", "no draw", "random"],
)
def test_it_names_what_is_wrong_with_its_input(arguments, text, status, cause):
    found, output, errors = solve(*arguments, text=text)
    assert (found, output) == (status, "")
    assert cause in errors


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces this limit")
def test_with_little_address_space_it_still_answers():
    def limit():
        psutil.Process().rlimit(psutil.RLIMIT_AS, (350_000 * 1024,) * 2)

    status, output, errors = solve_apart("--deal", DEAD_DEAL, "--draw", 3, preexec_fn=limit)
    assert (status, errors) == (
        0,
        "Read as 52 cards in dealing order: the seven rows, then the stock. "
        "If not, use --columns.\n",
    )
    assert "This cannot be won" in output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to interrupt")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_it_with_a_summary_and_leaves_no_process(jobs):
    with interruptible("solve", "--random", "999999999", "--draw", "3", "--jobs", jobs) as process:
        process.stdout.readline()
        children = psutil.Process(process.pid).children()
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, "Stopped.\n")
    assert "confidence interval" in output.splitlines()[-1]
    _, left = psutil.wait_procs(children, timeout=2)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in left)


@pytest.mark.parametrize(
    ("won", "total", "expected"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(won, total, expected):
    assert wilson_interval(won, total) == pytest.approx(expected, abs=1e-4)
