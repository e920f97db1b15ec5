"""Learn, on an export whose host has gone."""

from playwright.sync_api import expect

from tests.browser.learning import Learner
from tests.browser.support import audit
from tests.driver import PHONE
from tests.hosts import INSTALL_MS


def test_a_link_to_the_puzzles_installs_the_game_and_then_needs_no_host(host, new_device):
    learner = Learner(page := new_device(PHONE))
    page.goto(f"{host.url}learn/#puzzles")
    expect(page.locator("#board.live")).to_be_visible(timeout=INSTALL_MS)
    host.stop()
    learner.solve(learner.open_puzzle(page.reload).answer, learner.tap)
    learner.expect_mark("good")
    audit(learner)
    page.click("#outcome a")
    page.click("#begin")
    page.click("#answer")
    expect(page.locator("#aside")).to_contain_text("The answer")
    page.click("#exercise .close")
    page.reload()
    expect(page.locator("#record-tally")).to_contain_text("1 of 1 solved")
    audit(learner)
