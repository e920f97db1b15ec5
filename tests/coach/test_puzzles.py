"""Making puzzles, and marking tries at them."""

import json
import pickle
import re
from functools import cache, reduce
from random import Random

import pytest

from solitaire import formats
from solitaire.advisor import advising
from solitaire.advisor.playing import playouts, reshuffled
from solitaire.advisor.sight import Sight, sights_along
from solitaire.coach import Coach, UnavailableError
from solitaire.coach.careless import careless_moves
from solitaire.coach.puzzles import THEMES_AT, Puzzle, starter_stock
from solitaire.coach.puzzles.__main__ import fill
from solitaire.coach.puzzles.making import Making, work_on
from solitaire.coach.puzzles.marking import MOST_MOVES, bar_for, chance_of
from solitaire.coach.puzzles.puzzle import table_of
from solitaire.coach.puzzles.standard import candidate_at
from solitaire.coach.themes import Theme
from solitaire.coach.tries import Mark
from solitaire.engine import DRAW, Deal, Game, IllegalMoveError, Move, Rules
from solitaire.engine.wording import card_name
from tests.coach.support import OutOfReach, Unhurried

COACH = Coach(Unhurried())
at_both_draws = pytest.mark.parametrize("draw", [1, 3])
STORED = {
    "format": 1,
    "table": "Foundations: AC\nStock: ?? ??\nWaste: 9D\n1: KD\n2: ?? QH\n3:\n4:\n5:\n6:\n7:",
    "draw": 3,
    "theme": "took_place",
    "natural": "draw",
    "answer": "draw QH>t1",
    "chances": [0.25, 0.5],
    "rating": 1500,
}


@cache
def made(draw):
    making = Making(draw, Random(2), THEMES_AT[draw])
    while not making.made:
        making.step()
    return making.made[0]


def confirmed(sight, move):
    candidate = candidate_at(sight, move, frozenset(Theme))
    while candidate.verdict is None:
        candidate.play()
    return candidate.puzzle, candidate.verdict, candidate.duel.lead


@cache
def own_mistake():
    for number in range(100):
        start = Game.new(Deal.from_number(number), "hard")
        game = reduce(Game.play, careless_moves(start.position, Random(1))[:60], start)
        for move, (sight, played) in enumerate(
            zip(sights_along(game), game.moves, strict=False), 1
        ):
            is_costly = advising.chance(sight) - advising.chance_after(sight, played) > 0.25
            if is_costly and (puzzle := COACH.own_puzzle(game, move)):
                return game, move, puzzle
    raise AssertionError("The careless player made no such mistake.")


@at_both_draws
def test_fresh_playouts_agree_with_a_new_puzzle(draw):
    puzzle = made(draw)
    best, own = (playouts(puzzle.sight, line, 150, 7) for line in (puzzle.answer, puzzle.natural))
    assert best - own >= 0.1
    assert puzzle.rules == Rules(draw=draw)


@at_both_draws
def test_shuffling_the_unseen_cards_changes_no_puzzle_and_no_mark(draw):
    puzzle = made(draw)
    sights = [reshuffled(puzzle.sight, Random(seed)) for seed in (1, 2)]
    assert sights[0] != sights[1]
    one, other = (confirmed(sight, puzzle.natural[0]) for sight in sights)
    assert one == other
    assert one[:2] == (puzzle, True)
    for move in puzzle.sight.position.legal_moves:
        marks = {COACH.mark_puzzle(each, [move]) for each in (one[0], other[0])}
        assert len(marks) == 1
        assert chance_of(sights[0], (move,)) == chance_of(sights[1], (move,))


def test_slices_resume_in_another_process_and_make_the_same_puzzle():
    making, slices = Making(3, Random(2), THEMES_AT[3]), 0
    runner = Unhurried(tick=0.001)
    while not making.made:
        copy, slices = pickle.loads(pickle.dumps(making)), slices + 1
        making = runner.run(lambda clock, copy=copy: work_on(copy, 0.02, clock))
    assert slices > 2
    assert making.made == [made(3)]


def test_the_coach_goes_on_from_where_it_stopped_and_keeps_to_the_theme(monkeypatch):
    monkeypatch.setattr("solitaire.coach.puzzles.workshop.Random", lambda: Random(1))
    runner = Unhurried(tick=0.005)
    coach = Coach(runner)
    assert coach.make_puzzle(1, Theme.WRONG_COLUMN) is None
    assert runner.calls == 2
    puzzles = (coach.make_puzzle(1, Theme.WRONG_COLUMN) for _ in range(1000))
    assert next(filter(None, puzzles)).theme is Theme.WRONG_COLUMN


def test_no_effort_goes_on_a_theme_that_the_draw_lacks_and_a_busy_coach_has_none():
    runner = Unhurried()
    assert (Coach(runner).make_puzzle(1, Theme.SPOILT_PASS), runner.calls) == (None, 0)
    assert Coach(OutOfReach()).make_puzzle(3) is None


def test_spares_are_made_only_at_a_draw_that_was_asked_for(monkeypatch):
    monkeypatch.setattr("solitaire.coach.spares.Spares.most_wanted", lambda self: None)
    monkeypatch.setattr("solitaire.coach.puzzles.workshop.SPARE_PUZZLES", 1)
    monkeypatch.setattr("solitaire.coach.puzzles.workshop.Random", lambda: Random(2))
    coach = Coach(Unhurried())
    assert not coach.restock()
    assert coach.spare_puzzle(3) is None
    while coach.restock():
        pass
    assert [coach.spare_puzzle(3), coach.spare_puzzle(3)] == [made(3), None]


