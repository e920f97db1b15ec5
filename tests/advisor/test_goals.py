import random
from functools import reduce
from statistics import fmean

import pytest

from solitaire.advisor import Effort, advise, options
from solitaire.advisor.advising import advice_for
from solitaire.advisor.kernels.net import CERTAIN
from solitaire.advisor.nets import corrected
from solitaire.advisor.playing import play_out, reshuffled
from solitaire.advisor.sight import Sight
from solitaire.engine import DRAW, Deal, Game, Rules
from tests.support import table

SCORED = [
    Rules(1),
    Rules(3),
    Rules(3, scoring="standard"),
    Rules(3, 3, scoring="vegas"),
    Rules(1, 1, scoring="vegas"),
]


def named(rules):
    return f"{rules.draw}/{rules.passes}/{rules.scoring}"


def dealt(number, rules):
    return Game.new(Deal.from_number(number), rules)


def along(game, goal):
    """Each game at which the advisor is asked, with its advice and where that leads."""
    while (advice := advise(game, Effort.NARROW, goal=goal)).line:
        after = reduce(Game.play, advice.line, game)
        yield game, advice, after
        game = after


def drawn_out(position, rules):
    return reduce(Game.play, [DRAW] * len(position.stock), Game.at(position, rules))


def recycles(game):
    return game.breakdown().recycles // -100


@pytest.mark.parametrize("rules", SCORED, ids=named)
def test_play_for_the_score_is_blind_and_shows_a_card_only_at_a_lines_end(rules):
    rng, changed = random.Random(1), 0
    for number in range(4):
        for game, advice, _ in along(dealt(number, rules), "score"):
            sight = Sight.of(game, "score")
            other = reshuffled(sight, rng)
            changed += other != sight
            assert advice_for(other, Effort.NARROW) == advice
            assert reduce(Sight.play, advice.line[:-1], sight).unseen_cards == sight.unseen_cards
    assert changed > 30


@pytest.mark.parametrize(
    ("scoring", "goal", "wins"),
    [
        ("classic", "win", True),
        ("classic", "score", False),
        ("vegas", "score", True),
        ("none", "score", True),
    ],
)
def test_a_win_that_costs_more_than_it_earns_is_given_up_only_for_the_score(scoring, goal, wins):
    game = drawn_out(table(stock="8C TC QC KC JC 9C", home="7C KD KH KS"), Rules(scoring=scoring))
    assert advise(game, goal=goal).chance == wins
    assert play_out(game, goal=goal).is_won == wins


def test_a_card_goes_home_by_a_column_only_where_that_scores():
    game = drawn_out(table(stock="KC", home="QC KD KH KS"), Rules())
    assert play_out(game, goal="score").score() - game.score() == 15
    assert play_out(game).score() - game.score() == 10


@pytest.mark.parametrize("goal", ["win", "score"])
@pytest.mark.parametrize("rules", [Rules(1), Rules(3), Rules(3, 3, scoring="vegas")], ids=named)
def test_at_a_chance_of_0_every_line_earns_more_than_it_costs(rules, goal):
    gains = [
        after.score() - game.score()
        for number in range(60)
        for game, advice, after in along(dealt(number, rules), goal)
        if not advice.chance
    ]
    assert min(gains) > 0


def test_a_lost_game_recycles_for_cards_under_vegas_that_are_not_worth_it_under_classic():
    more = 0
    for number in range(40):
        game = play_out(dealt(number, Rules(3)))
        vegas = reduce(Game.play, game.moves, dealt(number, Rules(3, scoring="vegas")))
        more += play_out(vegas, goal="score").score() > vegas.score()
    assert more > 3


def test_free_recycles_are_counted_off():
    game = dealt(1, Rules(3, scoring="standard"))
    sight = Sight.of(game)
    for _ in range(45):
        game, sight = game.play(DRAW), sight.play(DRAW)
        assert sight == Sight.of(game)
        assert (sight.rates.free_recycles == 0) == (game.recycle_cost > 0)


@pytest.mark.parametrize(("level", "most"), [("easy", 4.2), ("hard", 8.5)])
def test_a_win_takes_few_recycles(level, most):
    games = [play_out(dealt(number, level)) for number in range(100)]
    assert fmean(recycles(game) for game in games if game.is_won) < most


@pytest.mark.parametrize(("level", "least"), [("easy", 340), ("hard", 150)])
def test_play_for_the_score_beats_giving_up_at_once(level, least):
    assert fmean(play_out(dealt(n, level), goal="score").score() for n in range(100)) > least


@pytest.mark.parametrize("goal", ["win", "score"])
def test_options_begin_with_the_advice_and_each_shows_another_card(goal):
    choices = 0
    for game, _, _ in along(dealt(3, "hard"), goal):
        found, sight = options(game, goal=goal), Sight.of(game)
        assert found[0] == advise(game, goal=goal)
        ends = {frozenset(reduce(Sight.play, each.line, sight).unseen_cards) for each in found}
        assert len(ends) == len(found)
        choices += len(found) > 1
    assert choices > 2


def test_an_unknown_goal_is_refused():
    with pytest.raises(ValueError, match='"win" or "score", not \'moves\''):
        advise(dealt(1, "easy"), goal="moves")


@pytest.mark.parametrize("rules", [Rules(3), Rules(3, 3), Rules(1, 3)], ids=named)
def test_the_correction_keeps_the_order_of_chances_and_what_is_certain(rules):
    raw = [0, 2, *range(1024, CERTAIN, 1024), CERTAIN - 2, CERTAIN]
    sight = Sight.of(dealt(1, rules))
    chances = [corrected(chance, sight) for chance in raw]
    assert chances == sorted(set(chances)) != raw
    assert (chances[0], chances[-1]) == (0, CERTAIN)
