from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from solitaire.web.accounts.models import User
from solitaire.web.games.models import DailyDeal, StoredGame
from solitaire.web.scores import boards
from solitaire.web.scores.models import Entry, Totals
from tests.web.games.support import OPEN_DEAL, OPEN_LINE, expect
from tests.web.visitor import Visitor

DAY = 24 * 3600

pytestmark = pytest.mark.usefixtures("db", "open_shuffle", "wait")


def rows(player, query="level=easy"):
    return [(row["place"], row["player"], row["score"]) for row in player.board(query)["entries"]]


def test_a_win_is_recorded_with_its_place(ada):
    result = ada.win()["result"]
    assert (result["place"], result["board"], result["personal_best"]) == (
        1,
        "Easy, all time",
        True,
    )
    entry = {"player": "ada", "score": 620, "seconds": 0, "won": True, "hints": 0, "undos": 0}
    assert ada.board()["entries"] == [
        entry | {"place": 1, "watch": Entry.objects.get(board="easy//all/").pk}
    ]
    assert rows(ada, "level=medium") == []


def test_dealing_again_records_the_game_it_ends(ada):
    ada.give_up(1)
    ada.deal()
    ada.act(*OPEN_LINE[:3], "undo")
    assert ada.deal()["previous"]["result"]["on_board"]
    (entry,) = ada.board()["entries"]
    assert (entry["score"], entry["won"], entry["undos"]) == (120, False, 1)


def test_a_game_that_was_left_is_never_a_personal_best(ada, visitor):
    for player in ada, visitor:
        assert not any(player.give_up(cards)["result"]["personal_best"] for cards in (1, 5))
        assert [player.win()["result"]["personal_best"] for _ in range(2)] == [True, False]


def test_a_result_gives_the_place_that_the_board_shows(ada):
    ada.give_up(3)
    Visitor().sign_up("bo").give_up(2)
    result = ada.give_up(1)["result"]
    assert (
        (result["place"], result["on_board"]) == (ada.board()["you"]["place"], False) == (1, False)
    )


def test_only_a_players_best_game_stands(ada):
    stands = [ada.give_up(cards)["result"]["on_board"] for cards in (2, 5, 5, 3)]
    assert stands == [True, True, False, False]
    assert rows(ada) == [(1, "ada", 150)]


def test_ties_go_to_the_faster_and_dead_heats_share_a_place(wait):
    for name, seconds in ("slow", 9), ("quick", 2), ("equal", 2):
        player = Visitor().sign_up(name)
        player.deal()
        player.act(OPEN_LINE[0])
        wait(seconds)
        player.act("quit")
    assert rows(player) == [(1, "quick", 110), (1, "equal", 110), (3, "slow", 110)]
    assert player.view["result"]["place"] == 1


def test_your_own_row_shows_however_far_down(ada, monkeypatch):
    monkeypatch.setattr(boards, "ROWS", 2)
    for cards in 2, 3, 4:
        Visitor().sign_up(f"rival {cards}").give_up(cards)
    assert ada.give_up(1)["result"]["place"] == 4
    assert rows(ada) == [(1, "rival 4", 140), (2, "rival 3", 130)]
    assert ada.board()["you"]["place"] == 4
    assert "4 ada You" in ada.read("/leaderboard/")
    assert Visitor().board()["you"] is None


def test_days_and_weeks_roll_over_in_utc(ada, wait):
    def scores():
        periods = ("today", "week", "all")
        return [[row[2] for row in rows(ada, f"period={period}")] for period in periods]

    ada.give_up(5)
    wait(DAY / 2)
    assert scores() == [[], [150], [150]]
    ada.give_up(3)
    assert scores() == [[130], [150], [150]]
    wait(4 * DAY - 1)
    assert scores() == [[], [150], [150]]
    wait(1)
    ada.give_up(1)
    assert scores() == [[110], [110], [150]]


def test_games_with_hints_have_their_own_tab(ada):
    ada.give_up(1)
    ada.deal()
    result = ada.act("hint", *OPEN_LINE[:4], "quit")["result"]
    assert result["board"] == "Easy with hints, all time"
    assert rows(ada) == [(1, "ada", 110)]
    assert rows(ada, "level=easy&hints=true") == [(1, "ada", 140)]
    assert "ada" in ada.read("/leaderboard/?level=easy&hints=true").partition("with hints")[2]


def test_a_player_whose_score_is_on_the_other_tab_is_sent_there(ada, visitor):
    plain, with_hints = "/leaderboard/?level=easy", "/leaderboard/?level=easy&hints=true"
    ada.deal()
    ada.act("hint", OPEN_LINE[0], "quit")
    assert "Your score is under With hints" in ada.read(plain)
    assert "Your score is under" not in ada.read(with_hints) + visitor.read(plain)
    ada.give_up()
    assert "Your score is under" not in ada.read(with_hints) + ada.read(plain)
    bo = visitor.sign_up("bo")
    bo.give_up()
    assert "Your score is under No hints" in bo.read(with_hints)


def test_practice_unplayed_and_guests_games_stay_off(ada, visitor):
    ada.give_up(deal=OPEN_DEAL.code)
    ada.give_up(0)
    ada.deal()
    ada.post(f"{ada.path}/link")
    ada.act(OPEN_LINE[0], "quit")
    visitor.give_up()
    visitor.deal()
    visitor.act(OPEN_LINE[0])
    assert visitor.sign_up("late").act("quit")["result"]["place"] is None
    assert rows(ada) == []


