"""What an ended game has to teach, and the form in which that is kept."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from solitaire.coach.blame import Appraisal
from solitaire.coach.hindsight import Hindsight
from solitaire.coach.report import ReviewView, report
from solitaire.engine import Game, Move

# A kept review of another edition is made again. Raise it when the advisor or the form changes.
EDITION = 5


@dataclass(frozen=True)
class Review:
    game: Game
    hindsight: Hindsight
    appraisal: Appraisal | None = None

    @staticmethod
    def load(game: Game, kept: Mapping[str, Any] | None) -> "Review | None":
        """The review that `dump` gave, unless there is none or it is out of date."""
        if not kept or kept["edition"] != EDITION:
            return None
        line = tuple(map(Move.parse, kept["line"].split()))
        bounds = kept["winnable_until"], kept["lost_from"]
        appraisal = kept["appraisal"] and Appraisal.load(kept["appraisal"])
        return Review(game, Hindsight(game.move_count, game.is_won, *bounds, line), appraisal)

    def dump(self) -> dict[str, Any]:
        """What the searches found, with no words, ready for JSON."""
        return {
            "edition": EDITION,
            "winnable_until": self.hindsight.winnable_until,
            "lost_from": self.hindsight.lost_from,
            "line": " ".join(map(str, self.hindsight.line)),
            "appraisal": self.appraisal and self.appraisal.dump(),
        }

    @property
    def is_pending(self) -> bool:
        """Whether the advisor has yet to have its say."""
        return self.appraisal is None

    @property
    def is_complete(self) -> bool:
        """Whether asking again could add nothing, so that it is worth keeping."""
        is_cut_short = self.appraisal.unchecked if self.appraisal else self.is_pending
        return self.hindsight.is_settled and not is_cut_short

    @property
    def chance_lost(self) -> float | None:
        return self.appraisal.chance_lost if self.appraisal else None

    @property
    def accuracy(self) -> int | None:
        return self.appraisal.accuracy if self.appraisal else None

    def as_data(self) -> ReviewView:
        """Ready for JSON. It names every card."""
        return report(self.game, self.hindsight, self.appraisal)
