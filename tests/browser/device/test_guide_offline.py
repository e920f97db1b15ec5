"""The guided first game, with no server."""

from playwright.sync_api import expect

from tests.browser.guided import begin, follow
from tests.browser.support import audit
from tests.driver import PHONE
from tests.hosts import visit


def test_it_is_won_by_touch_with_no_host(host, new_device):
    page = new_device(PHONE)
    visit(page, host.url)
    host.stop()
    page.goto(f"{host.url}learn/first-game/")
    table = begin(page)
    table.play(["QH>t2"], table.swipe)
    page.reload()
    expect(page.locator("#guide-rule")).to_contain_text("A face-down card turns up")
    audit(table.ready())
    list(follow(table, table.tap))
    expect(page.locator("#result-title")).to_have_text("You won!")
    page.tap("#to-lessons")
    expect(page).to_have_url(f"{host.url}learn/")
