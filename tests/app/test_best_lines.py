"""What was possible in an ended game, through the routes of a server and of a device."""

# ruff: noqa: F811
from functools import reduce

import pytest

from solitaire.coach import Coach, InProcess, Possible, UnavailableError, possible
from solitaire.engine import Game, Rules, Scoring
from solitaire.play.orders import game_from
from solitaire.solver import Best
from tests.app.test_review import ended
from tests.app.test_routes import player as me  # noqa: F401
from tests.browser.games import won_game
from tests.coach.test_from_the_middle import LOST
from tests.offline.players import InPython
from tests.support import DEAD_DEAL


def best_of(me, game):
    review = me.get(f"{ended(me, game)}/review")
    return review, me.get(f"{me.path}/review/best")


def end_of(game, line):
    end = reduce(Game.play, line["moves"], game.restarted())
    assert (line["won"], len(line["actions"])) == (end.is_won, end.move_count)
    return end


@pytest.mark.parametrize("scoring", list(Scoring))
def test_both_lines_reach_their_figures_and_are_kept(me, scoring, monkeypatch):
    game = Game.new(won_game().deal, Rules(scoring=scoring)).play("draw")
    review, best = best_of(me, game)
    shortest, richest = best["shortest"], best["richest"]
    assert (shortest["won"], best["from_middle"]) == (True, False)
    assert end_of(game, shortest).move_count == shortest["value"] <= 1 + len(review["line"])
    if scoring is Scoring.NONE:
        assert richest is None
    else:
        assert end_of(game, richest).score() == richest["value"] >= end_of(game, shortest).score()
    monkeypatch.delattr(Coach, "possible")
    assert me.get(f"{me.path}/review/best") == best
    assert me.get(f"{me.path}/review") == review


def test_a_deal_that_cannot_be_won_has_only_a_score(me):
    game = Game.new(DEAD_DEAL, Rules(3, scoring=Scoring.VEGAS)).play("draw")
    _, best = best_of(me, game)
    assert (best["shortest"], best["richest"]["won"]) == (None, False)
    assert end_of(game, best["richest"]).score() == best["richest"]["value"]


def test_a_game_from_the_middle_says_so():
    game = game_from(LOST, Rules(3))
    best = Coach(InProcess()).possible(game).as_data(game)
    assert (best["shortest"], best["from_middle"]) == (None, True)
    assert end_of(game, best["richest"]).score() == best["richest"]["value"] >= game.score()


def test_a_running_game_has_none(me):
    me.deal(level="hard")
    me.act("draw")
    assert me.ask("GET", f"{me.path}/review/best").status == 409


def test_a_busy_coach_asks_for_patience(me, monkeypatch):
    def refuse(*_, **__):
        raise UnavailableError

    path = ended(me, Game.new(DEAD_DEAL).play("draw"))
    monkeypatch.setattr(Coach, "possible", refuse)
    assert me.ask("GET", f"{path}/review/best").status == 503


def test_a_search_that_finds_nothing_shows_the_players_own_win(monkeypatch):
    def too_late(game, goal, *_, **__):
        return Best((), None if goal == "moves" else game.score(), is_optimal=False)

    monkeypatch.setattr(possible, "best", too_late)
    game = won_game()
    shortest, richest = found = Coach(InProcess()).possible(game)
    assert shortest == (game.moves, game.move_count, False)
    assert (richest.value >= game.score(), richest.is_optimal) == (True, False)
    assert Possible.load(found.dump()) == found


def test_a_proof_is_kept_only_for_the_figure_that_it_proves():
    game = won_game()
    proven = Possible(Best(game.moves, game.move_count, True), Best((), 100, True))
    shortest, richest = proven.or_better(game.restarted(), [])
    assert (shortest.is_optimal, richest.is_optimal) == (True, False)


def test_a_hurried_python_leaves_it_to_another_and_then_has_it():
    player = InPython()
    path = ended(player, Game.new(DEAD_DEAL, "hard").play("draw"))
    player.get(f"{path}/review")
    player.is_hurried, before = True, dict(player.entries)
    status, answer = player.ask("GET", f"{path}/review/best")
    other = InPython({key: player.entries[key] for key in answer["needs"]})
    best = other.get(f"{path}/review/best")
    player.entries |= other.entries
    assert (status, player.get(f"{path}/review/best")) == (202, best)
    changed = [key for key, value in before.items() if player.entries[key] != value]
    assert changed == [f"review:{player.view['id']}"]
