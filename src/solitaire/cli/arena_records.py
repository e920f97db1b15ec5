"""A file for each game, since a text can state the rules of only one record."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from solitaire.arena.referee import Outcome
from solitaire.cli.arena_report import rules_in_words
from solitaire.engine import Rules


class SavingError(Exception):
    """The text is a sentence for the user."""


class Records:
    def __init__(self, folder: Path, players: Sequence[str], rules: Rules) -> None:
        self._players, self._rules = players, rules
        self._folders: list[Path] = []
        for seat, player in enumerate(players, start=1):
            name = re.sub(r"\W+", "-", Path(player).name.replace(".py:", ":"))
            self._folders.append(folder / f"{seat}-{name}")
            with _explained(self._folders[-1]):
                self._folders[-1].mkdir(parents=True, exist_ok=True)

    def write(self, number: int, outcomes: Sequence[Outcome]) -> None:
        for player, folder, outcome in zip(self._players, self._folders, outcomes, strict=True):
            result, other = ("won", "lost") if outcome.is_won else ("lost", "won")
            remark = f"{player} {result} deal {number}, and scored {outcome.score}."
            remark += f" It {outcome.fault}." if outcome.fault else ""
            record = " ".join(map(str, (number, *outcome.moves)))
            text = f"# {' '.join(remark.split())}\n{rules_in_words(self._rules)}\n{record}\n"
            path = folder / f"{result}-{number}.txt"
            with _explained(path):
                path.write_text(text, encoding="utf-8", errors="replace")
                # An earlier run's game on this deal is replaced, however it ended.
                (folder / f"{other}-{number}.txt").unlink(missing_ok=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SavingError(f"cannot write {path}: {error.strerror}.") from None
