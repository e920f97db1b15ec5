"""The start screen and New Game: levels, decks, grades, house rules and How to play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN
from tests.browser.hands import by_each_hand, fits_across
from tests.browser.support import open_more
from tests.browser.test_access import audit
from tests.driver import DESKTOP, PHONE, SIDEWAYS, Table

VEGAS = {"draw": 3, "passes": 3, "undos": None, "hints": True, "scoring": "vegas"}


def level(page, name):
    return page.locator(f'[data-play="{name}"]')


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_new_visitor_meets_few_controls_no_list_and_no_warning(open_page, device):
    table = Table(page := open_page(device))
    page.goto("/")
    expect(table.button("Play")).to_be_visible()
    controls = page.locator("a, button, input, select, textarea, summary").filter(visible=True)
    assert 12 < controls.count() <= 22
    for control in controls.all():
        expect(control).to_be_in_viewport(ratio=1)
    expect(
        page.locator("select, .notice, .guest-daily, .ranking").filter(visible=True)
    ).to_have_count(0)
    open_more(page)
    expect(page.get_by_role("link", name="Play a deal from elsewhere")).to_be_visible()
    audit(table)
    table.button("Play").click()
    assert (table.ready().view()["level"], table.view()["grade"]) == ("easy", "gentle")


def test_continue_takes_the_place_of_play_unless_a_link_asks_for_another_game(table):
    page = table.deal(PLAIN, moves=["draw"]).page
    game, resume = table.id, page.get_by_role("link", name="Continue")
    page.goto("/")
    expect(resume).to_have_accessible_description(re.compile("Game under way Easy · 1 move"))
    expect(table.button("Play")).to_be_hidden()
    page.goto("/?level=hard")
    expect(table.button("Play")).to_have_accessible_description("Hard")
    resume.click()
    assert table.ready().id == game


def test_what_was_chosen_under_more_is_said_by_all_that_deals_it(table):
    page = table.page
    table.choose(level="custom", houseRules=VEGAS, grades={"custom": "winnable", "hard": "tricky"})
    expect(table.button("Play")).to_have_accessible_description(
        re.compile("House rules · Winnable deal Draw 3 · 3 passes .* Vegas scoring")
    )
    expect(page.get_by_role("group", name="House rules · Winnable deal")).to_contain_text("Garden")
    expect(level(page, "custom")).to_contain_text("Winnable deal")
    expect(level(page, "hard")).to_contain_text("Tricky deal")
    expect(level(page, "medium")).not_to_contain_text("deal")
    table.button("Play").click()
    assert (table.ready().view()["rules"], table.view()["winnable"]) == (VEGAS, True)


@by_each_hand
def test_one_press_on_a_level_deals_with_the_remembered_deck(open_page, device, use):
    table = Table(page := open_page(device))
    page.goto("/")
    use(table.button("Garden"))
    assert (table.ready().view()["level"], table.view()["grade"]) == ("easy", "gentle")
    page.goto("/")
    use(level(page, "hard"))
    assert (table.ready().view()["level"], table.view()["winnable"]) == ("hard", False)
    expect(page.locator("html")).to_have_attribute("data-deck", "garden")
    use(table.button("New Game"))
    with page.expect_response(lambda reply: reply.status == 201) as dealt:
        use(level(page, "medium"))
    assert dealt.value.json()["level"] == "medium"


def test_a_double_click_on_a_level_deals_once(table):
    deals = []
    table.page.on("request", lambda sent: deals.extend([sent] * sent.url.endswith("/api/games")))
    table.page.goto("/")
    level(table.page, "hard").dblclick()
    table.ready()
    assert [sent.method for sent in deals].count("POST") == 1


def test_a_stalled_deal_dims_the_choices_until_there_is_a_question(table):
    page, held = table.deal(PLAIN, moves=["draw"]).page, []
    page.goto("/")
    page.route("**/api/games", lambda route: held.append(route))
    level(page, "hard").click()
    expect(level(page, "hard")).to_have_css("opacity", "0.5")
    held.pop().continue_()
    expect(table.button("End it and deal")).to_be_visible()
    expect(level(page, "hard")).to_have_css("opacity", "1")


def click_again(page, control):
    """The second half of a double click, falling on a control that the first half brought there."""
    control.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_the_second_half_of_a_double_click_does_not_cross_a_dialog(open_page):
    table = Table(page := open_page(SIDEWAYS))
    game = table.deal(PLAIN, moves=["draw"]).id
    table.button("Deal Again").click()
    click_again(page, table.button("End it and deal"))
    table.button("Cancel").click()
    click_again(page, table.button("Hint"))
    table.button("New Game").click()
    open_more(page)
    table.button("House rules").click()
    click_again(page, table.button("Vegas, one pass"))
    expect(table.button("Vegas, one pass")).to_have_attribute("aria-pressed", "false")
    assert (table.id, table.view()["hints"]) == (game, 0)


def test_levels_and_decks_fit_a_phone_beside_a_game_and_house_rules(open_page):
    table = Table(page := open_page(PHONE))
    table.choose(houseRules=VEGAS)
    table.deal(PLAIN, moves=["draw"]).button("New Game").click()
    for is_start_screen in False, True:
        if is_start_screen:
            page.goto("/")
        audit(table)
        for control in page.locator("[data-play], #chooser .deck").all():
            expect(control).to_be_in_viewport(ratio=1)
        assert fits_across(page)


def test_cancelling_new_game_changes_neither_deck_nor_level(table):
    page = table.deal(PLAIN, "medium", ["draw"]).page
    table.button("New Game").click()
    for choice in table.button("Deco"), level(page, "hard"):
        choice.click()
        table.button("Cancel").click()
    expect(page.locator("html")).to_have_attribute("data-deck", "classic")
    page.goto("/")
    expect(table.button("Classic")).to_have_attribute("aria-current", "true")
    expect(level(page, "easy")).to_have_attribute("aria-current", "true")


def test_the_player_is_asked_again_if_another_game_is_under_way_by_then(table):
    page = table.deal(PLAIN, "medium", ["draw"]).page
    page.goto("/")
    level(page, "hard").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("Leave your Medium game?")
    other = Table(page.context.new_page()).deal(PLAIN, "patience", ["draw"])
    table.button("End it and deal").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("Leave your Patience game?")
    table.button("Cancel").click()
    assert other.view()["result"] is None


def test_each_level_remembers_its_grade(table):
    table.choose(winnable={"easy": False, "patience": True})
    grades = table.page.locator("[data-grade]")
    open_more(table.page)
    table.page.get_by_label("Deals for Medium").select_option("gentle")
    table.page.reload()
    shown = grades.evaluate_all("(all) => all.map((select) => select.value)")
    assert shown == ["any", "gentle", "any", "winnable", "any"]
    level(table.page, "medium").click()
    assert table.ready().view()["grade"] == "gentle"


def test_a_grade_that_is_not_found_is_said_and_nothing_else_is_dealt(page):
    asked = []

    def refuse(route):
        if route.request.method == "GET":
            return route.continue_()
        asked.append(route.request.post_data_json["grade"])
        return route.fulfill(status=503, json={"detail": "No brutal deal was found in time."})

    page.route("/api/games", refuse)
    page.goto("/")
    open_more(page)
    page.get_by_label("Deals for Easy").select_option("brutal")
    level(page, "easy").click()
    expect(page.get_by_role("alert")).to_have_text("No brutal deal was found in time.")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert asked == ["brutal"]


@by_each_hand
def test_house_rules_deal_and_are_remembered(open_page, device, use):
    table = Table(page := open_page(device))
    page.goto("/")
    expect(level(page, "custom")).to_be_hidden()
    open_more(page, use)
    use(table.button("House rules"))
    form = page.get_by_role("dialog", name="House rules")
    use(table.button("Vegas, three passes"))
    expect(table.button("Vegas, three passes")).to_have_attribute("aria-pressed", "true")
    form.get_by_label("Undos").select_option("2")
    audit(table)
    use(form.get_by_role("button", name="Deal"))
    rules = VEGAS | {"undos": 2}
    assert (table.ready().view()["rules"], table.view()["score"]) == (rules, -52)

    use(table.button("New Game"))
    open_more(page, use)
    use(table.button("House rules"))
    expect(form.get_by_label("Undos")).to_have_value("2")
    page.goto("/")
    expect(level(page, "custom")).to_contain_text("3 passes · Hints · 2 undos · Vegas scoring")
    use(level(page, "custom"))
    expect(page.get_by_role("dialog").or_(page.get_by_role("alertdialog"))).to_contain_text("52")
    use(table.button("End it and deal"))
    assert table.ready().view()["rules"] == rules


@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_shared_link_carries_house_rules(table, open_page, is_pasted):
    cards = table.deal(level=None, rules=VEGAS).shown()
    link = table.api(f"/api/games/{table.id}/link", {})["url"]
    friend = Table(page := open_page())
    page.goto("/" if is_pasted else link)
    if is_pasted:
        open_more(page)
        page.get_by_role("textbox").fill(link)
        page.keyboard.press("Enter")
    friend.button("Play it").click()
    assert (friend.ready().shown(), friend.view()["rules"]) == (cards, VEGAS)


def test_a_bad_link_is_explained_as_text(page):
    page.goto("/?deal=<b>seven</b>")
    expect(page.get_by_role("alert")).to_contain_text("cannot be played: '<b>seven</b>' is not a")


def test_how_to_play_follows_the_games_rules(table):
    page = table.deal(level=None, rules={"draw": 3, "passes": 2, "scoring": "standard"}).page
    page.goto("/rules/")
    expect(
        page.get_by_text("You have 2 passes through the stock. That allows 1 recycle.")
    ).to_be_visible()
    expect(page.get_by_role("row", name="Each recycle after the first 3 −20")).to_be_visible()
    expect(page.get_by_role("article")).to_contain_text("also called the talon")
    audit(table)
    page.get_by_label("Way of scoring").select_option("vegas")
    expect(page.locator("#rates td:last-child")).to_have_text(["−52", "+5", "−5"])
