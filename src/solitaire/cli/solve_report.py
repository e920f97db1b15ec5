"""What `solitaire solve` prints: results on standard output, all else on standard error."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce

from solitaire.cli.intervals import wilson_interval
from solitaire.cli.moves import moves_in_words
from solitaire.cli.progress import progress_bar
from solitaire.cli.reading import rules_in_words
from solitaire.cli.solve_jobs import Solved, Task
from solitaire.engine import Position, Scoring
from solitaire.engine.records import Fault
from solitaire.formats import Reading
from solitaire.solver import Best, Verdict

_SENTENCES = {
    Verdict.WIN: "This can be won.",
    Verdict.LOSS: "This cannot be won, however it is played.",
    Verdict.UNKNOWN: "Unknown: out of time or memory (see --time-limit and --memory-limit).",
}


class Report:
    def __init__(self, task: Task, *, as_json: bool) -> None:
        self._task, self._as_json = task, as_json
        self._verdicts: Counter[Verdict] = Counter()
        self.bad_records = 0

    def show(self, results: Iterable[Solved | Fault], *, is_batch: bool, total: int | None) -> None:
        form = _as_json if self._as_json else _as_row if is_batch else self._in_words
        with progress_bar(total, shown=is_batch and sys.stderr.isatty()) as advance:
            for result in results:
                if isinstance(result, Fault):
                    self.bad_records += 1
                    print(f"solitaire: {result}", file=sys.stderr)
                else:
                    text = form(result)
                    self._verdicts[result.solution.verdict] += 1
                    print(text, flush=True)
                advance()

    def summarise(self) -> None:
        won, lost, unknown = (self._verdicts[verdict] for verdict in Verdict)
        total = won + lost + unknown
        parts = []
        if total:
            # An unknown may be either, so it widens the interval.
            low, high = wilson_interval(won, total)[0], wilson_interval(won + unknown, total)[1]
            parts.append(
                f"{won:,} won, {lost:,} lost and {unknown:,} unknown of {total:,}: "
                f"{won / total:.2%} won (95% confidence interval {low:.2%} to {high:.2%})."
            )
        if self.bad_records:
            parts.append(f"Bad records skipped: {self.bad_records:,}.")
        if parts:
            print(*parts, file=sys.stderr if self._as_json else sys.stdout)

    def _in_words(self, result: Solved) -> str:
        record, (verdict, moves, states, ms), best = result
        position = self._task.position(record)
        sentence = _SENTENCES[verdict]
        if position.is_won:
            sentence = "This game is already won."
        elif moves and not best:
            sentence = f"This can be won in {_count(len(moves), 'move')}:"
        if best:
            sentence = " ".join([sentence, *self._best_in_words(best, record, verdict)])
        name = f"Deal {record.deal.code}" if record.deal else "A game in the middle"
        heading = f"{name}, {rules_in_words(position)}"
        lines = [heading, "Face-down cards are in lower case.", "", str(position), "", sentence]
        lines += moves_in_words(position, moves)
        effort = "Searched for" if best else f"States searched: {states:,}, in"
        return "\n".join([*lines, f"{effort} {ms:,.1f} ms."])

    def _best_in_words(self, best: Best, record: Reading, verdict: Verdict) -> Iterator[str]:
        if best.value is None:
            if verdict is Verdict.WIN:
                yield "No line was found within --time-limit and --memory-limit."
            return
        scoring, value = self._task.scoring_of(record), _count(best.value, "move")
        if self._task.goal == "score":
            time_aside = "" if scoring is Scoring.VEGAS else ", time aside"
            value = f"{_count(best.value, 'point')} under {scoring} scoring{time_aside}"
        proof = "possible (proven)" if best.is_optimal else "found (not proven best)"
        yield f"Best {proof}: {value}."
        position = self._task.position(record)
        if verdict is Verdict.WIN and not reduce(Position.play, best.moves, position).is_won:
            yield "That line stops short of a win."


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (abs(number) != 1)}"


def _as_json(result: Solved) -> str:
    record, (verdict, moves, states, ms), best = result
    answer = {"verdict": verdict, "moves": list(map(str, moves)), "states": states}
    if best:
        answer |= {"value": best.value, "optimal": best.is_optimal}
    code = record.deal.code if record.deal else None
    return json.dumps(answer | {"ms": round(ms, 4), "line": record.line, "deal": code})


def _as_row(result: Solved) -> str:
    record, solution, best = result
    code = record.deal.code if record.deal else "-"
    row = f"{record.line:>6}  {code:<46}  {solution.verdict:<7}"
    if best:
        value = "-" if best.value is None else best.value
        row += f" {value:>5} {'proven' if best.is_optimal else 'unproven':<8}"
    return " ".join([row, *map(str, solution.moves)]).rstrip()
