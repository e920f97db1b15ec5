"""The pages that are shells: all that depends on the player is in their embedded JSON.

Nothing here knows of a request, so the same templates can be made into files for a device.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils.formats import get_format

from solitaire.engine.position import COLUMNS
from solitaire.engine.typed_text import STOCK_SIZE
from solitaire.play.clock import IDLE_SECONDS
from solitaire.text import Message
from solitaire.text.languages import spoken
from solitaire.web.pages import choices
from solitaire.web.pages.modules import imported_by


class Shell(NamedTuple):
    template: str
    script: str


SHELLS = {
    "start": Shell("pages/start.html", "js/start/main.js"),
    "table": Shell("pages/table.html", "js/table/main.js"),
    "review": Shell("pages/review.html", "js/review/main.js"),
    "rules": Shell("pages/rules.html", "js/rules.js"),
    "statistics": Shell("scores/statistics.html", "js/statistics/main.js"),
    "calendar": Shell("scores/calendar.html", "js/calendar.js"),
}


def scripts(entry: str) -> dict[str, Any]:
    """The context with which base.html loads a module and all that it imports."""
    return {"script": entry, "modules": imported_by(entry)}


def context_for(name: str) -> dict[str, Any]:
    return scripts(SHELLS[name].script) | {
        "levels": choices.LEVELS,
        "decks": choices.DECKS,
        "cloths": choices.CLOTHS,
        "grades": choices.GRADES,
        "scorings": choices.SCORINGS,
        "house_rules": choices.house_rules_offer(),
        "shape": {"columns": COLUMNS, "numbers": range(1, COLUMNS + 1), "stock": STOCK_SIZE},
        "first_weekday": get_format("FIRST_DAY_OF_WEEK"),
        "idle_minutes": IDLE_SECONDS // 60,
    }


def manifest(root: str, static: Callable[[str], str]) -> dict[str, Any]:
    """What a browser needs to install the site at `root`."""
    name, language = str(Message("pages.app_name")), spoken()
    icons = [
        {
            "src": static(f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "id": root,
        "name": name,
        "short_name": name,
        "lang": language.locale,
        "dir": "rtl" if language.is_right_to_left else "ltr",
        "description": str(Message("pages.app_description")),
        "start_url": root,
        "display": "standalone",
        "background_color": "#0d4a30",
        "theme_color": "#0a3523",
        "icons": icons,
    }
