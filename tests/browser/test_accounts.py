"""Accounts, leaderboards and statistics, as a player meets them."""

import contextlib
import json
import re
import secrets
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.games import PLAIN
from tests.browser.test_access import audit
from tests.driver import DESKTOP, Table
from tests.harness import PASSWORD

SMALLEST_PHONE = {"viewport": {"width": 320, "height": 568}}


def submit(page, button, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()


def sign_up(page):
    name = "W" * 24 + secrets.token_hex(3)
    page.goto("/accounts/signup/")
    submit(page, "Create account", username=name, password1=PASSWORD, password2=PASSWORD)
    return name


def test_a_guest_signs_up_is_ranked_and_leaves(table, open_page):
    page = table.deal(moves=["draw", "quit"], level="patience").page
    name = sign_up(page)
    table.deal(level="patience", moves=["draw"])

    elsewhere = open_page()
    elsewhere.goto("/accounts/login/?next=/statistics/")
    submit(elsewhere, "Sign in", username=name.lower(), password=PASSWORD)
    expect(elsewhere.locator(".history li")).to_have_count(1)
    elsewhere.get_by_role("link", name="Continue").click()
    Table(elsewhere).ready().expect_moves(1)

    table.deal(level="patience")
    page.goto("/leaderboard/")
    expect(page.locator("tr.you")).to_contain_text(name)
    page.get_by_role("link", name="Today").click()
    expect(page.get_by_role("table", name="Patience, today")).to_contain_text(name)

    page.get_by_role("navigation", name="Account").get_by_role("link", name=name).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my games").click()
    games = json.loads(download.value.path().read_text())["games"]
    assert [game["ranked"] for game in games] == [False, True, True]
    page.get_by_role("link", name="Delete my account").click()
    submit(page, "Delete for good", password=PASSWORD)
    page.goto("/leaderboard/?level=patience")
    expect(page.locator("main")).not_to_contain_text(name)


def click_twice(page, button, **fields):
    """The server acts on both clicks, but the first answer never reaches the browser."""
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)

    def send_an_unanswered_copy(route):
        request, server = route.request, urlsplit(route.request.url)
        with contextlib.closing(HTTPConnection(server.netloc)) as copy:
            cookies = "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies())
            headers = {"Content-Type": request.headers["content-type"], "Cookie": cookies}
            copy.request("POST", server.path, request.post_data, headers)
            assert copy.getresponse().status == 302
        route.continue_()

    page.route(page.url, send_an_unanswered_copy, times=1)
    submit(page, button)


def test_every_form_survives_a_double_click(table):
    page = table.deal(moves=["draw"]).page
    game, name, new = page.url, secrets.token_hex(8), "queen of spades"
    page.goto("/accounts/signup/")
    click_twice(page, "Create account", username=name, password1=PASSWORD, password2=PASSWORD)
    expect(page.get_by_text(f"Welcome, {name}")).to_be_visible()
    page.goto("/accounts/password/")
    fields = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    click_twice(page, "Change password", **fields)
    expect(page.get_by_text("Your new password is in place.")).to_be_visible()
    page.goto(game)
    table.ready().expect_moves(1)
    page.goto("/accounts/delete/")
    click_twice(page, "Delete for good", password=new)
    expect(page.get_by_text("are deleted.")).to_be_visible()


def test_the_history_copies_a_link_and_shows_local_times(open_page, server):
    page = open_page(permissions=["clipboard-read", "clipboard-write"], timezone_id="Asia/Tokyo")
    Table(page).deal(PLAIN, level="hard", moves=["draw", "quit"])
    page.goto("/statistics/")
    expect(page.locator(".history time")).to_have_text(re.compile(r"\d:\d\d\s[AP]M$"))
    page.get_by_role("link", name="Share").click()
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{server.url}/?level=hard&deal={PLAIN.code}"


@pytest.mark.parametrize("device", [DESKTOP, SMALLEST_PHONE], ids=["desktop", "phone"])
def test_every_page_fits_and_passes_the_audit(open_page, device):
    table = Table(page := open_page(device))

    def check(*paths):
        for path in paths or [None]:
            if path:
                page.goto(path)
            audit(table)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url

    check("/statistics/", "/leaderboard/?period=daily", "/nowhere", "/accounts/login/")
    submit(page, "Sign in", username="nobody", password="wrong")
    check()
    page.goto("/accounts/signup/")
    submit(page, "Create account", username="<b>", password1="x", password2="x")
    check()
    sign_up(page)
    for moves in ["draw"], ["hint", "draw"], ["draw"]:
        table.deal(moves=moves)
    check("/accounts/", "/accounts/password/", "/accounts/delete/")
    check("/leaderboard/", "/leaderboard/?hints=true", "/statistics/")
    page.get_by_role("link", name="Share").first.click()
    check()
