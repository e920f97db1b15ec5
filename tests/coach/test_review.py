"""Skill and luck, on games that a casual player really played."""

import json
import random
import re
from dataclasses import replace
from functools import cache, reduce

import pytest

from solitaire import advisor
from solitaire.advisor import playing
from solitaire.advisor.playing import reshuffled
from solitaire.advisor.sight import Sight, sights_along
from solitaire.coach import Coach, Review, blame
from solitaire.coach.chances import chances_along, stretches
from solitaire.engine import DECK, DRAW, Deal, Game, IllegalMoveError, Level, Move, Rules
from tests.coach.support import OutOfReach, Unhurried, assert_adds_up
from tests.yardsticks.players import play_casually

COACH = Coach(Unhurried())
LEVELS = (Level.EASY, Level.HARD, Level.PATIENCE)


@cache
def reviews():
    starts = [Game.new(Deal.from_number(n), level) for level in LEVELS for n in range(1, 9)]
    return [COACH.review(play_casually(game, random.Random(1))) for game in starts]


def mistakes():
    """Each with its game, and what had been seen before it."""
    found = [
        (review.game, sights_along(review.game)[mistake["move"] - 1], mistake)
        for review in reviews()
        for mistake in review.as_data()["mistakes"]
    ]
    assert len(found) >= 5
    return found


def line_of(mistake):
    return tuple(map(Move.parse, mistake["better"]))


def test_there_is_a_chance_for_every_position_and_the_line_sums_it_up():
    for review in reviews():
        data = review.as_data()
        assert len(data["chances"]) == len(data["moves"]) + 1 == len(data["actions"]) + 1
        assert all(0 <= chance <= 1 for chance in data["chances"])
        assert data["chances"][-1] == 1 or not review.game.is_won
        assert review.chance_lost == pytest.approx(sum(m["cost"] for m in data["mistakes"]))
        assert_adds_up(review.game, data)


def test_only_a_move_that_shows_a_card_is_lucky_or_unlucky():
    for review in reviews():
        steps = zip(sights_along(review.game), review.game.moves, strict=False)
        for (sight, move), luck in zip(steps, review.appraisal.luck, strict=True):
            assert sight.shows_card(move) or luck == 0


@pytest.mark.parametrize("move", [Move.parse("AC>f"), DRAW], ids=str)
def test_over_every_card_that_may_show_luck_is_nil(move):
    start = Game.new(Deal.from_number(14), Level.HARD if move.card else Level.EASY)
    real = start.position.tableau[5].hidden[-1] if move.card else start.position.stock[0]
    lucks = []
    for other in Sight.of(start).unseen_cards:
        swaps = {real: other, other: real}
        deal = Deal(tuple(swaps.get(card, card) for card in start.deal.cards))
        sights = sights_along(Game.new(deal, start.rules).play(move))
        chances, unlooked, _ = chances_along(sights, (move,), lambda: True)
        lucks.append(chances[1] - unlooked[0])
    assert min(lucks) < 0 < max(lucks)
    assert sum(lucks) == pytest.approx(0, abs=1e-9)


def test_a_recycle_is_not_called_a_draw():
    game = reduce(Game.play, [DRAW] * 9, Game.new(Deal.from_number(1), Level.HARD))
    assert COACH.review(game).as_data()["actions"][-2:] == [
        "Draw from the stock.",
        "Turn the waste over.",
    ]


def test_a_reason_names_a_card_or_column_and_no_card_that_was_unseen():
    for _, sight, mistake in mistakes():
        words = " ".join([mistake["text"], *mistake["better_texts"]])
        assert any(card.name in mistake["text"] for card in DECK)
        assert not [card for card in sight.unseen_cards if re.search(rf"\b{card.name}", words)]


def test_nobody_is_blamed_for_not_looking_through_the_stock():
    for game, sight, mistake in mistakes():
        assert line_of(mistake)[-1] != DRAW or game.moves[mistake["move"] - 1] == DRAW
        assert line_of(mistake)[0] in sight.position.legal_moves


def test_a_move_of_the_first_pass_is_not_blamed_for_what_waiting_would_have_shown():
    sight = Sight.of(Game.new(Deal.from_number(14)).play(Move.parse("AC>f")))
    six, other_six, three = map(Move.parse, ("6H>t3", "6D>t3", "3S>t4"))
    assert blame.only_put_off(sight, six, (three,))
    assert not blame.only_put_off(sight, six, (other_six,))