def test_the_daily_deal_has_a_board_of_its_own(ada, wait):
    DailyDeal.objects.create(day=timezone.now().date(), level="easy", deal=OPEN_DEAL.code)
    assert ada.give_up(2, daily=True)["result"]["board"] == "Easy, daily deal of 1 January"
    assert rows(ada, "period=daily") == [(1, "ada", 120)]
    assert rows(ada) == rows(ada, "period=today") == []
    wait(DAY)
    assert rows(ada, "period=daily") == []
    assert rows(ada, "period=daily&day=2025-01-01") == [(1, "ada", 120)]


def win_with(player, wait, seconds, detours):
    player.deal()
    player.act(OPEN_LINE[0], *["draw"] * 25 * detours)
    wait(seconds)
    return player.act(*OPEN_LINE[1:], "finish")["move_count"]


def test_wins_are_also_ranked_by_time_and_by_moves(ada, wait):
    def ranked(by):
        entries = ada.board(f"by={by}&period=week")["entries"]
        return [(row["player"], row["seconds"], row["moves"]) for row in entries]

    bo = Visitor().sign_up("bo")
    few = win_with(ada, wait, 90, 0)
    many = win_with(ada, wait, 40, 1)
    most = win_with(bo, wait, 40, 2)
    win_with(bo, wait, 60, 0)
    Visitor().sign_up("quitter").give_up()
    assert ranked("time") == [("ada", 40, many), ("bo", 40, most)]
    assert ranked("moves") == [("bo", 60, few), ("ada", 90, few)]
    page = ada.read("/leaderboard/?by=moves")
    assert "Fewest moves: Easy, all time" in page
    assert f"2 ada You 0 undos {few} 1:30" in page


def test_only_a_win_earns_a_medal(ada):
    ada.give_up()
    assert "place-1" not in ada.get("/leaderboard/").content.decode()
    ada.win()
    assert "place-1" in ada.get("/leaderboard/").content.decode()


def test_a_deactivated_player_holds_no_place_until_they_are_back(ada, monkeypatch):
    monkeypatch.setattr(boards, "ROWS", 1)
    for cards in 3, 4:
        Visitor().sign_up(f"rival {cards}").give_up(cards)
    User.objects.filter(username="rival 4").update(is_active=False)
    assert ada.give_up(1)["result"]["place"] == ada.board()["you"]["place"] == 2
    assert rows(ada) == [(1, "rival 3", 130)]
    User.objects.update(is_active=True)
    assert (rows(ada), ada.board()["you"]["place"]) == ([(1, "rival 4", 140)], 3)


def test_a_graded_deal_is_ranked_with_its_grade_shown(ada):
    StoredGame.objects.filter(pk=ada.deal()["id"]).update(grade="tricky", winnable=True)
    ada.act(OPEN_LINE[0], "quit")
    assert ada.board()["you"]["grade"] == "tricky"
    assert "ada You Tricky deal" in ada.read("/leaderboard/")
    ada.win()
    assert "grade" not in ada.board()["you"]


def test_the_migration_makes_the_sums_and_boards_that_play_would_have(ada, wait):
    def stored():
        return [
            sorted(map(str, rows)) for rows in (Totals.objects.values(), entries.values(*shown))
        ]

    entries, shown = Entry.objects.all(), (*boards.FIGURES, "board", "user", "merit", "expires")
    DailyDeal.objects.create(day=timezone.now().date(), level="easy", deal=OPEN_DEAL.code)
    for player in ada, Visitor().sign_up("bo"), Visitor():
        player.win(daily=True)
        win_with(player, wait, 90, 0)
        win_with(player, wait, 40, 1)
        player.give_up(level="medium")
        player.win(deal=OPEN_DEAL.code)
    played = stored()
    entries.filter(board__regex="(time|moves)$").delete()
    entries.update(moves=0)
    Totals.objects.update(score_sum=0, win_seconds=0, win_moves=0, fewest_moves=None)
    migration = import_module("solitaire.web.scores.migrations.0002_averages_and_more_boards")
    migration.add_sums(apps, None)
    migration.add_boards(apps, None)
    assert stored() == played


def test_a_boards_rows_are_worded_for_each_reader(ada, visitor):
    ada.win()
    assert "ada Won 0 undos" in visitor.read("/leaderboard/")
    visitor.client.cookies["solitaire_language"] = "pseudo"
    assert "ada Ŵóñ 0 úñðóš" in visitor.read("/leaderboard/")


def test_house_rules_are_on_no_board(ada):
    assert ada.win(None, rules={"undos": 9})["result"]["place"] is None
    assert not Entry.objects.exists()


def test_a_name_is_only_ever_text(ada):
    ada.give_up()
    User.objects.update(username="<i>ada</i>")
    for path in "/leaderboard/", "/accounts/", "/accounts/delete/", "/":
        page = ada.get(path).content.decode()
        assert "&lt;i&gt;ada" in page
        assert "<i>ada" not in page


@pytest.mark.parametrize(
    "query", ["level=expert", "period=year", "hints=perhaps", "by=luck", "day=2025-01-01"]
)
def test_the_api_names_a_bad_choice(visitor, query):
    detail = expect(422, visitor.get(f"/api/leaderboard?{query}"))["detail"]
    assert query.partition("=")[0] in detail


@pytest.mark.parametrize("query", ["level=%00&period=x", "period=daily&day=0001-01-01"])
def test_the_page_survives_a_bad_choice(visitor, query):
    assert "Nobody is on this board" in visitor.read(f"/leaderboard/?{query}")
