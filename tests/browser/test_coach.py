"""Hints, rewind, the word that no move is left, winnable and daily deals, and the review."""

import random
import re
from functools import cache, reduce

import pytest
from playwright.sync_api import expect

from solitaire.engine import DRAW, Deal, Game
from solitaire.solver import solve
from tests.browser.games import PLAIN, draws, heuristic_game, won_game
from tests.browser.support import audit, notice
from tests.coach.support import misplayed
from tests.driver import DESKTOP, PHONE, SIDEWAYS, Table, piles_of
from tests.support import DEAD_DEAL
from tests.waiting import MOST_STEPS


def is_winnable(game):
    return solve(game.position, verdict_only=True).verdict == "win"


@cache
def thrown_away():
    """A game of Easy just after the move that lost it."""
    for number in range(100):
        game = Game.new(Deal.from_number(number))
        if is_winnable(game):
            for move in heuristic_game(game.deal, "easy").moves[:30]:
                game = game.play(move)
                if not is_winnable(game):
                    return game
    raise AssertionError("The heuristic threw away no game.")


def hinted_move(table):
    with table.page.expect_response("**/actions") as reply:
        table.page.keyboard.press("h")
    return reply.value.json()["hint"]


def test_a_hint_highlights_its_move_and_says_it(table):
    game = won_game()
    hint = hinted_move(table.deal(game.deal))
    for _ in range(MOST_STEPS):
        if hint["move"] != "draw":
            break
        table.play(["draw"], table.click)
        hint = hinted_move(table)
    expect(table.page.get_by_text(hint["text"])).to_be_visible()
    expect(table.page.locator(".hinted").first).to_have_attribute("data-card", hint["move"][:2])
    expect(table.page.locator(".hinted-target")).to_have_count(1)
    table.play([hint["move"]], table.drag)
    expect(table.page.locator(".hinted, .hinted-target, .toast")).to_have_count(0)


def test_following_the_hints_wins_a_winnable_deal(table):
    table.page.goto("/")
    table.button("Classic").click()
    assert table.ready().view()["winnable"]
    for _ in range(300):
        if table.button("Finish").is_visible():
            break
        hint = hinted_move(table)
        assert hint["verdict"] == "win"
        table.play([hint["move"]], table.type)
    table.page.keyboard.press("a")
    expect(table.page.get_by_role("dialog", name="You won!")).to_contain_text("hints")


def test_a_hint_that_says_the_win_is_gone_offers_to_rewind(table):
    game = thrown_away()
    table.deal(game.deal, "medium", [*game.moves, "draw"]).button("Hint").click()
    expect(table.page.get_by_text("no way to win from here")).to_be_visible()
    table.button("Rewind 2 moves").click()
    table.expect_moves(game.move_count - 1)
    expect(table.page.locator("#undos-left")).to_have_text("3")
    assert table.shown() == piles_of(game.undo().view().as_dict())
    assert hinted_move(table)["verdict"] == "win"


def test_the_dead_deal_gets_a_notice_and_goes_on(table):
    stuck = notice(table.deal(DEAD_DEAL, "hard", draws(7)), "stuck")
    expect(stuck).to_have_count(0)
    table.play(["draw"], table.click)
    expect(stuck).to_contain_text("No moves left")
    expect(notice(table, "stalled")).to_have_count(0)
    table.play(["draw"], table.click)
    stuck.get_by_role("button", name="Review").click()
    table.button("End it and review").click()
    expect(table.page.get_by_role("heading", name="There was no way to win")).to_be_visible()


def test_a_pass_with_no_other_move_is_offered_what_the_rules_allow(open_page):
    table = Table(open_page(PHONE)).deal(PLAIN, "hard", draws(7))
    stalled = notice(table, "stalled")
    expect(stalled).to_have_count(0)
    table.play(["draw"], table.tap)
    expect(stalled.locator(".button")).to_have_text(["End and review"])
    audit(table)
    table.button("Close").tap()
    table.play(["draw"], table.tap)
    expect(stalled).to_have_count(0)

    table.deal(PLAIN, "medium", draws(24))
    expect(stalled.locator(".button")).to_have_text(["Hint", "Undo", "End and review"])
    stalled.get_by_role("button", name="Hint").tap()
    expect(table.page.locator(".hinted").first).to_be_visible()
    expect(stalled).to_have_count(0)


