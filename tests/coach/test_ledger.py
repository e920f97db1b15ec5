"""A review's sums, its habits, and reviews that once did not add up."""

import random
import re
from functools import reduce

import pytest

from solitaire import advisor
from solitaire.advisor import advising, playing
from solitaire.advisor.sight import Sight, sights_along
from solitaire.coach import Coach
from solitaire.coach.chances import Estimates, chance_unlooked, chances_along, evened
from solitaire.coach.ledger import LEAST_COST, Ledger, estimate
from solitaire.coach.themes import theme_of
from solitaire.engine import DECK, DRAW, Deal, Game, Level, Move
from tests.coach.support import Unhurried, assert_adds_up
from tests.yardsticks.players import play_casually

COACH = Coach(Unhurried())
WON_AGAINST_THE_CARDS = """108
AH>t6 AS>t5 AS>f 9H>t3 AH>f 2S>t4 2S>f draw draw draw draw draw draw draw 2H>f 3H>f 6C>t4 draw
draw draw draw draw draw draw draw draw draw KS>t1 draw draw draw 5D>t4 8S>t3 3S>t2 3S>f QD>t1
7H>t3 2D>t4 draw 4C>t3 3C>t2 3D>t3 2C>t3 9C>t5 KD>t4 6H>t6 draw JC>t7 TH>t7 draw draw draw draw
draw draw QS>t4 draw draw draw draw draw draw JD>t4 TS>t4 4D>t3 AD>t4 5S>t6 7S>t3 8H>t7 AD>f
2D>f 4H>f 5H>f draw draw draw draw draw KC>t3 QH>t3 8C>t5 7D>t5 AC>f 2C>f 3C>f 3D>f 4C>f 5C>f
7C>t7 6D>t7 4D>f KH>t2 QC>t2 JH>t2 6S>t5 draw JS>t1 TC>t2 draw 9D>t2 5D>f 6C>f 6D>f 7C>f draw
draw draw draw draw draw"""
LOST_WITH_THE_CARDS = """295
AH>f AS>f TH>t1 3S>t2 4S>t6 2S>f 3S>f 9C>t1 8D>t1 4D>t4 KD>t2 3C>t4 5C>t5 draw draw 3H>t6 JH>t4
4C>t3 3H>t3 draw AC>f draw draw 2H>f 3H>f QC>t2 draw draw draw KS>t4 draw draw draw 2C>f 3H>t3
3H>f draw TC>t2 draw QD>t4 7H>t7 4S>f 9H>t2 8C>t2 draw 3D>t3 JS>t4 KC>t1 QH>t1 draw JC>t1 7C>t4
6H>t4 draw draw 6C>t2 5D>t2 2C>t3 2C>f 4H>f draw 9H>t7 9D>t2 draw draw draw draw 5S>f 6S>f draw
8S>t2 3C>f 4C>t7 5H>f"""
THROWN_AWAY = """0poe9f502u8vdtmp0jdz96u1h7fz10yt44m108x281tta6
AD>f 3S>t5 7C>t4 6D>t4 draw draw AS>f KD>t2 QS>t2 4D>t3 JC>t5 5S>t4 9H>t6 2S>f TD>t5 8C>t6 3H>t7
3S>f draw 2D>f draw draw KC>t3 QH>t3 9C>t3 4C>t5 8H>t3 7H>t6 2C>t5 TH>t7 draw 3C>t3 draw draw
draw draw JH>t2 TC>t2 AC>f 2C>f JS>t6 2H>t3 6C>t2 5H>t2 9S>t6"""


def played(record):
    name, *moves = record.split()
    deal = Deal.from_number(int(name)) if name.isdigit() else Deal.from_code(name)
    return reduce(Game.play, moves, Game.new(deal, Level.HARD))


@pytest.mark.parametrize(
    "record", [WON_AGAINST_THE_CARDS, LOST_WITH_THE_CARDS, THROWN_AWAY], ids=lambda r: r[:3]
)
def test_a_game_is_accounted_for_and_no_mistake_is_called_bad_luck(record):
    game = played(record)
    data = COACH.review(game).as_data()
    assert_adds_up(game, data)
    blamed = [mistake["move"] for mistake in data["mistakes"]]
    assert not (data["fatal"] in blamed and "bad luck" in data["summary"])
    assert not [turn for turn in data["turns"] if turn["move"] in blamed and turn["luck"] < 0]


def test_a_fall_on_the_advisors_own_move_belongs_to_the_move_that_led_there():
    appraisal = COACH.review(played(LOST_WITH_THE_CARDS)).appraisal
    assert appraisal.cost(68) > 0.7
    assert appraisal.cost(69) == 0
    assert appraisal.ledger.slips < 0.1


