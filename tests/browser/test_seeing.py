import re
from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN, draws, until_finish
from tests.browser.support import switch
from tests.driver import DESKTOP, PHONE, SIDEWAYS, TOUCH, Table
from tests.games import BUILD_LONGEST, LONGEST_COLUMN


def window(width, height, **options):
    return {"viewport": {"width": width, "height": height}, **options}


DEVICES = {
    "desktop": DESKTOP,
    "phone": PHONE,
    "sideways": SIDEWAYS,
    "small phone": window(320, 568, **TOUCH),
    "small sideways": window(568, 320, **TOUCH),
    "200% zoom": window(640, 400, device_scale_factor=2),
    "tablet": window(870, 1180, **TOUCH),
    "wide": window(2560, 1080),
}

TOO_SMALL_OR_CUT = """() => [...document.querySelectorAll("main *")].filter((element) => {
  const text = [...element.childNodes].find((node) => node.nodeType === 3 && node.data.trim());
  if (!text || !element.offsetParent || element.closest(".spoken")) return false;
  const range = new Range();
  range.selectNode(text);
  const [box, room] = [range, element].map((each) => each.getBoundingClientRect());
  const isCut = box.left < Math.max(0, room.left - 1)
    || box.right > Math.min(innerWidth, room.right + 1);
  return isCut || parseFloat(getComputedStyle(element).fontSize) < 12;
}).map((element) => element.textContent)"""

# Samples a face's rank and first suit symbol, and gives the share of each that is in plain view.
INDEX_IN_VIEW = """(card) => [".rank", ".pip"].map((part) => {
  const corner = card.getBoundingClientRect();
  const points = [...card.querySelectorAll(part)].flatMap((shape) =>
    Array.from({ length: 200 }, (_, step) => shape
      .getPointAtLength((step / 200) * shape.getTotalLength())
      .matrixTransform(shape.getScreenCTM())),
  ).filter(({ y }) => y < corner.y + 0.24 * corner.height);
  const seen = points.filter(({ x, y }) => document.elementFromPoint(x, y) === card);
  return points.length > 10 ? seen.length / points.length : 0;
})"""


@pytest.mark.parametrize("name", DEVICES)
def test_the_longest_column_and_every_control_fit_without_scrolling(open_page, name):
    limits = {"draw": 1, "passes": 9, "undos": 5}
    table = Table(open_page(DEVICES[name])).deal(LONGEST_COLUMN, moves=BUILD_LONGEST, rules=limits)
    page, size = table.page, DEVICES[name]["viewport"]
    run = table.shown()["t7"][6:]
    boxes = [table.card(card).bounding_box() for card in run]
    assert len(run) == 13
    assert min(lower["y"] - upper["y"] for upper, lower in pairwise(boxes)) >= 10

    controls = [button.bounding_box() for button in page.locator(".tools button").all()]
    figures = [figure.bounding_box() for figure in page.locator(".figures dd:visible").all()]
    assert len(figures) == 6
    assert min(min(box["width"], box["height"]) for box in controls) >= 44
    for box in (*boxes, *controls, *figures):
        assert 0 <= box["x"] <= size["width"] - box["width"] + 0.5
        assert 0 <= box["y"] <= size["height"] - box["height"] + 0.5
    scrolls = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(scrolls) == [size["width"], size["height"]]

    for card in run:
        x, y = table.point(card)
        table.lift((x, y), (x - 30, y), steps=1)
        assert page.locator(".lifted").first.get_attribute("data-card") == card
        page.keyboard.press("Escape")
        page.mouse.up()


def test_the_line_on_the_cloth_is_whole_or_not_shown(open_page):
    table = Table(open_page(window(320, 480, **TOUCH))).deal(PLAIN)
    line = table.page.locator("#standing")
    table.button("Hint").click()
    expect(line).to_have_css("opacity", "0")
    table.tap("draw")
    expect(line).to_have_css("opacity", "1")
    table.deal(LONGEST_COLUMN, moves=BUILD_LONGEST)
    expect(line).to_have_css("opacity", "0")


@pytest.mark.parametrize("size", [(320, 480), (740, 360)])
def test_finish_leaves_the_index_of_the_lowest_card_in_view(open_page, size):
    game = until_finish()
    table = Table(open_page(window(*size, **TOUCH))).deal(game.deal, moves=game.moves)
    column = table.page.locator('[data-pile="t4"]').bounding_box()
    card_height = table.box("t4")["height"]
    lowest_top = column["y"] + column["height"] - card_height
    assert table.button("Finish").bounding_box()["y"] >= lowest_top + 0.2 * card_height


@pytest.mark.parametrize("name", ["desktop", "phone", "sideways", "small phone", "small sideways"])
def test_no_label_is_under_12_px_or_cut_off(open_page, name):
    table = Table(open_page(DEVICES[name])).deal(PLAIN, rules={"scoring": "vegas", "passes": 1})
    table.play(["draw"] * 24, table.type)
    assert table.page.evaluate(TOO_SMALL_OR_CUT) == []


