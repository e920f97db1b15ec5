"""Each lesson's tables show its point, and what it says is true."""

import re
from pathlib import Path
from random import Random

import pytest

from solitaire.advisor.playing import reshuffled
from solitaire.coach import Coach, InProcess
from solitaire.coach.duels import Duel
from solitaire.coach.lessons import LESSONS, tables_of
from solitaire.coach.puzzles.marking import chance_of
from solitaire.coach.themes import HABITS, Theme, reason, theme_of
from solitaire.engine.cards import card_name

COACH = Coach(InProcess())
each_table = pytest.mark.parametrize(
    "puzzle",
    [
        pytest.param(puzzle, id=f"{theme}-{index}")
        for theme in Theme
        for index, puzzle in enumerate(tables_of(theme))
    ],
)


def test_every_habit_has_a_lesson_of_three_tables_at_one_draw():
    assert list(LESSONS) == list(HABITS) == list(Theme)
    for theme in Theme:
        assert len({puzzle.key for puzzle in tables_of(theme)}) == 3
        assert len({puzzle.rules for puzzle in tables_of(theme)}) == 1


@each_table
def test_the_answer_is_good_the_natural_move_worse_and_the_theme_right(puzzle):
    assert COACH.mark_puzzle(puzzle, puzzle.answer).mark == "good"
    assert COACH.mark_puzzle(puzzle, puzzle.natural).mark == "worse"
    assert theme_of(puzzle.sight, puzzle.natural, puzzle.answer) is puzzle.theme
    # Marking takes the stored chances on trust.
    for line, stored in (
        (puzzle.answer, puzzle.answer_chance),
        (puzzle.natural, puzzle.natural_chance),
    ):
        assert chance_of(puzzle.sight, line) == pytest.approx(stored, abs=0.02)


@each_table
def test_playouts_bear_the_answer_out(puzzle):
    duel = Duel(puzzle.sight, puzzle.answer, puzzle.natural, Random(1))
    for _ in range(200):
        duel.play()
    assert duel.lead - 2 * duel.error >= 0.1 * duel.count


@each_table
def test_a_reason_names_a_card_of_the_answer_and_owes_nothing_to_unseen_ones(puzzle):
    rest = puzzle.natural, puzzle.answer, puzzle.theme
    text = str(reason(puzzle.sight, *rest))
    assert str(card_name(puzzle.answer[-1].card)) in text
    assert not [card for card in puzzle.sight.unseen_cards if str(card_name(card)) in text]
    assert str(reason(reshuffled(puzzle.sight, Random(1)), *rest)) == text


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        ("took_place", "Moving the jack of clubs instead takes the place that the jack of spades"),
        ("wrong_column", "The ten of spades lies on fewer face-down cards."),
        ("emptied_column", "no king is waiting for one."),
        ("home_too_soon", "Sending the four of hearts home instead covers the three of hearts"),
        ("waste_too_soon", "five of diamonds open, and the four of spades could use that place."),
        ("drew_past", "One more draw puts the queen of hearts out of reach."),
        ("spoilt_pass", "four of clubs from the waste now puts the queen of diamonds out of reach"),
    ],
)
def test_a_reason_says_what_the_natural_move_gives_up(theme, words):
    puzzle = tables_of(Theme(theme))[0]
    assert words in str(reason(puzzle.sight, puzzle.natural, puzzle.answer, puzzle.theme))


@pytest.mark.parametrize("theme", Theme)
def test_a_lesson_states_what_was_measured_and_is_worth_something(theme):
    figures = (Path(__file__).parents[2] / "docs" / "figures.md").read_text("utf-8")
    row = next(line for line in figures.splitlines() if line.startswith(f"| `{theme}`"))
    found = re.findall(r"(\S+) ± (\S+)", row.replace("\N{MINUS SIGN}", "-"))
    costs = [(float(mean), float(error)) for mean, error in found]
    assert LESSONS[theme].games_lost == pytest.approx([mean for mean, _ in costs], abs=0.5)
    assert any(mean > error for mean, error in costs)
