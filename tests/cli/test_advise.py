"""`solitaire advise`. Nothing here depends on what the advisor's weights are."""

import json
import random
import re

import pytest

from solitaire.advisor import Advice, advise
from solitaire.app.elsewhere import chance_in_words
from solitaire.engine import DRAW, Deal, Game, Move, Rules
from solitaire.formats import read, write
from solitaire.formats.blanks import explain_with_blanks, table_with_blanks
from solitaire.kernels.spaces import KernelError
from tests.cli.commands import run_here
from tests.support import LINES
from tests.yardsticks.samples import FOLDER, played, sample

UNKNOWN = FOLDER / "hidden-cards-unknown.txt"


def advice_on(text, *options):
    status, output, _ = run_here("advise", "--deal", text, "--json", *options)
    assert status == 0
    answer = json.loads(output)
    return Advice(answer["chance"], tuple(map(Move.parse, answer["line"])))


def test_the_words_and_the_json_give_the_same_advice():
    status, output, errors = run_here("advise", UNKNOWN, "--draw", 3)
    chance, line = advice_on(sample(UNKNOWN.name), "--draw", 3)
    assert (status, errors.splitlines()[0]) == (0, "Read as a deal typed row by row.")
    assert f"chance of winning at {chance:.0%}." in output
    assert re.findall(r"\d\. (\w\w>\w+)", output) == [str(move) for move in line if move != DRAW]
    assert read(output).unknown == read(sample(UNKNOWN.name)).unknown


@pytest.mark.parametrize("draws", [0, 2, 9])
def test_a_deal_is_advised_as_its_player_would_see_it(draws):
    game = Game.new(Deal.from_number(7), Rules(draw=3))
    for _ in range(draws):
        game = game.play(DRAW)
    assert advice_on("7" + " draw" * draws, "--draw", 3) == advise(game, compiled=False)


def test_running_out_of_memory_is_one_line(monkeypatch):
    def advise_position(*_):
        raise KernelError("there is no memory for the kernels")

    monkeypatch.setattr("solitaire.advisor.advise_position", advise_position)
    status, output, errors = run_here("advise", "--deal", 3, "--draw", 3)
    assert (status, output) == (1, "")
    assert "could not finish: there is no memory" in errors.splitlines()[-1]


def test_face_down_cards_that_are_given_change_nothing():
    text = write(played(5, 20), "piles")
    blanked = re.sub(r"\(\w\w\)", "??", text)
    assert advice_on(text, "--draw", 3) == advice_on(blanked, "--draw", 3)


@pytest.mark.parametrize(("seed", "draw"), [(1, 1), (2, 3), (3, 3)])
def test_no_unknown_card_is_named_or_played(seed, draw):
    position = played(seed, 12, draw)
    unknown = {card for column in position.tableau for card in column.hidden}
    unknown |= {*random.Random(seed).sample(position.stock, 4), *position.waste[:-1]}
    text = table_with_blanks(position, unknown)
    output = run_here("advise", "--deal", text, "--draw", draw)[1]
    assert [card for card in unknown if card.name in output or f"{card}" in output] == []
    for move in advice_on(text, "--draw", draw).line:
        position = position.play(move)


def test_a_move_that_uncovers_an_unknown_card_is_given_no_reason():
    position, move = next(
        (position, move)
        for position in (played(seed, 12) for seed in range(50))
        for move in position.legal_moves
        if len(position.waste) > 1 and move.card == position.waste[-1]
    )
    assert ": it " in str(explain_with_blanks(position, move, ()))
    assert ":" not in str(explain_with_blanks(position, move, position.waste[:-1]))


@pytest.mark.parametrize(
    ("advice", "is_all_seen", "words"),
    [
        (Advice(0.004, (DRAW,)), False, "under 1%"),
        (Advice(1.0, (DRAW,)), False, "over 99%"),
        (Advice(1.0, (DRAW,)), True, "these moves win"),
        (Advice(0.0, ()), False, "no move that makes progress"),
    ],
)
def test_only_what_is_certain_is_called_so(advice, is_all_seen, words):
    (sentence,) = chance_in_words(advice, True, is_all_seen=is_all_seen)
    assert words in str(sentence)


@pytest.mark.parametrize("passes", [4, 50])
def test_a_chance_under_untried_rules_is_called_rough(passes):
    assert "rough guide" in run_here("advise", UNKNOWN, "--draw", 3, "--passes", passes)[1]


def test_a_won_game_is_told():
    won = " ".join(map(str, [LINES[0].deal, *LINES[0].moves]))
    assert run_here("advise", "--deal", won, "--draw", LINES[0].draw)[1].endswith("already won.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--deal", "1 KS>f"], "is illegal"),
        ([FOLDER / "shootme-board.txt"], "156 digits"),
        ([FOLDER / "kpatience-save.kpat"], "this is draw 1, but --draw is 3"),
    ],
)
def test_what_cannot_be_advised_ends_with_its_cause(arguments, cause):
    status, output, errors = run_here("advise", *arguments, "--draw", 3)
    assert (status, output) == (1, "")
    assert cause in errors.splitlines()[-1]