def test_only_a_certainty_reads_as_one():
    assert list(map(estimate, (0, 0.001, 0.625, 0.996, 1))) == [0, 1, 63, 99, 100]


def test_a_win_thrown_away_in_plain_sight_is_a_mistake():
    review = COACH.review(played(THROWN_AWAY))
    data = review.as_data()
    assert data["fatal"] == data["mistakes"][-1]["move"] == 45
    assert review.appraisal.cost(45) >= LEAST_COST
    assert "spoke against that move" in data["summary"]


def test_the_sentence_rounds_its_figures_so_that_they_add_up():
    assert str(Ledger(0.644, -0.336, 0.204, 0.104, 0.0).sentence) == (
        "Your chance went 64% → 0%: the cards took 34%, mistakes cost 20% and small slips cost 10%."
    )
    assert "the cards added 27%" in str(Ledger(0.744, 0.264, 0.0, 0.008, 1.0).sentence)


def test_a_surplus_comes_off_the_smallest_falls_but_not_a_mistake_or_the_start():
    parts = [range(1), range(1, 3), range(3, 4), range(4, 5)]
    chances, unlooked = [0.9, 0.8, 0.7, 0.5, 0.4, 0.0], [0.89, 0.7, 0.6, 0.48, 0.3]
    even = evened(Estimates(chances, unlooked, 0.15), parts, spared=[4])
    assert even.chances == pytest.approx([0.9, 0.67, 0.67, 0.48, 0.4, 0.0])
    assert even.unlooked == pytest.approx([0.89, 0.67, 0.6, 0.48, 0.3])
    assert even.surplus == pytest.approx(0)
    assert evened(Estimates(chances, unlooked, 0.5), parts, [4]).surplus == pytest.approx(0.28)
    assert evened(Estimates(chances, unlooked, -0.1), parts, []) == (chances, unlooked, -0.1)


def test_once_the_surplus_is_taken_off_luck_is_just_what_the_cards_brought():
    game = played(LOST_WITH_THE_CARDS)
    sights, moves = sights_along(game), game.moves
    brought = sum(
        advising.chance(after, advisor.Effort.WIDE) - chance_unlooked(before, move)
        for before, after, move in zip(sights, sights[1:], moves, strict=False)
        if before.shows_card(move)
    )
    assert chances_along(sights, moves, lambda: True).surplus > 0.02
    assert COACH.review(game).appraisal.ledger.luck == pytest.approx(brought, abs=0.005)


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD, Level.PATIENCE])
def test_the_advisors_own_play_costs_next_to_nothing(level):
    game = playing.play_out(Game.new(Deal.from_number(5), level), advisor.Effort.DEEP)
    data = COACH.review(game).as_data()
    assert_adds_up(game, data)
    assert data["ledger"]["slips"] < 0.05
    assert data["accuracy"] > 90


def test_habits_group_costly_moves_and_the_costliest_is_first():
    found = set()
    for number in range(1, 7):
        game = play_casually(Game.new(Deal.from_number(number), Level.HARD), random.Random(1))
        review = COACH.review(game)
        habits = review.as_data()["habits"]
        costs = [habit["cost"] for habit in habits]
        assert costs == sorted(costs, reverse=True)
        for habit in habits:
            assert habit["cost"] == pytest.approx(sum(map(review.appraisal.cost, habit["moves"])))
            assert int(re.search(r"(\d+)%", habit["text"])[1]) == int(100 * habit["cost"] + 0.5)
            found.add(habit["habit"])
    assert "spoilt_pass" in found


@pytest.mark.parametrize(
    ("move", "better", "habit"),
    [
        ("draw", "6H>t3", "drew_past"),
        ("6H>t3", "6D>t3", "emptied_column"),
        ("6D>t3", "3S>t4", "wrong_column"),
        ("6H>t3", "draw", "emptied_column"),
        ("3S>t4", "draw", None),
    ],
)
def test_a_habit_is_told_from_the_better_line(move, better, habit):
    game = Game.new(Deal.from_number(14)).play("AC>f")
    assert theme_of(Sight.of(game), (Move.parse(move),), (Move.parse(better),)) == habit


def test_a_winning_line_that_begins_with_a_draw_says_which_card_it_is_after():
    games = (Game.new(Deal.from_number(number), Level.HARD) for number in range(1, 40))
    reviews = (COACH.review(play_casually(game, random.Random(1))) for game in games)
    text = next(r for r in reviews if r.hindsight.better == DRAW).as_data()["better_text"]
    assert text.startswith("Draw for the")
    assert any(card.name in text for card in DECK)
