import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN, until_finish
from tests.browser.support import switch, wait_in
from tests.driver import PHONE, Table

COUNT_SOUNDS = """
  window.soundsMade = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.soundsMade++;
    return start.apply(this, times);
  };
"""

NOTE_DURATIONS = """
  window.durations = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    if (frames.translate) durations.push(timing.duration);
    return animate.call(this, frames, timing);
  };
"""


def test_one_tap_plays_the_obvious_move_and_a_hold_reaches_the_other(table):
    page = table.deal(PLAIN).page
    switch(table, "One tap")
    page.mouse.click(*table.point("7H"))
    table.expect_moves(1)
    assert table.shown()["t2"][-1] == "7H"

    table.button("Undo").click()
    table.expect_moves(0)
    page.mouse.move(*table.point("7H"))
    page.mouse.down()
    expect(table.card("7H")).to_have_class(re.compile("selected"))
    page.mouse.up()
    page.mouse.click(*table.point("8C"))
    table.expect_moves(1)
    assert table.shown()["t3"][-1] == "7H"


def test_safe_cards_go_home_and_one_undo_brings_them_all_back(table):
    table.page.clock.install()
    before = table.deal(PLAIN, "medium").shown()
    switch(table, "Safe cards")
    table.click("7H>t2")
    table.expect_moves(3)
    assert table.shown()["fS"] == ["AS", "2S"]
    table.button("Undo").click()
    table.expect_moves(0)
    sent = []
    table.page.on("request", lambda request: sent.append(request.post_data))
    table.page.clock.run_for(1000)
    assert (table.shown(), table.view()["undos_left"]) == (before, 4)
    assert not any(sent)


def test_the_stock_goes_to_the_right_and_the_clock_hides_and_both_are_remembered(table):
    table.deal(PLAIN, "hard", ["draw"])
    switch(table, "Stock on the right")
    switch(table, "Hide the clock")
    table.page.reload()
    table.ready()
    waste, stock = table.box("waste"), table.box("stock")
    assert table.box("fS")["x"] < waste["x"] <= stock["x"] - waste["width"]
    expect(table.page.locator("#clock")).to_be_hidden()


def test_the_cloth_is_on_every_page(table):
    table.deal().button("Menu").click()
    table.page.get_by_role("radio", name="Night", exact=True).check()
    table.page.goto("/leaderboard/")
    expect(table.page.locator("html")).to_have_attribute("data-cloth", "night")


def test_moves_make_a_sound_until_it_is_muted(table):
    table.page.add_init_script(COUNT_SOUNDS)
    table.deal(PLAIN).play(["draw"], table.click)
    made = table.page.evaluate("soundsMade")
    assert made > 0
    switch(table, "Sound", on=False)
    table.play(["draw", "7H>t2"], table.click)
    assert table.page.evaluate("soundsMade") == made


