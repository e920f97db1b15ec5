"""The Learn page: its home, a lesson and puzzles."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.learning import Learner
from tests.browser.support import audit
from tests.browser.tour import PASSWORD
from tests.driver import DESKTOP, PHONE


def rating(page):
    return int(page.locator("#outcome .rating strong").inner_text())


@pytest.mark.parametrize(("device", "gesture"), [(DESKTOP, "drag"), (PHONE, "tap")])
def test_a_lesson_is_played_through_and_marked_as_done(open_page, device, gesture):
    learner = Learner(page := open_page(device))
    page.goto("/learn/")
    lesson = learner.api("/api/lessons")["lessons"][0]
    expect(page.locator("#record-tally")).to_have_text("Provisional")
    audit(learner)
    page.get_by_role("link", name=lesson["title"]).click()
    expect(page.locator("#idea")).to_have_text(lesson["idea"])
    audit(learner)
    page.click("#begin")
    for index, table in enumerate(lesson["tables"]):
        page.reload()
        expect(learner.verdict).to_have_text(table["prompt"])
        giving_up = {"theme": lesson["theme"], "table": index, "moves": []}
        answer = learner.api("/api/lessons/try", giving_up)["answer"]
        learner.solve(answer, getattr(learner, gesture))
        learner.expect_mark("good")
        audit(learner)
        page.click("#onward")
    expect(page.locator("#worth")).to_have_text(lesson["worth"])
    audit(learner)
    assert learner.open_puzzle(lambda: page.click("#theme-puzzles")).theme == lesson["theme"]
    page.go_back()
    expect(page.locator("#worth")).to_be_visible()
    page.go_back()
    page.reload()
    expect(page.get_by_role("img", name="Done")).to_have_count(1)
    assert learner.api("/api/puzzles")["tried"] == 0


def test_only_the_first_try_at_a_puzzle_is_rated_and_its_verdict_is_come_back_to(open_page):
    learner = Learner(page := open_page(PHONE))
    page.goto("/learn/")
    page.locator("#home [data-draw='3']").tap()
    puzzle = learner.open_puzzle(lambda: page.click("#to-puzzles"))
    before = rating(page)
    assert puzzle.rules.draw == 3
    expect(page.locator("#outcome a")).to_have_count(0)
    audit(learner)

    page.dblclick("#answer")
    expect(page.locator("#aside")).to_contain_text("The answer, 1 of")
    after = rating(page)
    expect(page.locator(".change")).to_have_text(f"−{before - after}")
    page.click("#again")
    expect(page.locator("#aside")).to_have_text("This try is not rated.")
    learner.solve(puzzle.answer, learner.swipe)
    learner.expect_mark("good")
    audit(learner)
    assert rating(page) == learner.api("/api/puzzles")["player_rating"] == after

    shown = learner.shown()
    page.click("#outcome a")
    assert page.url.endswith(f"#lesson/{puzzle.theme}")
    for come_back in page.go_back, page.reload:
        come_back()
        learner.expect_mark("good")
        assert learner.shown() == shown
    assert learner.open_puzzle(lambda: page.dblclick("#onward")) != puzzle
    page.go_back()
    expect(page.locator("#record-tally")).to_contain_text("0 of 1 solved")


def test_a_puzzle_takes_keys_and_outlasts_failed_requests_and_a_second_tab(page):
    learner, other = Learner(page), Learner(page.context.new_page())
    page.route("**/api/puzzles", lambda route: route.abort(), times=1)
    page.goto("/learn/#puzzles")
    expect(learner.verdict).to_have_text("The server cannot be reached.")
    puzzle = learner.open_puzzle(lambda: learner.button("Try again").click())
    assert other.open_puzzle(lambda: other.page.goto("/learn/#puzzles")) == puzzle
    before, start = rating(page), learner.shown()

    page.bring_to_front()
    page.route("**/try", lambda route: route.abort(), times=1)
    learner.press(puzzle.answer[0])
    expect(page.locator("#fault")).to_have_text("The server cannot be reached.")
    assert learner.shown() == start
    learner.solve(puzzle.answer, learner.press)
    learner.expect_mark("good")
    expect(page.locator("#onward")).to_be_focused()
    expect(page.locator("#speech")).not_to_be_empty()
    assert rating(page) > before

    other.page.click("#answer")
    expect(other.page.locator("#outcome a")).to_be_visible()
    assert rating(other.page) == rating(page)
    expect(other.page.locator(".change")).to_have_count(0)


def sign_up(page):
    page.goto("/accounts/signup/")
    page.fill("[name=username]", f"solver {secrets.token_hex(3)}")
    for name in "password1", "password2":
        page.fill(f"[name={name}]", PASSWORD)
    with page.expect_navigation():
        page.locator("main form button").first.click()


@pytest.mark.parametrize("next_player", ["guest", "account"])
def test_a_kept_puzzle_does_not_show_an_accounts_rating_after_signing_out(page, next_player):
    sign_up(page)
    page.goto("/learn/#puzzles")
    page.click("#answer")
    expect(page.locator(".change")).to_be_visible()
    assert rating(page) < 1500

    page.goto("/accounts/")
    with page.expect_navigation():
        page.get_by_role("button", name="Sign out").first.click()
    if next_player == "account":
        sign_up(page.context.new_page())
    page.go_back()
    page.go_back()
    expect(page.locator("#answer")).to_have_text("Give up")
    assert rating(page) == 1500


def test_a_lesson_stays_open_in_a_new_language(page):
    page.goto("/learn/#lesson/wrong_king")
    page.click(".site-language summary")
    page.select_option(".language-picker select", "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#reading-place")).to_contain_text("4")
