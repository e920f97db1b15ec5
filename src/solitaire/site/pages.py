"""Rendering the pages that a server and a device both have.

A page called NAME has the template `pages/NAME.html` and the script `js/NAME/main.js`, or
`js/NAME/entry.js` if it is a bundle of its own. All that depends on the player is in its embedded
JSON, so the same template can be made into a file.
"""

from collections.abc import Callable, Mapping
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.formats import get_format

from solitaire.engine.position import COLUMNS
from solitaire.engine.typed_text import STOCK_SIZE
from solitaire.play.clock import IDLE_SECONDS
from solitaire.site import assets, choices
from solitaire.text import Message
from solitaire.text.languages import spoken


def render_page(
    name: str, embedded: Mapping[str, object], request: HttpRequest | None = None
) -> str:
    """The page's script reads each value of `embedded` by its key."""
    context = context_for(name) | {"embedded": embedded}
    return render_to_string(template_of(name), context, request)


def template_of(name: str) -> str:
    return f"pages/{name}.html"


def context_for(name: str) -> dict[str, Any]:
    own_bundle = f"js/{name}/entry.js"
    return {
        "page_name": name,
        "script": own_bundle if own_bundle in assets.sources() else None,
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
