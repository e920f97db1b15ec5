import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import violations
from tests.browser.tour import screens
from tests.driver import PHONE, Table

# The codes of cards, such as QS, are the same in every language.
WORD = re.compile(r"\b(?![ATJQK][CDHS]\b)[A-Za-z]{2}")

ALL_WORDS = """() => [
  document.title,
  ...[...document.body.querySelectorAll(":not(script, noscript)")]
    .filter((each) => each.translate !== false && !each.closest("textarea"))
    .flatMap((each) => [
      ...[...each.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
      ...["aria-label", "title", "alt", "placeholder"].map((name) => each.getAttribute(name) ?? ""),
    ]),
]"""

# Words that stick out of the window, of their control, or of a box that hides the rest.
CUT_OFF = """() => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const cut = document.documentElement.scrollWidth > WIDTH ? ["the page"] : [];
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!parent.checkVisibility() || parent.closest(".spoken, .card, textarea, select")) continue;
    const range = new Range();
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    const boxes = [{ left: 0, right: WIDTH }];
    for (let box = parent; box; box = box.parentElement) {
      const isEdge = box.matches("button, .button, th, td, .panel");
      if (isEdge || getComputedStyle(box).overflowX !== "visible") {
        boxes.push(box.getBoundingClientRect());
      }
    }
    const isOut = ({ left, right }) => words.left < left - 1 || words.right > right + 1;
    if (words.width && boxes.some(isOut)) cut.push(text.data);
  }
  return cut;
}""".replace("WIDTH", str(PHONE["viewport"]["width"]))


def test_no_screen_has_english_under_the_pseudo_language(page, server):
    english = {}
    for name in screens(page, server, "pseudo"):
        texts = page.evaluate(ALL_WORDS)
        assert len([text for text in texts if "é" in text]) > 3
        english |= {text: name for text in texts if WORD.search(text)}
    assert english == {}


@pytest.mark.parametrize("code", ["de", "ru", "ja", "ar"])
def test_every_screen_fits_a_phone_and_passes_the_audit(open_page, server, code):
    page, faults = open_page(PHONE), {}
    for name in screens(page, server, code):
        faults |= dict.fromkeys([*page.evaluate(CUT_OFF), *violations(Table(page))], name)
    assert not faults, faults


def test_a_word_that_is_cut_off_is_noticed(open_page):
    (page := open_page(PHONE)).goto("/")
    page.locator("#daily-play").evaluate("(it) => (it.textContent = 'W'.repeat(40))")
    assert "W" * 40 in page.evaluate(CUT_OFF)


def test_the_picker_overrides_the_browser_and_is_remembered(open_page):
    page = open_page(locale="de-DE")
    page.goto("/rules/")
    for label, code in {"日本語": "ja", "English": "en"}.items():
        page.click(".site-language summary")
        page.select_option(".language-picker select", label=label)
        expect(page.locator("html")).to_have_attribute("lang", code)
    page = page.context.new_page()
    page.goto("/")
    page.get_by_title("Language").click()
    expect(page.locator(".language-picker p")).to_have_count(0)
    page.get_by_role("combobox", name="Language").select_option(label="As the browser is set")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.get_by_title("Sprache").click()
    expect(page.locator(".language-picker p")).to_contain_text("Übersetzungen")
