"""The table of pages that both a server and a device have.

A page's template is `pages/NAME.html`, and its script `js/NAME/main.js` or `js/NAME/entry.js`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from solitaire.app import days, elsewhere, guide, lessons, screens, statistics_page


class Page(NamedTuple):
    name: str
    path: str
    """From the site's root. `{id}` stands for a game's."""
    tell: Callable[..., dict[str, Any]]
    """Takes the request and any id, and gives the JSON to embed in the page, by name."""


PAGES = (
    Page("start", "", screens.start),
    Page("table", "games/{id}", screens.table),
    Page("review", "games/{id}/review", screens.review),
    Page("rules", "rules/", screens.rules),
    Page("statistics", "statistics/", statistics_page.page),
    Page("calendar", "calendar/", days.calendar_page),
    Page("elsewhere", "elsewhere", elsewhere.page),
    Page("learn", "learn/", lambda request: {"page": lessons.lessons(request)}),
    Page("guide", guide.PATH, guide.page),
)