@pytest.mark.parametrize("name", ["phone", "sideways", "small sideways"])
@pytest.mark.parametrize("move", ["AS>f", "KS>t1"])
def test_no_notice_covers_a_card_that_it_points_to(open_page, name, move):
    def answer(route):
        view = route.fetch().json()
        told = {"move": move, "text": "This is a hint, and as long as any that the coach gives."}
        route.fulfill(json=view | {"hint": view["hint"] and view["hint"] | told})

    table = Table(open_page(DEVICES[name])).deal(LONGEST_COLUMN, moves=BUILD_LONGEST)
    table.page.route("**/actions", answer)
    table.button("Hint").click()
    toast = table.page.locator(".toast", has_text="This is a hint")
    expect(toast).to_be_in_viewport(ratio=1)
    table.rest()
    pointed = table.page.locator(".hinted, .hinted-target").all()
    assert len(pointed) > 1
    assert not any(overlaps(toast.bounding_box(), card.bounding_box()) for card in pointed)


def overlaps(a, b):
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_an_upright_phone_has_the_stock_at_the_bottom_unless_that_is_switched_off(open_page):
    table = Table(open_page(PHONE)).deal(PLAIN)
    assert table.box("stock")["y"] > 0.75 * PHONE["viewport"]["height"]
    table.play(["draw", "7H>t2", "6S>t2"], table.swipe)
    for key in ("2", "Escape", "ArrowDown"):
        table.page.keyboard.press(key)
    expect(table.button("Waste, empty")).to_be_focused()
    switch(table, "Stock at the bottom", on=False)
    assert table.box("waste")["y"] == table.box("fS")["y"]


@pytest.mark.parametrize("name", ["phone", "sideways"])
def test_new_game_opens_on_restart_the_daily_deal_and_its_warning_to_guests(open_page, name):
    table = Table(open_page(DEVICES[name])).deal(PLAIN)
    table.button("New Game").tap()
    warning = table.page.get_by_text("uses up your attempt")
    for shown in (table.button("Restart"), table.button("Daily deal"), warning):
        expect(shown).to_be_in_viewport(ratio=1)


def test_a_refusal_goes_with_the_position_that_it_describes(table):
    page = table.deal(PLAIN, moves=["draw"]).page
    table.drag("6S>t5")
    expect(page.locator("#notices")).to_contain_text("Only a black queen")
    table.button("Undo").click()
    assert page.locator("#notices").inner_text() == ""


@pytest.mark.parametrize("path", ["/", "/rules/"])
def test_the_other_pages_fit_a_small_phone(open_page, path):
    page = open_page(DEVICES["small phone"])
    page.goto(path)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_small_cards_show_rank_and_suit_in_a_column_and_in_the_fan(open_page):
    table = Table(open_page(window(340, 560, **TOUCH))).deal(LONGEST_COLUMN, moves=BUILD_LONGEST)
    assert table.box("KS")["width"] <= 45
    for card in table.shown()["t7"][6:]:
        assert min(table.card(card).evaluate(INDEX_IN_VIEW)) > 0.95, card
    for card in table.deal(PLAIN, "hard", draws(2)).shown()["waste"][-3:]:
        assert min(table.card(card).evaluate(INDEX_IN_VIEW)) > 0.8, card


def luminance(colour):
    shares = [int(value) / 255 for value in re.findall(r"\d+", colour)]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_the_four_colour_deck_has_four_inks_and_its_pairs_read_apart_in_grey(table):
    table.choose(deck="four-colour")
    table.deal(PLAIN)
    inks = {
        card[1]: table.card(card).locator(".face").evaluate("(f) => getComputedStyle(f).color")
        for card in ("8C", "KD", "7H", "8S")
    }
    for one, other in combinations(inks.values(), 2):
        pairs = zip(*(map(int, re.findall(r"\d+", ink)) for ink in (one, other)), strict=True)
        assert sum(abs(a - b) for a, b in pairs) > 100
    red, black = ([luminance(inks[suit]) + 0.05 for suit in pair] for pair in ("DH", "CS"))
    assert min(red) / max(black) > 2


def test_in_forced_colours_cards_keep_their_inks_and_a_selection_shows(open_page):
    table = Table(open_page(forced_colors="active", color_scheme="dark")).deal(PLAIN)
    table.page.mouse.click(*table.point("7H"))
    style = "(e, name) => getComputedStyle(e)[name]"
    red, black = (table.card(c).locator(".face").evaluate(style, "color") for c in ("7H", "8S"))
    assert red != black
    assert luminance(table.card("8S").evaluate(style, "backgroundColor")) > 0.9
    assert table.card("7H").evaluate(style, "outlineStyle") == "solid"
    assert table.card("8S").evaluate(style, "outlineStyle") == "dashed"
