"""The table of routes under /api/ that both a server and a device answer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from solitaire.app import act, days, deal, elsewhere, imports, lessons, puzzles, results, review
from solitaire.play.actions import ActionRequest
from solitaire.play.orders import DealRequest


class Route(NamedTuple):
    method: str
    path: str
    """After `api/`. `{id}` is passed to the function."""
    function: Callable[..., Any]
    """Its docstring and the type that it returns go into the OpenAPI schema."""
    takes: Any = None
    """The typed dict of a POST's body, or of a GET's query."""
    example: object = None


_TEXT = {"text": "greenfelt:815", "rules": {"draw": 3}}
_TRY = {"move": 12, "moves": ["draw", "7H>t3"]}
_MOVES = {"moves": ["draw", "7H>t3"]}
_LESSON_TRY = {"theme": "took_place", "table": 0, "moves": ["JS>t6"]}

ROUTES = (
    Route("POST", "games/{id}/actions", act.act, ActionRequest, {"version": 0, "action": "draw"}),
    Route("POST", "games", deal.deal, DealRequest, {"level": "easy", "deal": 11982}),
    Route("GET", "games", results.unfinished),
    Route("GET", "games/{id}", results.game),
    Route("POST", "games/{id}/link", act.link),
    Route("GET", "games/{id}/review", review.review),
    Route("GET", "games/{id}/review/best", review.best_lines),
    Route("POST", "games/{id}/review/try", review.try_instead, review.TryRequest, _TRY),
    Route("POST", "games/{id}/analysis", review.analyse, review.AnalysisRequest, _MOVES),
    Route("GET", "puzzles", puzzles.record),
    Route("POST", "puzzles", puzzles.next_puzzle, puzzles.PuzzleRequest, {"draw": 3}),
    Route("POST", "puzzles/prepare", puzzles.prepare, puzzles.PuzzleRequest, {"draw": 3}),
    Route("POST", "puzzles/{id}/try", puzzles.try_puzzle, puzzles.PuzzleTry, _MOVES),
    Route("GET", "lessons", lessons.lessons),
    Route("POST", "lessons/try", lessons.try_lesson, lessons.LessonTry, _LESSON_TRY),
    Route("GET", "daily", days.today),
    Route("GET", "daily/calendar", days.calendar, days.CalendarQuery),
    Route("POST", "bankroll/reset", results.reset_bankroll),
    Route("POST", "elsewhere/read", elsewhere.understand, elsewhere.TextRequest, _TEXT),
    Route("POST", "elsewhere/solve", elsewhere.solve, elsewhere.TextRequest, _TEXT),
    Route("POST", "device/games", imports.receive, imports.SentGame),
)

DEVICE_ROUTES = (
    *ROUTES,
    # A server's totals and ratings are made of its own results, so it takes none from a file.
    Route("POST", "device/bankroll", imports.receive_bankroll),
    Route("POST", "device/puzzles", puzzles.receive_results),
)
