"""The guided first game's deal, and when its page shows a game."""

import random
from datetime import UTC, datetime

import pytest

from solitaire.app import guide, screens
from solitaire.engine import Game
from solitaire.offline.mount import DeviceRequest
from solitaire.offline.store import DeviceStore
from tests.offline.players import InPython


def asking(player):
    return DeviceRequest(DeviceStore(player.entries), None, {}, b"", datetime.now(UTC), "/", False)


def test_no_card_lies_on_a_lower_one():
    for hidden, cards in Game.new(guide.DEAL).position.tableau:
        ranks = [card.rank for card in (*hidden, *cards)]
        assert ranks == sorted(ranks, reverse=True)


@pytest.mark.parametrize("seed", range(20))
def test_after_any_moves_drawing_and_going_home_still_win(seed):
    chance, game = random.Random(seed), Game.new(guide.DEAL)
    for _ in range(10 * seed):
        game = game.play(chance.choice(game.legal_moves))
    for _ in range(52 * 26):
        if not game.is_won:
            game = game.play(next((m for m in game.legal_moves if str(m).endswith(">f")), "draw"))
    assert game.is_won


def test_the_page_deals_nothing_and_its_game_counts_for_nothing():
    player = InPython()
    page = guide.page(asking(player))
    assert page["view"] is None
    view = player.ok("POST", "/api/games", page["order"])
    assert view["standing"] == "practice"
    assert not any(view["counts"].values())
    assert guide.page(asking(player))["view"]["id"] == view["id"]
    with pytest.raises(screens.Redirect) as redirect:
        screens.table(asking(player), view["id"])
    assert redirect.value.path == "learn/first-game/"


@pytest.mark.parametrize("order", [{"deal": 1}, {"deal": guide.DEAL.code, "level": "hard"}])
def test_other_cards_or_rules_are_not_guided(order):
    player = InPython()
    view = player.ok("POST", "/api/games", {"level": "easy"} | order)
    assert guide.page(asking(player))["view"] is None
    assert screens.table(asking(player), view["id"])["view"]["id"] == view["id"]