@pytest.mark.parametrize(("preference", "animates"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_honoured(open_page, preference, animates):
    page, game = open_page(reduced_motion=preference), until_finish()
    page.add_init_script(
        """const animate = Element.prototype.animate;
        Element.prototype.animate = function (...what) {
          window.animated = true;
          return animate.apply(this, what);
        };"""
    )
    Table(page).deal(game.deal, moves=game.moves).button("Finish").click()
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()
    assert page.evaluate("Boolean(window.animated)") == animates


@pytest.mark.motion
def test_cards_move_at_the_chosen_speed_and_it_is_remembered(table):
    page, longest, remembered = table.page, {}, "Normal"
    page.add_init_script(NOTE_DURATIONS)
    table.choose(speed="no such speed")
    table.deal(PLAIN)
    for name in "Normal", "Slow", "Fast", "Instant":
        table.button("Menu").click()
        expect(page.get_by_role("radio", name=remembered)).to_be_checked()
        page.get_by_role("radio", name=(remembered := name)).check()
        page.reload()
        table.ready().page.evaluate("durations.length = 0")
        table.play(["draw"], table.click)
        longest[name] = page.evaluate("Math.max(0, ...durations)")
    assert longest == {"Normal": 200, "Slow": 360, "Fast": 100, "Instant": 0}


def test_full_screen_goes_on_and_off_and_its_switch_follows_the_browser(table):
    page = table.deal(PLAIN).page
    full_screen, root = page.get_by_role("switch", name="Full screen"), page.locator(":fullscreen")
    for count in 1, 0, 1:
        table.button("Menu").click()
        expect(full_screen).to_be_checked(checked=not count)
        full_screen.click()
        expect(root).to_have_count(count)
    page.evaluate("document.exitFullscreen()")
    table.button("Menu").click()
    expect(full_screen).not_to_be_checked()


def test_the_menu_shows_each_decks_face_and_name(table):
    table.deal(PLAIN).button("Menu").click()
    expect(table.page.locator("#menu .deck .face").filter(visible=True)).to_have_count(6)
    expect(table.page.locator("#menu").get_by_text("Midnight")).to_be_visible()
    table.page.get_by_role("radio", name="Midnight", exact=True).check()
    expect(table.page.locator("html")).to_have_attribute("data-deck", "midnight")


def test_the_bar_counts_only_what_can_run_out(table):
    limits = table.page.locator(".figures dt").filter(visible=True, has_text="left")
    table.deal(PLAIN, "patience")
    expect(limits).to_contain_text(["Passes", "Undos"])
    table.deal(PLAIN, "medium")
    expect(limits).to_have_text(["Undos leftUndos"])
    table.deal(PLAIN, "easy")
    expect(limits).to_have_count(0)


def test_the_cards_grow_with_a_very_large_window(table):
    table.deal(PLAIN).page.set_viewport_size({"width": 3840, "height": 2160})
    wait_in(table.page, lambda: table.box("7H")["width"] > 330)
    assert table.box("t7")["x"] + table.box("t7")["width"] < 3840


@pytest.mark.parametrize("stored", ["{", "null", '{"level": "x", "deck": 3, "winnable": null}'])
def test_damaged_settings_do_no_harm(table, stored):
    table.page.goto("/rules/")
    table.page.evaluate("(text) => localStorage.setItem('solitaire.settings', text)", stored)
    table.page.goto("/")
    table.button("Classic").click()
    assert table.ready().view()["level"] == "easy"


def test_settings_stored_by_the_first_release_still_apply(table):
    table.choose(
        level="patience",
        deck="deco",
        cloth="wine",
        winnable={"easy": False, "patience": True},
        **dict.fromkeys(("oneTap", "autoHome", "stockRight", "hideClock"), True),
        sound=False,
    )
    expect(table.page.locator("[data-play=patience]")).to_have_attribute("aria-current", "true")
    expect(table.page.get_by_label("Deals for Patience")).to_have_value("winnable")
    table.deal().button("Menu").click()
    checked = table.page.locator("#menu [name]:checked").evaluate_all(
        "(all) => all.map((input) => input.type === 'radio' ? input.value : input.name)"
    )
    switches = ["oneTap", "autoHome", "stockLow", "stockRight", "hideClock"]
    assert checked == ["deco", "wine", *switches, "normal"]


def test_it_can_be_installed_with_its_own_icon(table):
    table.page.goto("/")
    report = table.devtools.send("Page.getAppManifest")
    assert report["errors"] == []
    assert report["manifest"]["display"] == "kStandalone"
    for icon in report["manifest"]["icons"]:
        assert table.page.request.get(icon["url"]).body().startswith(b"\x89PNG")
    assert {icon["sizes"] for icon in report["manifest"]["icons"]} == {"192x192", "512x512"}


def test_with_one_tap_a_card_that_cannot_move_does_not_spoil_the_next_tap(table):
    table.choose(oneTap=True)
    table.deal(PLAIN)
    for card in ("KD", "AS"):
        table.page.mouse.click(*table.point(card))
    table.expect_moves(1)
    expect(table.page.locator(".toast, .selected")).to_have_count(0)


def test_large_print_is_larger_on_a_phone_too(open_page):
    heights = []
    for deck in ("classic", "large-print"):
        table = Table(open_page(PHONE))
        table.choose(deck=deck)
        heights.append(table.deal(PLAIN).card("7H").locator(".rank").first.bounding_box()["height"])
    assert heights[1] > 1.4 * heights[0]