def test_cards_never_seen_change_neither_chances_nor_blame():
    """The game is cut at the first new card after a mistake, and the unseen cards change places."""
    for game, _, mistake in mistakes()[:6]:
        parts = stretches(sights_along(game), game.moves)
        moves = game.moves[: next(part.stop for part in parts if mistake["move"] - 1 in part)]
        cut = reduce(Game.play, moves, game.restarted())
        sight = Sight.of(cut)
        swaps = dict(
            zip(sight.unseen_cards, reshuffled(sight, random.Random(2)).unseen_cards, strict=True)
        )
        other = Game.new(Deal(tuple(swaps.get(c, c) for c in game.deal.cards)), game.rules)
        ours, theirs = (COACH.review(g).as_data() for g in (cut, reduce(Game.play, moves, other)))
        assert (ours["chances"], ours["mistakes"]) == (theirs["chances"], theirs["mistakes"])
        assert mistake in ours["mistakes"]


def test_the_advisors_own_game_is_par_and_has_no_mistake():
    for level in LEVELS:
        game = playing.play_out(Game.new(Deal.from_number(3), level), advisor.Effort.DEEP)
        data = COACH.review(game).as_data()
        assert data["par"] == {"won": game.is_won, "moves": game.move_count, "score": game.score()}
        assert data["mistakes"] == []


def test_under_vegas_par_plays_for_the_score():
    start = Game.new(Deal.from_number(3), Rules(draw=3, passes=3, scoring="vegas"))
    game = playing.play_out(start, advisor.Effort.DEEP, goal="score")
    assert game.moves != playing.play_out(start, advisor.Effort.DEEP).moves
    assert COACH.review(start).appraisal.par == (game.is_won, game.move_count, game.score())


def test_a_move_is_not_blamed_unless_playouts_bear_it_out(monkeypatch):
    game = mistakes()[0][0]
    monkeypatch.setattr(blame.playing, "wins_blind", lambda sight: True)
    assert COACH.review(game).appraisal.mistakes == ()


def test_a_move_that_there_was_no_time_to_check_is_not_blamed_and_the_review_says_so():
    game = mistakes()[0][0]
    review = replace(COACH.review(game), appraisal=blame.appraise(game, 0, float))
    assert (review.appraisal.mistakes, review.is_complete) == ((), False)
    assert "no time to check" in review.as_data()["note"]


def test_a_kept_review_reads_the_same_and_an_old_edition_is_dropped():
    for review in reviews():
        kept = json.loads(json.dumps(review.dump()))
        assert Review.load(review.game, kept).as_data() == review.as_data()
    assert Review.load(review.game, kept | {"edition": 0}) is None


def test_any_house_rules_get_a_full_review():
    game = Game.new(Deal.from_number(1), Rules(passes=7)).play(DRAW)
    review = COACH.review(game)
    data = review.as_data()
    assert (len(data["chances"]), data["outcome"], review.is_complete) == (2, "left_winnable", True)
    assert_adds_up(game, data)


def test_a_win_is_pending_while_the_advisor_is_out_of_reach():
    won = next(review.game for review in reviews() if review.game.is_won)
    review = Coach(OutOfReach()).review(won)
    assert (review.as_data()["pending"], review.is_complete) == (True, False)


def test_a_puzzle_refuses_the_move_played_and_takes_the_better_line():
    for game, _, mistake in mistakes():
        number, line = mistake["move"], line_of(mistake)
        assert COACH.judge(game, number, [game.moves[number - 1]]).mark == "worse"
        for length in range(1, len(line) + 1):
            judged = COACH.judge(game, number, line[:length])
            if judged.mark != "go_on":
                break
            assert line[length] in judged.moves
        assert judged.mark == "good"


@pytest.mark.parametrize(
    ("number", "tried", "words"),
    [
        (0, [DRAW], "no such move"),
        (2, [DRAW], "no such move"),
        (1, [], "from 1 to 100"),
        (1, [DRAW, DRAW], "shows a new card"),
        (1, [Move.parse("KS>f")], "not face up"),
    ],
)
def test_a_bad_try_is_refused(number, tried, words):
    with pytest.raises(IllegalMoveError, match=words):
        COACH.judge(Game.new(Deal.from_number(1)).play(DRAW), number, tried)


def test_par_under_vegas_is_a_score():
    game = Game.new(Deal.from_number(6), Rules(draw=3, passes=3, scoring="vegas"))
    data = Coach(Unhurried()).review(game).as_data()
    said = data["par_text"].removeprefix("Par: with no peeking, the advisor scores ").rstrip(".")
    assert int(said.replace("−", "-")) == data["par"]["score"]
