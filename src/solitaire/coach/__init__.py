"""Hints, winnable and graded deals, and reviews. A server adds `coach.worker`."""

from solitaire.coach.deals import Grade, ProvenDeal
from solitaire.coach.hindsight import Outcome
from solitaire.coach.hints import Advice, Hint, make_hint, rewind
from solitaire.coach.lines import is_winning_line
from solitaire.coach.puzzles import JudgementView
from solitaire.coach.report import ReviewView
from solitaire.coach.review import Review
from solitaire.coach.runner import InProcess, Runner, UnavailableError
from solitaire.coach.service import Coach, GradeNotFoundError

__all__ = [
    "Advice",
    "Coach",
    "Grade",
    "GradeNotFoundError",
    "Hint",
    "InProcess",
    "JudgementView",
    "Outcome",
    "ProvenDeal",
    "Review",
    "ReviewView",
    "Runner",
    "UnavailableError",
    "is_winning_line",
    "make_hint",
    "rewind",
]
