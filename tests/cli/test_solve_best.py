"""`solitaire solve --best`."""

from functools import reduce

import pytest

from solitaire.cli import solve_jobs
from solitaire.engine import Deal, Game, Rules, Scoring
from solitaire.solver import Best
from tests.cli.test_solve import answers, solve, solve_apart
from tests.support import DEAD_DEAL, LINES

LINE = next(line for line in LINES if line.draw == 3)
PLAYED = LINE.moves[:-12]
RECORD = " ".join(map(str, [LINE.deal, *PLAYED]))


def played_on(row, scoring=Scoring.CLASSIC):
    start = Game.new(LINE.deal, Rules(3, scoring=scoring))
    return reduce(Game.play, [*PLAYED, *row["moves"]], start)


def test_the_fewest_moves_go_on_from_the_records_own():
    [row] = answers(solve("--deal", RECORD, "--draw", 3, "--best", "moves", "--json")[1])
    assert (row["verdict"], played_on(row).is_won) == ("win", True)
    assert row["value"] == len(row["moves"]) <= 12


@pytest.mark.parametrize("scoring", ["classic", "standard", "vegas"])
def test_the_score_counts_the_records_own_points(scoring):
    options = "--draw", 3, "--best", "score", "--scoring", scoring, "--json"
    [row] = answers(solve("--deal", RECORD, *options)[1])
    assert row["value"] == played_on(row, scoring).score()


def scored(tmp_path, rules, *options):
    (file := tmp_path / "game.txt").write_text(f"# Not vegas scoring\n{rules}\n{RECORD}\n")
    return solve(file, "--best", "score", *options)


@pytest.mark.parametrize(
    ("rules", "options", "scoring"),
    [
        ("Draw 3, unlimited passes, vegas scoring", "", "vegas"),
        ("Draw 3, unlimited passes, standard scoring", "", "standard"),
        ("Draw 3\nScoring: Standard", "", "standard"),
        ("Vegas scoring\nDraw 3", "", "vegas"),
        ("Las Vegas, draw 3", "--scoring vegas", "vegas"),
        ("Standard Klondike, draw 3, not Vegas", "", "classic"),
        ("Draw 3, no scoring", "--scoring vegas", "vegas"),
        ("Draw 3, Vegas or standard scoring", "--scoring standard", "standard"),
    ],
)
def test_the_scoring_is_the_one_that_the_text_states(tmp_path, rules, options, scoring):
    [row] = answers(scored(tmp_path, rules, "--json", *options.split())[1])
    assert row["value"] == played_on(row, scoring).score()
    assert f"under {scoring} scoring" in scored(tmp_path, rules, *options.split())[1]


@pytest.mark.parametrize(
    ("rules", "options", "words"),
    [
        ("Draw 3, vegas scoring", "--scoring classic", "is vegas, but --scoring is classic"),
        ("Draw 3, no scoring", "", "is none, so choose one with --scoring"),
        ("Draw 3, Vegas or standard scoring", "", "is vegas or standard, so choose"),
    ],
)
def test_a_scoring_in_doubt_is_refused_only_where_it_matters(tmp_path, rules, options, words):
    status, output, errors = scored(tmp_path, rules, *options.split())
    assert (status, output, words in errors) == (1, "", True)
    assert solve(tmp_path / "game.txt", "--best", "moves")[0] == 0


def test_jobs_keep_the_order_and_a_loss_has_no_value(tmp_path):
    (file := tmp_path / "games.txt").write_text(f"{DEAD_DEAL}\n{RECORD}\n{DEAD_DEAL} KS>f\n")
    limits = "--time-limit", 60, "--memory-limit", 64
    status, output, errors = solve_apart(file, "--draw", 3, "--best", "moves", "--jobs", 2, *limits)
    lost, won, _summary = output.splitlines()
    assert lost.split()[2:] == ["loss", "-", "proven"]
    assert won.split()[2:4] == ["win", str(len(won.split()[5:]))]
    assert (status, "line 3" in errors.lower()) == (1, True)


@pytest.mark.parametrize(
    ("is_optimal", "words"), [(True, "possible (proven)"), (False, "found (not proven best)")]
)
def test_a_line_that_stops_short_leaves_the_verdict_a_win(monkeypatch, is_optimal, words):
    monkeypatch.setattr(solve_jobs, "best", lambda *_, **__: Best((), 100, is_optimal))
    options = "--deal", 3, "--draw", 3, "--best", "score"
    [row] = answers(solve(*options, "--json")[1])
    assert (row["verdict"], row["value"], row["optimal"]) == ("win", 100, is_optimal)
    assert (
        f"This can be won. Best {words}: 100 points under classic scoring, time aside. "
        "That line stops short of a win."
    ) in solve(*options)[1]


def test_a_lost_deal_still_has_a_best_score():
    options = "--draw", 3, "--best", "score", "--scoring", "vegas", "--json"
    [row] = answers(solve("--deal", DEAD_DEAL, *options)[1])
    end = reduce(Game.play, row["moves"], Game.new(DEAD_DEAL, Rules(3, scoring=Scoring.VEGAS)))
    assert (row["verdict"], row["value"]) == ("loss", end.score())


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--scoring vegas", "needs --best score"),
        ("--best score --scoring none", "keeps no score"),
        ("--best moves --verdict-only", "cannot go with --best"),
        ("--best moves --passes 10", "at most 9"),
        ("--best time", "'moves', 'score'"),
    ],
)
def test_a_senseless_mix_is_refused(options, words):
    status, output, errors = solve("--deal", Deal.from_number(3), "--draw", 3, *options.split())
    assert (status, output, words in errors) == (2, "", True)