def test_the_daily_deal_is_the_same_for_all_and_has_one_attempt(table, open_page):
    other = Table(open_page())
    for player in (table, other):
        player.page.goto("/")
        player.button("Play today’s deal").click()
    assert table.ready().shown() == other.ready().shown()
    daily = table.id

    table.page.goto("/")
    table.button("Continue today’s deal").click()
    assert table.ready().id == daily
    table.button("Deal Again").click()
    expect(table.page.get_by_role("alertdialog")).to_contain_text("one attempt")
    table.button("End it and deal").click()
    expect(table.page).not_to_have_url(f"/games/{daily}")
    table.page.goto("/")
    expect(table.button("See your result")).to_be_visible()


def open_review(table, game, *more):
    page = table.deal(game.deal, str(game.level), [*game.moves, *more, "quit"]).page
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#stepper")).to_be_visible()
    return table.api(f"/api/games/{table.id}/review")


def after(game, count, *line):
    played = reduce(Game.play, [*game.moves[:count], *line], game.restarted())
    return piles_of(played.view().as_dict())


@pytest.mark.parametrize("device", [DESKTOP, PHONE, SIDEWAYS], ids=["desktop", "phone", "sideways"])
def test_the_review_opens_on_a_mistake_and_offers_practice_from_before_it(open_page, device):
    game, table = misplayed(), Table(open_page(device))
    page, review = table.page, open_review(table, game)
    mistake = review["mistakes"][0]
    before = after(game, mistake["move"] - 1)
    for shown in (
        page.get_by_text(review["headline"]),
        *page.locator(".stepper .button:visible").all(),
    ):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(page.get_by_text(mistake["text"])).to_be_visible()
    expect(page.get_by_text(mistake["text"])).to_be_in_viewport(ratio=1)
    expect(page.locator("#mistakes .title").first).to_have_text(re.compile(r": \d+% → \d+%$"))
    expect(page.locator("#accuracy")).to_have_text(f"Accuracy {int(review['accuracy'] + 0.5)}")
    expect(page.locator("#habit-text")).to_have_text(review["habits"][0]["text"])
    lesson = page.get_by_role("link", name="Learn to avoid it").get_attribute("href")
    assert lesson.endswith(f"/learn/#lesson/{review['habits'][0]['habit']}")
    figures = page.locator("#ledger dd").all_inner_texts()
    start, *changes, end = (int(text.strip("%\n").replace("−", "-")) for text in figures)
    assert start + sum(changes) == end == pytest.approx(100 * review["ledger"]["end"], abs=1)
    in_words = [int(figure) for figure in re.findall(r"\d+", review["headline"])]
    assert in_words == [start, end, *map(abs, changes)]
    if device is not SIDEWAYS:
        expect(page.locator("#ledger")).to_be_in_viewport(ratio=1)
    expect(page.locator("#marks .blunder")).to_have_count(len(review["mistakes"]))
    assert table.shown() == before

    table.button("Next move").click()
    assert table.shown() == after(game, mistake["move"])
    table.button("Show better line").click()
    expect(page.locator("#step")).to_contain_text("The line ends here")
    assert table.shown() == after(game, mistake["move"] - 1, *mistake["better"])
    table.button("Your moves").click()
    table.button("Try again from here").click()
    expect(page).not_to_have_url(re.compile("review"))
    assert table.ready().shown() == before


def test_a_touch_on_the_graph_steps_the_table_and_a_switch_shows_the_hidden_cards(open_page):
    game, table = misplayed(), Table(open_page(PHONE))
    page, review = table.page, open_review(table, game)
    graph = page.locator("#graph")
    graph.tap(position={"x": graph.bounding_box()["width"] / 2, "y": 20})
    step = int(page.get_by_role("slider", name="Timeline").input_value())
    assert step == pytest.approx(game.move_count / 2, abs=game.move_count / 20)
    assert table.shown() == after(game, step)

    page.get_by_role("slider", name="Timeline").press("Home")
    expect(page.locator("#step")).to_contain_text(f"{round(100 * review['chances'][0])}% chance")
    page.get_by_role("switch", name="Hidden cards").check()
    hidden, cards = game.start.tableau[6]
    assert table.shown()["t7"] == [str(card) for card in hidden + cards]
    expect(page.locator(".exposed")).to_have_count(21)
    first = page.locator("#stock-before .chip").first
    expect(first).to_have_accessible_name(re.compile(game.start.stock[0].name, re.IGNORECASE))
    audit(table)
    page.get_by_role("switch", name="Hidden cards").uncheck()
    assert table.shown() == after(game, 0)
    expect(page.locator("#stock-before .unseen")).to_have_count(24)


