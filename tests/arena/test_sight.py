import pickle
import random

import pytest

from solitaire.advisor import sight as advisors
from solitaire.advisor.playing import reshuffled
from solitaire.arena.dealer import Dealer
from solitaire.engine import DRAW, Deal, Game, IllegalMoveError, Move, Rules, Scoring, suggest
from solitaire.formats.blanks import table_with_blanks
from tests.games import won_game

RULES = [
    Rules(draw, passes, scoring=scoring)
    for draw in (1, 3)
    for passes in (None, 3)
    for scoring in Scoring
]


def wander(number, rules, moves=150):
    """A game and its sight after each move, some of them sensible and some not."""
    rng, game = random.Random(number), Game.new(Deal.from_number(number), rules)
    dealer = Dealer(game.deal, rules)
    yield game, dealer.sight
    while game.legal_moves and game.move_count < moves:
        move = (rng.random() < 0.5 and suggest(game)) or rng.choice(game.legal_moves)
        game = game.play(move)
        yield game, dealer.play(move)


@pytest.mark.parametrize("rules", RULES)
def test_a_sight_agrees_with_the_engine(rules):
    for game, sight in wander(RULES.index(rules), rules, moves=300):
        view, stock = game.view(), game.position.stock
        assert (sight.tableau, sight.waste) == (view.tableau, view.waste)
        assert (sight.foundations, sight.legal_moves) == (view.foundations, view.moves)
        assert (sight.rules, sight.recycles_left) == (rules, view.recycles_left)
        assert (sight.score, sight.is_won) == (game.score(), game.is_won)
        assert sight.stock == (stock if game.has_seen_stock else (None,) * len(stock))
    assert (sight.moves, sight.recycles) == (game.moves, game._history.recycles)


def test_a_won_game_has_no_legal_move():
    game = won_game()
    dealer = Dealer(game.deal, game.rules)
    *_, sight = map(dealer.play, game.moves)
    assert (sight.is_won, sight.legal_moves, sight.score) == (True, (), game.score())


@pytest.mark.parametrize("rules", RULES)
def test_shuffling_the_unseen_cards_gives_an_identical_sight(rules):
    rng, changed = random.Random(0), 0
    for game, sight in list(wander(100 + RULES.index(rules), rules))[::10]:
        true = advisors.Sight.of(game)
        swaps = dict(zip(true.unseen_cards, reshuffled(true, rng).unseen_cards, strict=True))
        other = Deal(tuple(swaps.get(card, card) for card in game.deal.cards))
        changed += other != game.deal
        dealer = Dealer(other, rules)
        for move in sight.moves:
            dealer.play(move)
        assert dealer.sight == sight
        assert hash(dealer.sight) == hash(sight)
        assert pickle.dumps(dealer.sight) == pickle.dumps(sight)
        assert not any(repr(card) in repr(sight) for card in true.unseen_cards)
    assert changed


def test_a_sight_cannot_be_changed_or_added_to():
    sight = Dealer(Deal.from_number(1), Rules()).sight
    for name in ("score", "notes"):
        with pytest.raises(AttributeError):
            setattr(sight, name, 1)


def test_it_prints_as_the_table_does_but_for_the_unseen_cards():
    *_, (game, sight) = wander(1, Rules(), moves=10)
    unseen = advisors.Sight.of(game).unseen_cards
    assert str(sight) == table_with_blanks(game.position, unseen)


def test_idle_counts_the_moves_since_progress():
    dealer = Dealer(Deal.from_number(1), Rules(draw=3))
    assert [dealer.play(DRAW).idle for _ in range(11)] == [0] * 8 + [1, 2, 3]


def test_an_illegal_move_changes_nothing():
    dealer = Dealer(Deal.from_number(1), Rules())
    before = dealer.sight
    with pytest.raises(IllegalMoveError):
        dealer.play(Move.parse("KS>f"))
    assert dealer.sight == before
