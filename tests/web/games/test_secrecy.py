"""While a game runs, nothing sent to its player names or depends on a card they have not seen."""

import random

import pytest

from solitaire.engine import DECK, Deal
from tests.web.games.support import NO_REWIND, Browser, cards_named_in, expect, face_up

COMMANDS = ["undo", "redo", "finish", "rewind", "pause", "resume"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "patience"])
def test_no_answer_names_an_unseen_card(member, solver, level):
    rng = random.Random(level)
    member.deal(level, winnable=True)
    code, seen = member.stored.deal, face_up(member.view)
    for _ in range(60):
        action = rng.choice(member.view["moves"] * 4 + COMMANDS + ["hint"] * 3)
        response = member.try_action(action)
        stale = member.try_action("draw", version=-5)
        seen |= face_up(member.reload())
        for answer in (response, stale):
            assert cards_named_in(answer.content.decode()) <= seen
            assert code not in answer.content.decode()
    assert len(seen) < 52
    pages = ["/", "/api/games", "/api/daily", f"{member.path}/review", "/statistics/", "/accounts/"]
    pages += [f"/games/{member.view['id']}", f"/games/{member.view['id']}/review"]
    for path in pages:
        page = member.client.get(path, follow=True)
        assert page.status_code in (200, 409), path
        assert cards_named_in(page.content.decode()) <= seen, path
        assert code not in page.content.decode(), path


def test_games_that_look_alike_answer_alike(db, monkeypatch, wait):
    """Two secret deals with the same seven cards up: every view and refusal is the same."""
    cards = list(Deal.from_number(7).cards)
    hidden = [i for i in range(52) if i not in (0, 7, 13, 18, 22, 25, 27)]
    twin = list(cards)
    for place, source in zip(hidden, reversed(hidden), strict=True):
        twin[place] = cards[source]

    def answers(order):
        monkeypatch.setattr(Deal, "random", lambda: Deal(tuple(order)))
        player = Browser()
        view = player.deal("medium")
        tries = [f"{card}>{pile}" for card in DECK for pile in ("f", "t1")]
        tries = [move for move in tries if move not in view["moves"]] + COMMANDS[:4]
        review = expect(409, player.get(f"{player.path}/review"))
        return view | {"id": ""}, review, [expect(422, player.try_action(a)) for a in tries]

    assert answers(cards) == answers(twin)


def test_rewind_is_refused_alike_whether_or_not_the_win_is_gone(guest):
    for number in range(8):
        guest.deal(deal=number)
        guest.act("draw")
        assert guest.refusal("rewind") == NO_REWIND
