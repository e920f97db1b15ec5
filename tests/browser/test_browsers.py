"""Browsers unlike ours: other keyboards, darkened pages, missing features and old age."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN

# The lightest and the darkest pixel of a screenshot, from 0 to 255.
EXTREMES = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const greens = canvas.getImageData(0, 0, image.width, image.height).data
    .filter((_, index) => index % 4 === 1).sort();
  return [greens[0], greens[greens.length >> 1]];
}"""

LIKE_IOS_15 = """
  delete window.AudioContext;
  delete AbortSignal.timeout;
  delete Array.prototype.toSorted;
  delete Array.prototype.toReversed;
  delete Object.groupBy;
  delete Navigator.prototype.userActivation;
  delete Element.prototype.role;
"""

INTERRUPTED_AUDIO = """
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "interrupted" });
  AudioContext.prototype.resume = async () => { window.wasResumed = true; };
"""


def strike(table, key, code, modifiers=0):
    event = {"key": key, "code": code, "modifiers": modifiers}
    for kind in ("keyDown", "keyUp"):
        table.devtools.send("Input.dispatchKeyEvent", {"type": kind, **event})


def test_keys_work_on_a_russian_keyboard(table):
    table.deal(PLAIN)
    for count, (key, code, control) in {
        1: ("в", "KeyD", 0),
        0: ("я", "KeyZ", 2),
    }.items():
        strike(table, key, code, control)
        table.expect_moves(count)
    strike(table, "?", "Digit7", 8)
    expect(table.page.get_by_role("dialog", name="Keys")).to_be_visible()
    table.page.keyboard.press("Escape")
    strike(table, "\N{CYRILLIC SMALL LETTER ZE}", "KeyP")
    expect(table.button("Resume")).to_be_visible()


def test_on_a_french_keyboard_digits_need_no_shift_and_letters_go_by_their_caps(table):
    table.deal(PLAIN)
    strike(table, "&", "Digit1")
    strike(table, "é", "Digit2")
    table.expect_moves(1)
    strike(table, "z", "KeyW")
    table.expect_moves(0)


@pytest.mark.parametrize("darkened", ["by the browser", "by forced colours"])
def test_black_suits_stay_dark_on_light_cards(table, darkened):
    if darkened == "by the browser":
        table.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    else:
        table.page.emulate_media(forced_colors="active", color_scheme="dark")
    table.deal(PLAIN)
    for deck in ("classic", "midnight", "garden", "deco", "four-colour", "large-print"):
        table.page.evaluate("(deck) => document.documentElement.dataset.deck = deck", deck)
        box = table.box("8S")
        inside = {"x": box["x"] + 6, "y": box["y"] + 6, "width": box["width"] - 12, "height": 99}
        png = base64.b64encode(table.page.screenshot(clip=inside)).decode()
        ink, paper = table.page.evaluate(EXTREMES, png)
        assert (ink < 50, paper > 220) == (True, True), deck


def test_the_paper_of_a_selected_or_hinted_card_is_tinted(table):
    page = table.deal(PLAIN).page
    page.keyboard.press("1")
    expect(page.locator(".selected .sheet")).to_have_css("fill", "rgb(255, 240, 189)")
    page.keyboard.press("Escape")
    table.card("8C").evaluate("(card) => card.classList.add('hinted')")
    expect(table.card("8C").locator(".sheet")).to_have_css("fill", "rgb(255, 233, 184)")


def test_the_oldest_safari_can_play_with_no_sound(table):
    table.page.add_init_script(LIKE_IOS_15)
    table.deal(PLAIN).play(["draw", "7H>t2"], table.click)
    for key in ("ArrowRight", "ArrowRight"):
        table.page.keyboard.press(key)
    expect(table.card("6S")).to_be_focused()
    expect(table.page.get_by_role("group", name="Waste, 1 card")).to_be_visible()
    expect(table.page.get_by_text("too old")).to_have_count(0)


def test_interrupted_audio_is_resumed(table):
    table.page.add_init_script(INTERRUPTED_AUDIO)
    table.deal(PLAIN).play(["draw"], table.click)
    assert table.page.evaluate("window.wasResumed")


def test_with_cookies_blocked_the_player_is_told_to_allow_them(table):
    page = table.page

    def without_cookies(route):
        page.context.clear_cookies()
        headers = {name: value for name, value in route.request.headers.items() if name != "cookie"}
        route.fulfill(response=route.fetch(headers=headers))

    table.devtools.send("Emulation.setDocumentCookieDisabled", {"disabled": True})
    page.route("**/api/**", without_cookies)
    page.goto("/")
    page.locator("[data-play=hard]").click()
    expect(page.get_by_text("Allow cookies for this site")).to_be_in_viewport()
    assert "CSRF" not in page.inner_text("body")


def test_a_browser_that_is_too_old_is_told_so_on_the_start_screen_and_the_table(table):
    table.deal(PLAIN).page.add_init_script("delete HTMLElement.prototype.inert")
    for path in (table.page.url, "/"):
        table.page.goto(path)
        expect(table.page.get_by_text("needs Safari 15.5")).to_be_in_viewport()
