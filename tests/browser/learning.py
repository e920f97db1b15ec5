"""Plays the Learn page's tables."""

import re

from playwright.sync_api import expect

from solitaire.coach.puzzles import starter_stock
from tests.driver import Table
from tests.waiting import steps_until


class Learner(Table):
    @property
    def verdict(self):
        return self.page.locator("#verdict")

    def expect_mark(self, mark):
        expect(self.verdict).to_have_class(re.compile(rf"\b{mark}\b"))

    def open_puzzle(self, act):
        """The puzzle that `act` brings. A new player's first few are of the starter stock."""
        act()
        expect(self.page.locator("#board.live")).to_be_visible()
        view = self.page.evaluate("history.state.place.puzzle")
        stock = starter_stock(view["rules"]["draw"])
        return next(puzzle for puzzle in stock if puzzle.table == view["table"])

    def solve(self, line, gesture):
        for count, move in enumerate(line, start=1):
            expect(self.page.locator("#board.live")).to_be_visible()
            gesture(move)
            is_marked = f"() => history.state.place.progress.tried.length === {count}"
            self.page.wait_for_function(is_marked)

    def press(self, move):
        """By Tab and Enter alone."""
        card, _, pile = str(move).partition(">")
        target = f"[data-pile={f'f{card[1]}' if pile == 'f' else pile}]"
        for place in [f"[data-card='{card}']", target] if pile else ["[data-pile=stock]"]:
            is_there = self.page.locator(f"{place}:focus-within").count
            for _ in steps_until(is_there):
                self.page.keyboard.press("Tab")
            self.page.keyboard.press("Enter")
