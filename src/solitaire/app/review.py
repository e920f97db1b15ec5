"""Reviewing an ended game, and trying other moves in it."""

from typing import TypedDict

from solitaire.app import puzzle_mistakes, secrecy
from solitaire.app.request import Request
from solitaire.coach import Analysis, BestLines, JudgementView, Possible, Review, ReviewView
from solitaire.engine import Move
from solitaire.play import ConflictError, RefusedError, Round
from solitaire.play.counting import keeps_its_secret
from solitaire.text import Message


class TryRequest(TypedDict):
    move: int
    moves: list[str]


class AnalysisRequest(TypedDict):
    moves: list[str]


def review(request: Request, id: str) -> ReviewView:
    """An ended game's mistakes and luck, and with hindsight, how it could have been won."""
    round = _reviewable(request, id)
    found = Review.load(round.game, request.store.review(id))
    if found is None:
        found = request.coach.review(round.game, proven=round.winnable, player=request.asker)
        if not found.is_pending:
            kept = found.dump() if found.is_complete else None
            request.store.save_review(id, kept, found.chance_lost, found.accuracy)
            puzzle_mistakes.note(request, id, found)
    return found.as_data()


def best_lines(request: Request, id: str) -> BestLines:
    """The fewest moves and the highest score found for an ended game, with every card known."""
    game = _reviewable(request, id).game
    kept = request.store.review(id) or {}
    reviewed = Review.load(game, kept)
    if reviewed and "possible" in kept:
        return Possible.load(kept["possible"]).as_data(game)
    hindsight = reviewed.hindsight if reviewed else None
    found = request.coach.possible(game, hindsight, player=request.asker)
    if reviewed and found.is_settled:
        kept = {**kept, "possible": found.dump()}
        request.store.save_review(id, kept, reviewed.chance_lost, reviewed.accuracy)
    return found.as_data(game)


def try_instead(request: Request, id: str) -> JudgementView:
    """Mark some moves in place of one of an ended game's. It changes nothing."""
    number, tried = request.fields.required("move", int), moves_in(request)
    game = _reviewable(request, id).game
    return request.coach.judge(game, number, tried, player=request.asker).as_data()


def analyse(request: Request, id: str) -> Analysis:
    """The table and the best plans after any moves from an ended game's start. It keeps nothing."""
    moves, game = moves_in(request), _reviewable(request, id).game
    return request.coach.analyse(game, moves, player=request.asker)


def moves_in(request: Request) -> list[Move]:
    moves = request.fields.raw("moves")
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise RefusedError(Message("review.try_not_moves"))
    return list(map(Move.parse, moves))


def _reviewable(request: Request, game_id: str) -> Round:
    round = request.round(game_id)
    if round.ended is None:
        raise ConflictError(Message("review.not_ended"))
    if keeps_its_secret(round):
        raise ConflictError(Message("challenge.still_open"), code="challenge_open")
    secrecy.guard(request, round)
    return round
