import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire.engine import (
    Deal,
    Game,
    IllegalMoveError,
    Level,
    NotationError,
    Position,
    Rules,
    Scoring,
)
from tests.engine.plain_klondike import Table
from tests.support import LINES, random_play, table

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
seeds = st.integers(0, 10**9)
any_rules = st.builds(
    Rules,
    draw=st.sampled_from((1, 3)),
    passes=st.none() | st.integers(1, 9),
    undos=st.none() | st.integers(0, 99),
    hints=st.booleans(),
    scoring=st.sampled_from(Scoring),
)


def plain(game):
    return Table(map(str, game.deal.cards), game.rules.as_dict())


def assert_alike(game, reference, seconds):
    assert set(map(str, game.legal_moves)) == reference.moves()
    assert game.score(seconds) == sum(game.breakdown(seconds)) == reference.score(seconds)


@seeded
@given(seeds, any_rules)
def test_random_play_under_any_rules_agrees_with_a_plain_reference(seed, rules):
    rng = random.Random(seed)
    game = Game.new(Deal.from_number(seed), rules)
    tables, undos = [plain(game)], 0
    for _ in range(120):
        assert game.can_undo == (len(tables) > 1 and undos != rules.undos)
        if game.can_undo and rng.random() < 0.1:
            game, undos = game.undo(), undos + 1
            tables.pop()
        elif game.legal_moves:
            move = rng.choice(game.legal_moves)
            game = game.play(move)
            tables.append(tables[-1].after(str(move)))
        assert_alike(game, tables[-1], rng.choice((0, 9, 10, 95, 4000)))
    assert Game.load(game.deal, game.level, game.dump()) == game


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("line", [LINES[0], LINES[-1]], ids=["first", "last"])
def test_a_win_scores_as_the_reference_does(line, scoring):
    game = Game.new(line.deal, Rules(draw=line.draw, scoring=scoring))
    reference = plain(game)
    for move in line.moves:
        game, reference = game.play(move), reference.after(str(move))
    assert game.is_won
    for seconds in (0, 30, 31, 200, 100_000):
        assert_alike(game, reference, seconds)
    assert scoring != "vegas" or game.score(500) == 208


@pytest.mark.parametrize("level", Level)
def test_a_levels_rules_are_that_level(level):
    assert Game.new(None, Rules(**level.rules.as_dict())).level is level


def test_any_other_rules_are_custom_and_still_answer_as_a_level():
    level = pickle.loads(pickle.dumps(Game.new(None, Rules(draw=3, passes=2)).level))
    assert (level, level.draw, level.passes, level.hints) == ("custom", 3, 2, True)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("draw", value) for value in (2, True, 3.0, "3", None)],
        *[("passes", value) for value in (0, 10, True, [])],
        *[("undos", value) for value in (-1, 100, False)],
        *[("hints", value) for value in (1, None, "true")],
        *[("scoring", value) for value in ("golf", None, [])],
        ("drawn", 3),
    ],
)
def test_a_bad_rule_is_named(field, value):
    with pytest.raises(NotationError, match=f"^(bad|there is no rule called) '?{field}"):
        Rules.from_dict({field: value})


@seeded
@given(seeds, any_rules)
def test_a_game_can_start_from_any_table(seed, rules):
    rng = random.Random(seed)
    dealt = Game.new(Deal.from_number(seed), rules)
    assert Game.at(dealt.position, rules) == dealt
    *_, middle = random_play(dealt, rng, 40)
    assert middle.restarted() == dealt
    first = Game.at(middle.position, rules)
    *_, last = random_play(first, rng, 40)
    assert Game.load(last.deal, rules, last.dump()).restarted() == first


def test_a_table_that_lacks_cards_is_no_game():
    with pytest.raises(NotationError, match="52 cards"):
        Game.at(table("KS"))


def test_collecting_sends_the_safe_cards_home_for_one_undo():
    start = Game.at(table("KS QH", "KH QS", "KD QC", "KC", waste="QD", home="JC JD JH JS"))
    assert start.collect().is_won
    start = Game.new(Deal.from_number(3), "medium").play("draw")
    collected = start.collect()
    assert (collected.move_count > 1, collected.safe_moves) == (True, ())
    assert (collected.undo().position, collected.undo().undos) == (start.position, 1)
    with pytest.raises(IllegalMoveError, match="No card is safe"):
        collected.collect()


@pytest.mark.parametrize(
    ("rules", "cost"),
    [
        (Rules(), (1, 100)),
        (Rules(scoring="vegas", passes=2), (1, 0)),
        (Rules(scoring="standard"), (1, 100)),
        (Rules(passes=1), None),
    ],
)
def test_a_finish_that_needs_a_recycle_names_its_cost(rules, cost):
    game = Game.at(table(waste="TS JS QS", stock="KS", home="KC KD KH 9S"), rules)
    assert (game.view().can_finish, game.finish_cost) == (False, cost)
    if cost:
        assert game.finish_with_recycles().breakdown().recycles == -cost[1]
    else:
        with pytest.raises(IllegalMoveError, match="plain way"):
            game.finish_with_recycles()


def test_at_draw_one_every_open_table_can_be_finished():
    for line in [line for line in LINES if line.draw == 1][:20]:
        position = Position.start(line.deal)
        for move in line.moves:
            if any(column.hidden for column in position.tableau):
                position = position.play(move)
        assert Game.at(position).finish_with_recycles().is_won