def test_a_run_of_draws_is_one_step_and_the_stock_is_shown_around_a_card_taken(table):
    game = next(
        game.play(move)
        for number in range(100)
        for game in [reduce(Game.play, [DRAW] * 3, Game.new(Deal.from_number(number), "hard"))]
        for move in game.position.legal_moves
        if move.card == game.position.waste[-1]
    )
    page, review = table.page, open_review(table, game)
    page.get_by_role("slider", name="Timeline").press("End")
    table.button("Previous move").click()
    for row, seen in ("before", 9), ("after", 8):
        expect(page.locator(f"#stock-{row} .chip:not(.unseen)")).to_have_count(seen)
    expect(page.locator("#stock-before .in-reach")).to_have_count(3)
    table.button("Previous move").click()
    stops = [mistake["move"] - 1 for mistake in review["mistakes"] if mistake["move"] < 4]
    assert table.shown() == after(game, max(stops, default=0))


@pytest.mark.parametrize(("device", "gesture"), [(DESKTOP, "drag"), (PHONE, "tap")])
def test_analysis_plays_any_move_or_a_plan_and_comes_back(open_page, device, gesture):
    game, table = misplayed(), Table(open_page(device))
    page, number = table.page, open_review(table, game)["mistakes"][0]["move"] - 1

    def plans_after(act):
        with page.expect_response("**/analysis") as reply:
            act()
        options = reply.value.json()["options"][:3]
        expect(page.locator(".plan span")).to_have_text([option["text"] for option in options])
        return options

    line = plans_after(table.button("Analysis").click)[0]["line"]
    plans_after(page.locator(".plan").first.click)
    assert table.shown() == after(game, number, *line)
    table.button("Undo").click()
    plans_after(lambda: getattr(table.rest(), gesture)(game.moves[number]))
    assert table.shown() == after(game, number + 1)
    expect(page.locator("#analysis-chance")).to_have_text(re.compile(r"\d+% → \d+%"))
    audit(table)
    # The button that leaves the review lies just beneath this one.
    table.button("Back to the review").dblclick()
    expect(page.locator("#stepper")).to_be_visible()
    assert table.shown() == after(game, number)
    table.button("Try your mistakes").dblclick()
    expect(page.locator("#puzzle-title")).to_contain_text("Mistake 1 of")
    expect(page.locator("#puzzle")).to_be_visible()


def test_analysis_takes_keys_and_asks_again_after_no_answer(table):
    game, page = misplayed(), table.page
    open_review(table, game)
    page.get_by_role("slider", name="Timeline").press("Home")
    page.route("**/analysis", lambda route: route.abort(), times=1)
    table.button("Analysis").press("Enter")
    expect(page.locator("#analysis-chance")).to_contain_text("cannot be reached")
    table.button("Try again").press("Enter")
    table.button("Draw").press("Enter")
    for _ in range(2):
        expect(table.button("Draw")).to_be_focused()
        page.keyboard.press("Enter")
    assert table.shown() == after(game, 0, *draws(3))
    page.keyboard.press("ArrowLeft")
    assert table.shown() == after(game, 0, *draws(2))


@pytest.mark.parametrize(("device", "gesture"), [(DESKTOP, "drag"), (PHONE, "tap")])
def test_a_mistake_can_be_put_right_as_a_puzzle(open_page, device, gesture):
    game, table = misplayed(), Table(open_page(device))
    page, mistakes = table.page, open_review(table, game)["mistakes"]

    def play(move):
        with page.expect_response("**/try") as reply:
            getattr(table.rest(), gesture)(move)
        expect(page.locator("#puzzle-verdict")).to_have_text(reply.value.json()["text"])
        return reply.value.json()["mark"]

    table.button("Try your mistakes").click()
    assert play(game.moves[mistakes[0]["move"] - 1]) == "worse"
    table.button("Start over").click()
    assert next(mark for mark in map(play, mistakes[0]["better"]) if mark != "go_on") == "good"
    for _ in mistakes:
        page.locator("#puzzle-next").click()
    expect(page.get_by_text(f"You put right 1 of {len(mistakes)}.")).to_be_visible()


