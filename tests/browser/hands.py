"""Working an ordinary control by mouse, finger or keyboard."""

import pytest

from bench.driver import DESKTOP, PHONE

HANDS = {
    "mouse": (DESKTOP, lambda control: control.click()),
    "touch": (PHONE, lambda control: control.tap()),
    "keyboard": (DESKTOP, lambda control: control.press("Enter")),
}

by_each_hand = pytest.mark.parametrize(("device", "use"), HANDS.values(), ids=HANDS)


def fits_across(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
