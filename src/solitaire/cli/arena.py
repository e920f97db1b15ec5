import re
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from solitaire.cli.failure import fail
from solitaire.engine import Deal, Level, NotationError, Rules, Scoring
from solitaire.engine.rules import DRAWS, PASSES

_INTERRUPTED = 130
_MOST_DEALS = 1_000_000
# The page for deals from elsewhere can read a record this long.
_MOST_MOVES = 5_000
_RANGE = re.compile(r"\s*([0-9]{1,30})\s*(?:-\s*([0-9]{1,30})\s*)?")
_HOUSE = "House rules, each in place of the level's"


def arena(
    players: Annotated[
        list[str],
        typer.Argument(metavar="PLAYER...", help="FILE.py:FUNCTION, advisor or suggest."),
    ],
    *,
    deals: Annotated[
        str, typer.Option(metavar="FIRST-LAST", help="The deals' numbers, or one number.")
    ] = "1-1000",
    level: Annotated[Level, typer.Option(case_sensitive=False, help="The rules.")] = Level.EASY,
    draw: Annotated[
        int | None,
        typer.Option(metavar="1|3", help="Cards turned by a draw.", rich_help_panel=_HOUSE),
    ] = None,
    passes: Annotated[
        str | None,
        typer.Option(
            metavar="N|unlimited", help="Passes through the stock.", rich_help_panel=_HOUSE
        ),
    ] = None,
    scoring: Annotated[
        Scoring | None, typer.Option(case_sensitive=False, rich_help_panel=_HOUSE)
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record in this folder.")
    ] = None,
    time_limit: Annotated[float, typer.Option(metavar="S", help="Seconds for each move.")] = 10,
    move_limit: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MOST_MOVES, help="Moves for each game.")
    ] = 1_000,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON object for each player.")
    ] = False,
    jobs: Annotated[int, typer.Option(metavar="N", min=1, max=61, help="Games at a time.")] = 1,
) -> None:
    """Compare programs that play, over the same deals. They see no face-down card."""
    from solitaire.arena.players import PlayerError
    from solitaire.cli import arena_pool, arena_records, arena_report, arena_worker
    from solitaire.cli.progress import progress_bar

    numbers, rules = _numbers(deals), _rules(level, draw, passes, scoring)
    if not time_limit > 0:
        raise typer.BadParameter("give a number of seconds above 0.", param_hint="--time-limit")
    terms = arena_worker.Terms(rules, time_limit, move_limit)
    report = arena_report.Report(players, numbers.start, rules)
    try:
        with closing(arena_pool.Pool(players, terms, jobs)) as pool:
            pool.check()
            records = save and arena_records.Records(save, players, rules)
            with progress_bar(len(numbers), shown=sys.stderr.isatty()) as advance:
                for number, outcomes in pool.play(numbers):
                    if records:
                        records.write(number, outcomes)
                    report.add(number, outcomes)
                    advance()
    except PlayerError as error:
        fail(str(error))
    except arena_records.SavingError as error:
        report.show(as_json=as_json)
        fail(str(error))
    except OSError as error:
        report.show(as_json=as_json)
        fail(f"cannot run the players: {error.strerror}. Try fewer --jobs.")
    except KeyboardInterrupt:
        typer.echo("Stopped.", err=True)
        report.show(as_json=as_json)
        raise typer.Exit(_INTERRUPTED) from None
    report.show(as_json=as_json)


def _numbers(text: str) -> range:
    def refusal(why: str) -> typer.BadParameter:
        return typer.BadParameter(why, param_hint="--deals")

    if not (found := _RANGE.fullmatch(text)):
        raise refusal("give a range such as 1-1000, or one deal's number.")
    first, last = int(found[1]), int(found[2] or found[1])
    if last < first:
        raise refusal(f"put the lower number first, as in {last}-{first}.")
    if last - first >= _MOST_DEALS:
        raise refusal(f"give at most {_MOST_DEALS:,} deals.")
    try:
        Deal.from_number(last)
    except NotationError as error:
        raise refusal(str(error)) from None
    return range(first, last + 1)


def _rules(level: Level, draw: int | None, passes: str | None, scoring: Scoring | None) -> Rules:
    rules = level.rules
    if passes not in (None, "unlimited", *map(str, PASSES)):
        message = f"give a number from {PASSES[0]} to {PASSES[-1]}, or unlimited."
        raise typer.BadParameter(message, param_hint="--passes")
    if draw not in (None, *DRAWS):
        raise typer.BadParameter(f"it must be 1 or 3, not {draw}.", param_hint="--draw")
    if passes is not None:
        rules = replace(rules, passes=int(passes) if passes.isdecimal() else None)
    return replace(rules, draw=draw or rules.draw, scoring=scoring or rules.scoring)
