"""A beginner at the guided first game, who plays whatever is lit up."""

from playwright.sync_api import expect

from tests.browser.support import wait_in
from tests.driver import Table

LESSONS = (
    "In the columns",
    "A face-down card turns up",
    "Each suit goes home",
    "make a run",
    "Only a king",
    "When nothing fits",
    "lie on the waste",
    "Turn the waste over",
    "Now you know every kind of move",
)
POINTED_AT = """() => {
  const [card, target] = [".hinted", ".hinted-target"].map((lit) => document.querySelector(lit));
  if (!target) return card && "draw";
  const { pile } = target.parentElement.dataset;
  return `${card.dataset.card}>${pile[0] === "f" ? "f" : pile}`;
}"""
MOST_MOVES = 55


def pointed_at(page):
    return page.evaluate(POINTED_AT)


def begin(page):
    page.click("#begin")
    expect(page.locator("#guide-task")).not_to_be_empty()
    return Table(page).ready()


def follow(table, gesture):
    """Play to the end, and yield what the guide says. With nothing lit up, press Hint."""
    page = table.page
    for _ in range(MOST_MOVES):
        yield page.locator("#guide").inner_text()
        if not page.locator(".pile:not([data-pile=stock]) .card:not([data-card])").count():
            return
        if not pointed_at(page):
            page.click("#hint")
        table.play([wait_in(page, lambda: pointed_at(page))], gesture)
    raise AssertionError("The guided game is too long.")
