"""All that a player is sent about a game. The API's schema and the page's types derive from it."""

from datetime import datetime
from typing import Literal, TypedDict, cast

from solitaire.coach import Grade, Hint
from solitaire.coach.report import Retelling
from solitaire.engine import Game, Level, Move, Scoring
from solitaire.engine.scoring import rates_of
from solitaire.engine.view import ViewData
from solitaire.play.clock import IDLE_SECONDS
from solitaire.play.counting import counts_for
from solitaire.play.round import Round
from solitaire.play.standing import Origin, Standing, Status
from solitaire.solver import Verdict
from solitaire.text import Message


class HintView(TypedDict):
    move: str | None
    text: str
    verdict: Verdict
    can_rewind: bool
    rewind_moves: int
    chance: float | None


class Result(TypedDict):
    """What an ended game did for its player."""

    recorded: bool
    place: int | None
    board: str | None
    on_board: bool
    personal_best: bool
    streak: int | None
    streak_kind: Literal["wins", "days"] | None
    restart_keeps_streak: bool


class CountsView(TypedDict):
    history: bool
    statistics: bool
    personal_best: bool
    vegas_total: bool
    day_streak: bool
    board: Literal["main", "daily"] | None
    challenge: Literal["entry", "practice"] | None


class ClockCost(TypedDict):
    points: int
    seconds: int
    floor: int | None


class FinishCost(TypedDict):
    recycles: int
    points: int


class RoundView(ViewData):
    id: str
    version: int
    status: Status
    started: bool
    clock_running: bool
    seconds: int
    idle_seconds: int
    score: int
    breakdown: dict[str, int]
    clock_cost: ClockCost | None
    recycle_cost: int
    finish_cost: FinishCost | None
    bankroll: int | None
    standing: Standing
    counts: CountsView
    ranked: bool
    daily_ranked: bool
    practice: bool
    unranked_reason: str | None
    winnable: bool
    grade: Grade | None
    daily: bool
    day: str | None
    challenge: str | None
    hints_allowed: bool
    hints: int
    undos: int
    played: list[str]
    hint: HintView | None
    result: Result | None


class DealtView(RoundView):
    previous: RoundView | None


class Watched(Retelling):
    """Another player's game, from a board."""

    player: str
    board: str
    score: int
    seconds: int
    won: bool
    hints: int
    undos: int


def view_of(
    round: Round,
    now: datetime,
    played: tuple[Move, ...] = (),
    hint: Hint | None = None,
    *,
    result: Result | None = None,
    banked: int = 0,
) -> RoundView:
    """The cards come from `Game.view` alone. `banked` sums the player's ended Vegas games."""
    game, standing, goes_on = round.game, round.standing, round.ended is None
    seconds, status, rates = round.seconds(now), round.status_at(now), rates_of(game.rules)
    breakdown, counts = game.breakdown(seconds), counts_for(round, now)
    reason = unranked_reason(round, now)
    view: RoundView = {
        **game.view().as_dict(),
        "id": round.id,
        "version": round.version,
        "status": status,
        "started": round.started,
        "clock_running": status is Status.PLAYING and round.started,
        "seconds": seconds,
        "idle_seconds": IDLE_SECONDS,
        "score": breakdown.total,
        "breakdown": breakdown._asdict(),
        "clock_cost": None,
        "recycle_cost": game.recycle_cost,
        "finish_cost": _finish_cost(game) if goes_on else None,
        "bankroll": None,
        "standing": standing,
        "counts": cast(CountsView, counts._asdict()),
        "ranked": counts.board == "main",
        "daily_ranked": counts.board == "daily",
        "practice": not counts.statistics,
        "unranked_reason": str(reason) if reason else None,
        "winnable": round.winnable,
        "grade": round.grade,
        "daily": round.origin is Origin.DAILY,
        "day": round.day.isoformat() if round.day else None,
        "challenge": round.challenge or None,
        "hints_allowed": game.rules.hints,
        "hints": round.hints,
        "undos": game.undos,
        "played": [str(move) for move in played],
        "hint": _hint_view(hint) if hint else None,
        "result": result,
    }
    if rates.time:
        view["clock_cost"] = ClockCost(
            points=-rates.time, seconds=rates.time_span, floor=rates.floor
        )
    if game.rules.scoring is Scoring.VEGAS:
        view["bankroll"] = banked + (breakdown.total if goes_on and counts.vegas_total else 0)
    if not goes_on:
        view["moves"], view["obvious"], view["safe"] = [], {}, []
        view["can_undo"] = view["can_redo"] = view["can_finish"] = view["stuck"] = False
    return view


def unranked_reason(round: Round, now: datetime) -> Message | None:
    match round.standing, round.origin:
        case Standing.RANKED, _:
            return None
        case Standing.DAILY, _:
            return Message("standing.daily" if counts_for(round, now).board else "standing.late")
        case Standing.GUEST, _:
            return Message("standing.guest")
        case Standing.PRACTICE, Origin.CHOSEN:
            return Message("standing.chosen")
        case Standing.PRACTICE, Origin.REPLAY:
            return Message("standing.replay")
        case Standing.PRACTICE, Origin.DAILY:
            return Message("standing.known_daily")
        case Standing.PRACTICE, _:
            return Message("standing.linked")
        case _, Origin.CHALLENGE:
            return Message("standing.challenge")
    if round.day and not round.is_todays:
        return Message("standing.past_day")
    is_custom = not isinstance(round.game.level, Level)
    return Message("standing.house_rules" if is_custom else "standing.device")


def _finish_cost(game: Game) -> FinishCost | None:
    cost = game.finish_cost
    return FinishCost(recycles=cost[0], points=cost[1]) if cost else None


def _hint_view(hint: Hint) -> HintView:
    return {
        "move": str(hint.move) if hint.move else None,
        "text": str(hint.text),
        "verdict": hint.verdict,
        "can_rewind": hint.rewind_moves > 0,
        "rewind_moves": hint.rewind_moves,
        "chance": hint.chance,
    }
