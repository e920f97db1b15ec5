import pytest

from solitaire.advisor import Effort
from solitaire.advisor.playing import play_out
from solitaire.arena.dealer import Dealer
from solitaire.arena.players import finder_of
from solitaire.arena.referee import play_game
from solitaire.engine import Deal, Game, Level, Rules, suggest


def outcome_of(name, game):
    return play_game(finder_of(name), Dealer(game.deal, game.rules), move_limit=1000)


@pytest.mark.parametrize(
    ("rules", "goal"),
    [
        (Level.EASY.rules, "win"),
        (Rules(3, scoring="standard"), "win"),
        (Rules(3, 3, scoring="vegas"), "score"),
    ],
)
def test_from_a_sight_the_advisor_plays_as_it_does_in_a_game(rules, goal):
    for number in range(6):
        game = Game.new(Deal.from_number(number), rules)
        ended = play_out(game, Effort.DEEP, goal=goal)
        assert outcome_of("advisor", game) == (ended.moves, ended.is_won, ended.score(), None)


@pytest.mark.parametrize("level", ["easy", "hard", "patience"])
def test_from_a_sight_suggest_plays_as_it_does_in_a_game(level):
    for number in range(4):
        start = game = Game.new(Deal.from_number(number), level)
        while move := suggest(game):
            game = game.play(move)
        assert outcome_of("suggest", start) == (game.moves, game.is_won, game.score(), None)