def test_a_puzzle_takes_keys_and_puts_back_a_try_that_got_no_answer(table):
    game = misplayed()
    page, mistake = table.page, open_review(table, game)["mistakes"][0]
    table.button("Try your mistakes").click()
    page.route("**/try", lambda route: route.abort())
    audit(table)
    table.button("Draw").press("Enter")
    expect(page.locator("#puzzle-verdict")).to_contain_text("cannot be reached")
    assert table.shown() == after(game, mistake["move"] - 1)


def test_hindsight_names_the_losing_move_and_a_recycle_is_not_called_a_draw(table):
    game = thrown_away()
    recycle = game.move_count + len(game.position.stock)
    page, _ = table.page, open_review(table, game, *draws(len(game.position.stock) + 1))
    hindsight = page.get_by_role("region", name="Hindsight")
    expect(hindsight.get_by_role("heading")).to_have_text(f"Move {game.move_count} lost it")
    expect(hindsight).to_contain_text("bad luck")
    page.get_by_role("slider", name="Timeline").fill(str(recycle))
    expect(page.locator("#step")).to_contain_text("Next: Turn the waste over.")


def test_the_review_plays_the_winning_line_of_a_game_left_too_soon(table):
    page = table.deal(won_game().deal, moves=["draw", "quit"]).page
    page.goto(f"{page.url}/review")
    expect(page.get_by_role("heading", name="It could still be won")).to_be_visible()
    table.button("Play the winning line").click()
    expect(page.locator("#step")).to_contain_text(re.compile(r"After move ([3-9]|\d\d+) "))
    page.get_by_role("slider", name="Timeline").press("End")
    expect(page.locator("#step")).to_contain_text(": won")
    assert [len(table.shown()[f"f{suit}"]) for suit in "CDHS"] == [13] * 4


def test_the_best_lines_come_after_a_busy_coach_and_play_on_the_table(table):
    page, game = table.page, Game.new(won_game().deal).play("draw")
    busy = {"status": 503, "json": {"detail": "Busy."}}
    page.route("**/review/best", lambda route: route.fulfill(**busy), times=1)
    open_review(table, game)
    expect(page.locator("#best")).to_contain_text("Time is left out.")
    best = table.api(f"/api/games/{table.id}/review/best")
    shortest, richest = best["shortest"], best["richest"]
    kind = "possible" if shortest["optimal"] and richest["optimal"] else "found"
    figures = f"{shortest['value']} moves", f"{richest['value']} points"
    expect(page.locator("#best")).to_contain_text(f"Best {kind}: {figures[0]}, or {figures[1]}")
    audit(table)
    for figure, line in zip(figures, (shortest, richest), strict=True):
        table.button(figure).click()
        expect(page.locator("#step")).to_contain_text(f" of {len(line['moves'])}")
        page.get_by_role("slider", name="Timeline").fill("40")
        assert table.shown() == after(game, 0, *line["moves"][:40])
        table.button("Your moves").click()


def test_reviewed_games_feed_the_accuracy_trend(table):
    page, rng, ended = table.page, random.Random(1), []
    page.goto("/")
    for _ in range(10):
        view = table.api("/api/games", {"level": "hard"})
        path = f"/api/games/{view['id']}"
        for number in range(16):
            action = rng.choice(view["moves"]) if number < 15 else "quit"
            view = table.api(f"{path}/actions", {"version": view["version"], "action": action})
        ended.append(path)
    page.goto("/statistics/")
    expect(page.locator("#accuracy-trend")).to_contain_text("Review more of your games")

    reviews = [table.api(f"{path}/review") for path in ended]
    figures = [review["accuracy"] for review in reviews]
    before, lately = round(sum(figures[:5]) / 5), round(sum(figures[5:]) / 5)
    page.reload()
    expect(page.locator("#accuracy-trend")).to_contain_text(
        f"{lately} in your latest reviewed games, and {before} in as many before them (5 each)"
    )
