import errno
from collections.abc import Iterator
from contextlib import closing
from enum import StrEnum
from itertools import chain, islice
from typing import Annotated

import typer

from solitaire.cli import reading
from solitaire.cli.failure import fail
from solitaire.engine import Deal, Scoring
from solitaire.engine.records import Fault
from solitaire.engine.rules import PASSES
from solitaire.formats import Form, Order, Reading

_MEGABYTE = 2**20
_INTERRUPTED = 130


class Goal(StrEnum):
    MOVES = "moves"
    SCORE = "score"


def solve(
    file: reading.File = None,
    *,
    deal: reading.Deal = None,
    random: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Solve N random deals.")
    ] = None,
    draw: reading.Draw = None,
    passes: reading.Passes = None,
    best: Annotated[
        Goal | None, typer.Option(help="Look for the fewest moves, or the highest score. Slower.")
    ] = None,
    scoring: Annotated[
        Scoring | None,
        typer.Option(
            metavar="NAME",
            help="For --best, unless the file says: classic (the default), standard or vegas.",
        ),
    ] = None,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="S", help="Seconds for each record. No limit by default."),
    ] = None,
    memory_limit: Annotated[
        int, typer.Option(metavar="MB", min=1, help="Megabytes for each job's search.")
    ] = 320,
    verdict_only: Annotated[
        bool, typer.Option("--verdict-only", help="Do not look for a line. Much faster.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON object for each record.")
    ] = False,
    jobs: Annotated[int, typer.Option(metavar="N", min=1, max=61, help="Processes to use.")] = 1,
    columns: reading.Columns = False,
    top_first: reading.TopFirst = False,
    stock_reversed: reading.StockReversed = False,
) -> None:
    """Say whether deals can be won, and how. The solver sees the face-down cards."""
    from solitaire.cli import solve_jobs, solve_report

    source = reading.Source(file, deal, Order(columns, top_first, stock_reversed), draw)
    source.check(others=random is not None, choices="FILE, --deal and --random")
    if time_limit is not None and not time_limit > 0:
        raise typer.BadParameter("give a number of seconds above 0.", param_hint="--time-limit")
    _check_best(best, scoring, passes, verdict_only=verdict_only)
    limits = time_limit, memory_limit * _MEGABYTE
    goal = best.value if best else None
    task = solve_jobs.Task(draw, passes, *limits, verdict_only, goal, scoring)
    report = solve_report.Report(task, as_json=as_json)
    try:
        records = _records(source, random)
        if best is Goal.SCORE:
            records = (_with_one_scoring(record, scoring) for record in records)
        # JSON has one form, so its first row need not wait to see whether a second follows.
        first = list(islice(records, 1 if as_json else 2))
        is_batch = deal is None if as_json else len(first) > 1
        if is_batch and jobs > 1:
            from solitaire.cli import solve_pool

            results = solve_pool.results(task, chain(first, records), jobs)
        else:
            results = solve_jobs.results(task, chain(first, records))
        with closing(results):
            report.show(results, is_batch=is_batch, total=random)
    except (reading.InputError, solve_jobs.WorkerError) as error:
        fail(str(error))
    except BrokenPipeError:
        raise
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise MemoryError from None
        fail(f"cannot write the results: {error.strerror}.")
    except KeyboardInterrupt:
        typer.echo("Stopped.", err=True)
        report.summarise()
        raise typer.Exit(_INTERRUPTED) from None
    if is_batch:
        report.summarise()
    if report.bad_records:
        raise typer.Exit(1)


def _check_best(
    best: Goal | None, scoring: Scoring | None, passes: int | None, *, verdict_only: bool
) -> None:
    if scoring and not best:
        raise typer.BadParameter("it needs --best score.", param_hint="--scoring")
    if best is Goal.SCORE and scoring is Scoring.NONE:
        message = "none keeps no score, so choose another, or use --best moves."
        raise typer.BadParameter(message, param_hint="--scoring")
    if best and verdict_only:
        message = "it looks for no line, so it cannot go with --best."
        raise typer.BadParameter(message, param_hint="--verdict-only")
    if best and passes and passes not in PASSES:
        message = f"with --best, give at most {PASSES[-1]}, or leave it out for no limit."
        raise typer.BadParameter(message, param_hint="--passes")


def _with_one_scoring(record: Reading | Fault, asked: Scoring | None) -> Reading | Fault:
    """The record, if it is plain how to score it. Raises `InputError`."""
    if isinstance(record, Fault) or not record.scorings:
        return record
    stated = [scoring for scoring in record.scorings if scoring is not Scoring.NONE]
    says = f"says that the scoring is {' or '.join(record.scorings)}"
    if asked and stated and asked not in stated:
        raise reading.InputError(f"the input {says}, but --scoring is {asked}.")
    if not asked:
        if not stated or len(record.scorings) > 1:
            raise reading.InputError(f"the input {says}, so choose one with --scoring.")
        typer.echo(f"The text {says}.", err=True)
    return record


def _records(source: reading.Source, random: int | None) -> Iterator[Reading | Fault]:
    shuffles = (Reading(Form.CARDS, Deal.random(), (), line=n + 1) for n in range(random or 0))
    for item in shuffles if random else source.readings():
        if isinstance(item, Reading):
            reading.require_known(item)
            source.draw_of(item)
        yield item
