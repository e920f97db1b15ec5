"""Hints, winnable and graded deals, and reviews. A server adds `coach.worker`."""

from solitaire.coach.analysis import Analysis
from solitaire.coach.deals import Grade
from solitaire.coach.hints import Hint, Outlook, make_hint, rewind
from solitaire.coach.lines import is_winning_line
from solitaire.coach.possible import BestLines, Possible
from solitaire.coach.report import ReviewView
from solitaire.coach.review import Review
from solitaire.coach.runner import InProcess, Runner, UnavailableError
from solitaire.coach.service import Coach
from solitaire.coach.tries import JudgementView

__all__ = [
    "Analysis",
    "BestLines",
    "Coach",
    "Grade",
    "Hint",
    "InProcess",
    "JudgementView",
    "Outlook",
    "Possible",
    "Review",
    "ReviewView",
    "Runner",
    "UnavailableError",
    "is_winning_line",
    "make_hint",
    "rewind",
]
