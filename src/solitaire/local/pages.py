"""What each page is told, from a device's own games."""

from functools import partial

from solitaire.engine import Rules
from solitaire.local import record
from solitaire.local.routing import Answer, Request, route
from solitaire.play import elsewhere, pages
from solitaire.play.daily import day_at
from solitaire.play.statistics_page import ListedRecord, statistics_page


@route("GET", r"(?:index\.html)?")
def start(request: Request) -> Answer:
    shelf, _, now = games = request.games

    def find_rules(game_id: str) -> Rules | None:
        round = shelf.find(game_id)
        return round.game.rules if round else None

    page = pages.start_page(
        request.query,
        unfinished=games.unfinished_views(),
        daily=None if request.has_server else record.daily_summary(shelf, now),
        find_rules=find_rules,
    )
    return Answer({"page": page}, shell="start")


@route("GET", "games/{id}")
def table(request: Request, id: str) -> Answer:
    return Answer({"view": request.games.view(request.games.shelf.round(id))}, shell="table")


@route("GET", "games/{id}/review")
def review(request: Request, id: str) -> Answer:
    round = request.games.shelf.round(id)
    if not round.ended:
        return Answer(None, 302, headers={"Location": f"{request.root}games/{id}"})
    return Answer({"view": request.games.view(round)}, shell="review")


@route("GET", "rules/?")
def rules(request: Request) -> Answer:
    shelf = request.games.shelf
    round = shelf.find(request.query.get("game", "")) or shelf.current()
    page = pages.rules_page(round.game.rules, round.id) if round else pages.rules_page(None, None)
    return Answer({"page": page}, shell="rules")


@route("GET", "statistics/?")
def statistics(request: Request) -> Answer:
    shelf, _, now = games = request.games
    page = statistics_page(
        request.query,
        ListedRecord(record.ended_games(shelf)),
        unfinished=games.unfinished_views(),
        tries=partial(record.tries, shelf),
        today=day_at(now),
        bankroll=lambda: games.bankroll,
    )
    return Answer({"page": page}, shell="statistics")


@route("GET", "calendar/?")
def calendar(request: Request) -> Answer:
    shelf, _, now = request.games
    page = pages.calendar_page(request.query, tries=partial(record.tries, shelf), now=now)
    return Answer({"page": page}, shell="calendar")


@route("GET", "elsewhere/?")
def from_elsewhere(request: Request) -> Answer:
    return Answer({"page": elsewhere.page(request.query)}, shell="elsewhere")
