"""A review in words and notation, as its page is given it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypedDict

from solitaire.advisor import is_calibrated
from solitaire.coach.blame import Appraisal, Mistake
from solitaire.coach.hindsight import Hindsight, Outcome, began_in_the_middle
from solitaire.coach.ledger import LEAST_COST, percent, rounded
from solitaire.coach.lines import Line, positions_along
from solitaire.coach.reasons import uncovered_column, why_better
from solitaire.coach.themes import HABITS, Theme
from solitaire.engine import SUITS, Game, Move, Position, Scoring
from solitaire.engine.wording import explain, move_action
from solitaire.solver import Verdict
from solitaire.text import Message

# The graph marks the largest turns of luck, down to this size.
LEAST_TURN = 0.1
MOST_TURNS = 8


class OpenColumn(TypedDict):
    hidden: list[str]
    cards: list[str]


class Start(TypedDict):
    """Every pile bottom first."""

    stock: list[str]
    waste: list[str]
    foundations: dict[str, int]
    tableau: list[OpenColumn]


class MistakeView(TypedDict):
    move: int
    cost: float
    better: list[str]
    text: str
    better_texts: list[str]
    legal: list[str]


class Turn(TypedDict):
    move: int
    luck: float


class ParView(TypedDict):
    won: bool
    moves: int
    score: int


class LedgerView(TypedDict):
    start: float
    luck: float
    mistakes: float
    slips: float
    end: float


class HabitView(TypedDict):
    habit: Theme
    cost: float
    moves: list[int]
    text: str


class SkillAndLuck(TypedDict):
    ledger: LedgerView | None
    accuracy: int | None
    habits: list[HabitView]
    chances: list[float] | None
    mistakes: list[MistakeView]
    luck: float | None
    turns: list[Turn]
    par: ParView | None
    headline: str | None
    par_text: str | None
    note: str
    pending: bool


class ReviewView(SkillAndLuck):
    deal: Verdict
    fatal: int | None
    better: str | None
    line: list[str]
    outcome: Outcome
    summary: str
    level: str
    draw: int
    cards: list[str]
    start: Start
    moves: list[str]
    winnable_until: int | None
    lost_from: int | None
    line_from: int | None
    fatal_text: str | None
    better_text: str | None
    texts: list[str]
    actions: list[str]
    line_texts: list[str]


class Retelling(TypedDict):
    draw: int
    start: Start
    moves: list[str]
    actions: list[str]


def retold(game: Game) -> Retelling:
    """Enough to step through a game, with no word on how it was played."""
    positions = positions_along(game.start, game.moves)
    return {
        "draw": game.rules.draw,
        "start": _start(game.start),
        "moves": _texts(game.moves),
        "actions": _texts(map(_action, positions, game.moves)),
    }


def report(game: Game, hindsight: Hindsight, appraisal: Appraisal | None) -> ReviewView:
    hindsight = replace(hindsight, from_middle=began_in_the_middle(game))
    moves, line, fatal = game.moves, hindsight.line, hindsight.fatal
    positions = positions_along(game.start, moves)
    texts = _texts(map(explain, positions, moves))
    along_line = positions_along(positions[hindsight.winnable_until or 0], line)
    line_texts = _texts(map(explain, along_line, line))
    skill = _skill_and_luck(appraisal, positions, game) if appraisal else _unjudged()
    summary, better_text = hindsight.summary, None
    # A move that lost chance on the cards already seen was not just bad luck.
    if fatal and appraisal and appraisal.cost(fatal) >= LEAST_COST:
        summary = Message("review.lost_in_sight", move=fatal)
    if fatal and line:
        better_text = (
            line_texts[0] if line[0].card else _why_draw(along_line, moves[fatal - 1], line)
        )
    return {
        "deal": hindsight.deal,
        "fatal": fatal,
        "better": str(hindsight.better) if hindsight.better else None,
        "line": _texts(line),
        "outcome": hindsight.outcome,
        "summary": str(summary),
        "level": str(game.level),
        "draw": game.rules.draw,
        "cards": _texts(game.deal.cards),
        "start": _start(positions[0]),
        "moves": _texts(moves),
        "winnable_until": hindsight.winnable_until,
        "lost_from": hindsight.lost_from,
        "line_from": hindsight.winnable_until if line else None,
        "fatal_text": texts[fatal - 1] if fatal else None,
        "better_text": better_text,
        "texts": texts,
        "actions": _texts(map(_action, positions, moves)),
        "line_texts": line_texts,
        **skill,
    }


def _why_draw(positions: list[Position], played: Move, line: Line) -> str:
    """By the winning line as far as the first card that it turns up."""
    ends = (
        n for n, move in enumerate(line, 1) if uncovered_column(positions[n - 1], move) is not None
    )
    return str(why_better(positions[0], played, line[: next(ends, None)]))


def _skill_and_luck(appraisal: Appraisal, positions: list[Position], game: Game) -> SkillAndLuck:
    won, par_moves, score = appraisal.par
    par = Message("review.par_won", count=par_moves) if won else Message("review.par_lost")
    if game.rules.scoring is Scoring.VEGAS:
        par = Message("review.par_score", score=f"{score:+}".replace("-", "\N{MINUS SIGN}"))
    note = Message("review.assumptions")
    if not is_calibrated(game.rules):
        note = Message("coach.sentences", first=note, second=Message("elsewhere.rough_chance"))
    if appraisal.unchecked:
        unchecked = Message("review.unchecked", count=appraisal.unchecked)
        note = Message("coach.sentences", first=unchecked, second=note)
    blamed, ledger = {mistake.move for mistake in appraisal.mistakes}, appraisal.ledger
    turns = [(n, luck) for n, luck in enumerate(appraisal.luck, 1) if luck > 0 or n not in blamed]
    largest = sorted(turns, key=lambda turn: -abs(turn[1]))[:MOST_TURNS]
    return {
        "ledger": {
            "start": ledger.start,
            "luck": ledger.luck,
            "mistakes": ledger.mistakes,
            "slips": ledger.slips,
            "end": ledger.end,
        },
        "accuracy": appraisal.accuracy,
        "habits": _habits(appraisal),
        "chances": list(appraisal.chances),
        "mistakes": [
            _mistake(m, positions[m.move - 1], game.moves[m.move - 1]) for m in appraisal.mistakes
        ],
        "luck": ledger.luck,
        "turns": [{"move": n, "luck": x} for n, x in sorted(largest) if abs(x) >= LEAST_TURN],
        "par": {"won": won, "moves": par_moves, "score": score},
        "headline": str(ledger.sentence),
        "par_text": str(par),
        "note": str(note),
        "pending": False,
    }


def _unjudged() -> SkillAndLuck:
    return {
        "ledger": None,
        "accuracy": None,
        "habits": [],
        "chances": None,
        "mistakes": [],
        "luck": None,
        "turns": [],
        "par": None,
        "headline": None,
        "par_text": None,
        "note": str(Message("review.pending")),
        "pending": True,
    }


def _habits(appraisal: Appraisal) -> list[HabitView]:
    views: list[HabitView] = []
    for habit, name in HABITS.items():
        if moves := [move for move, shown in appraisal.habits if shown is habit]:
            cost = rounded(sum(map(appraisal.cost, moves)))
            text = Message("review.habit_cost", habit=name, cost=percent(cost))
            views.append({"habit": habit, "cost": cost, "moves": moves, "text": str(text)})
    return sorted(views, key=lambda view: -view["cost"])


def _mistake(mistake: Mistake, position: Position, played: Move) -> MistakeView:
    better = mistake.better
    return {
        "move": mistake.move,
        "cost": mistake.cost,
        "better": _texts(better),
        "text": str(why_better(position, played, better)),
        "better_texts": _texts(map(_action, positions_along(position, better), better)),
        "legal": _texts(position.legal_moves),
    }


def _action(position: Position, move: Move) -> Message:
    return Message("review.action", action=move_action(position, move))


def _start(position: Position) -> Start:
    return {
        "stock": _texts(position.stock[::-1]),
        "waste": _texts(position.waste),
        "foundations": dict(zip(_texts(SUITS), position.foundations, strict=True)),
        "tableau": [{"hidden": _texts(down), "cards": _texts(up)} for down, up in position.tableau],
    }


def _texts(items: Iterable[object]) -> list[str]:
    return list(map(str, items))
