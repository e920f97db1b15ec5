"""What several of the browser tests do to a page, or ask of it."""

from pathlib import Path

from tests.waiting import wait_until

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# Describing every element that passes, and sending that here, would cost more than the audit.
RUN_AXE = """async () => {
  const { passes, violations } = await axe.run({ resultTypes: ["violations"] });
  return [passes.length, violations.flatMap(({ id, nodes }) => nodes.map((n) => [id, n.html]))];
}"""

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def wait_in(page, condition):
    """Playwright hands over events and routes only while it is called, so it does the pausing."""
    return wait_until(condition, 20, lambda seconds: page.wait_for_timeout(1000 * seconds))


def violations(table):
    page = table.rest().page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    passed, found = page.evaluate(RUN_AXE)
    assert passed
    return list(map(tuple, found))


def audit(table):
    found = violations(table)
    assert found == [], found


def answered(page, action):
    return page.expect_response(lambda reply: f'"{action}"' in (reply.request.post_data or ""))


def set_hidden(page, hidden):
    page.evaluate(SET_HIDDEN, hidden)


def notice(table, topic):
    return table.page.locator(f"[data-topic={topic}]")


def switch(table, name, on=True):
    table.button("Menu").click()
    table.page.get_by_role("switch", name=name).set_checked(on)
    table.page.keyboard.press("Escape")


def open_more(page, use=lambda control: control.click()):
    """On the start screen, or in New Game."""
    use(page.locator("#more > summary"))