def test_a_player_s_mistake_is_set_at_the_table_that_they_saw():
    game, move, puzzle = own_mistake()
    assert puzzle.table == table_of(sights_along(game)[move - 1])
    assert (puzzle.natural, puzzle.rules) == (game.moves[move - 1 : move], Rules(draw=3))
    with pytest.raises(UnavailableError):
        Coach(OutOfReach()).own_puzzle(game, move)


def test_a_mistake_under_a_pass_limit_makes_no_puzzle():
    game, move, _ = own_mistake()
    limited = reduce(Game.play, game.moves[:move], Game.new(game.deal, Rules(draw=3, passes=9)))
    assert COACH.own_puzzle(limited, move) is None


def test_a_stored_puzzle_opens_with_its_key():
    puzzle = Puzzle.load(STORED)
    assert (puzzle.dump(), puzzle.key) == (STORED, "eaab0a313c4a")
    with pytest.raises(ValueError, match="needs a later version"):
        Puzzle.load(STORED | {"format": 2})


@at_both_draws
def test_the_starter_stock_has_every_theme_and_many_ratings(draw):
    stock = starter_stock(draw)
    assert len({puzzle.key for puzzle in stock}) == len(stock) == 150
    assert {puzzle.theme for puzzle in stock} == THEMES_AT[draw]
    assert {puzzle.rating // 200 for puzzle in stock} >= {5, 6, 7, 8}
    assert sum(set(puzzle.answer) == {DRAW} for puzzle in stock) < 15


@at_both_draws
def test_every_starter_can_be_solved_and_names_no_unseen_card(draw):
    for puzzle in starter_stock(draw):
        sight, answer = puzzle.sight, puzzle.answer
        assert len(answer) <= 12
        assert puzzle.answer_chance - puzzle.natural_chance >= 0.1
        marks = [COACH.mark_puzzle(puzzle, answer[: n + 1]) for n in range(len(answer))]
        assert [each.mark for each in marks] == [Mark.GO_ON] * (len(answer) - 1) + [Mark.GOOD]
        failures = COACH.mark_puzzle(puzzle, puzzle.natural), COACH.mark_puzzle(puzzle, [])
        assert {each.mark for each in failures} == {Mark.WORSE}
        assert str(marks[-1].text).endswith(str(failures[1].text))
        words = set(re.findall(r"\w+", json.dumps(puzzle.dump()).replace("\\n", " ")))
        assert words.isdisjoint(map(str, sight.unseen_cards))
        assert not any(str(card_name(card)) in str(marks[-1].text) for card in sight.unseen_cards)


@at_both_draws
def test_a_table_reads_as_the_piles_form(draw):
    for puzzle in starter_stock(draw):
        reading, position = formats.read(puzzle.table), puzzle.sight.position
        assert reading.unknown == set(puzzle.sight.unseen_cards)
        assert table_of(Sight(reading.start, puzzle.sight.unseen)) == puzzle.table
        assert reading.start.foundations == position.foundations


def test_another_line_is_good_if_it_is_about_as_good():
    marks = {
        (chance_of(p.sight, line) >= p.answer_chance - 0.03, COACH.mark_puzzle(p, line).mark)
        for p in starter_stock(3)[:20]
        for _, line in advising.options_for(p.sight)
        if line != p.answer
        and 0 < len(line) <= MOST_MOVES
        and not 0.03 < p.answer_chance - chance_of(p.sight, line) < 0.15
    }
    assert marks == {(True, Mark.GOOD), (False, Mark.WORSE)}


def test_playouts_can_save_a_line_that_the_advisor_underrates():
    near_misses = (
        (p, line)
        for p in starter_stock(3)
        for _, line in advising.options_for(p.sight)
        if 0 < len(line) <= MOST_MOVES
        and 0 < bar_for(p.answer_chance, p.natural_chance) - chance_of(p.sight, line) < 0.05
    )
    puzzle, line = next(each for each in near_misses if COACH.mark_puzzle(*each).mark is Mark.GOOD)
    assert COACH.mark_puzzle(puzzle, line) == COACH.mark_puzzle(puzzle, line)


def test_going_round_the_stock_neither_solves_a_puzzle_nor_goes_on_for_ever():
    puzzle = next(p for p in starter_stock(1) if not p.sight.unseen and p.sight.position.stock)
    marks = [COACH.mark_puzzle(puzzle, [DRAW] * (n + 1)).mark for n in range(MOST_MOVES)]
    assert marks == [Mark.GO_ON] * (MOST_MOVES - 1) + [Mark.WORSE]
    with pytest.raises(IllegalMoveError, match="from 1 to 40 moves"):
        COACH.mark_puzzle(puzzle, [DRAW] * (MOST_MOVES + 1))


def test_a_try_is_refused_past_a_new_card_or_with_an_illegal_move():
    puzzle = made(1)
    with pytest.raises(IllegalMoveError, match="ends at the first move"):
        COACH.mark_puzzle(puzzle, [*puzzle.answer, DRAW])
    with pytest.raises(IllegalMoveError):
        COACH.mark_puzzle(puzzle, [Move(puzzle.sight.unseen_cards[0], 0)])


def test_the_stock_s_command_goes_on_from_where_it_stopped(tmp_path):
    fill(tmp_path, 1, 2, seed=1)
    path = tmp_path / "draw1.jsonl"
    whole = path.read_text()
    path.write_text(whole.splitlines(keepends=True)[0])
    fill(tmp_path, 1, 2, seed=1)
    assert path.read_text() == whole
    assert whole.count("\n") == 2
