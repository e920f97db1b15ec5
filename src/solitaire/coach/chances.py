"""The advisor's chance of winning along a game, before and after each new card is looked at."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import accumulate, pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from solitaire.advisor import Effort, advising
from solitaire.advisor.playing import with_unseen
from solitaire.advisor.sight import Sight
from solitaire.coach.lines import Line
from solitaire.engine import Move

# Past this move the search is narrower, so that a game of any length is judged in time.
CAREFUL_MOVES = 400
# So many moves before a new card are compared with the advisor's line from there.
LONGEST_LINE = 80


class Estimates(NamedTuple):
    chances: list[float]
    """At each position."""
    unlooked: list[float]
    """After each move, before any card that it shows is looked at."""
    surplus: float
    """How much more luck these give than the cards brought, as estimates were moved."""


def stretches(sights: list[Sight], moves: Line) -> list[range]:
    """The moves' indexes, cut after each move that shows a card."""
    cuts = {n + 1 for n, move in enumerate(moves) if sights[n].shows_card(move)}
    return [range(*ends) for ends in pairwise(sorted({0, *cuts, len(moves)}))]


def chances_along(sights: list[Sight], moves: Line, has_time: Callable[[], bool]) -> Estimates:
    """No move raises the chance, and the advisor's own line does not lower it.

    Whatever the player reached with no new card was there to be had all along, so the better
    estimate is carried back.
    """
    efforts = [Effort.WIDE if n < CAREFUL_MOVES else Effort.NARROW for n in range(len(sights))]
    chances = list(map(cache(advising.chance), sights, efforts))
    unlooked: list[float] = []
    surplus = 0.0
    for part in stretches(sights, moves):
        start, last = part[0], part[-1]
        shows_card, end = sights[last].shows_card(moves[last]), chances[part.stop]
        if shows_card:
            value = chance_unlooked if has_time() else advising.chance_after
            end = value(sights[last], moves[last], efforts[part.stop])
        own = chances[start : part.stop]
        if shows_card:
            higher = (n for n in part[-LONGEST_LINE:] if max(chances[n : part.stop]) > end)
            advised = (n for n in higher if _is_advised(sights[n], moves[n : part.stop]))
            if (first := next(advised, None)) is not None:
                own[first - start :] = [end] * (part.stop - first)
        falling = list(accumulate(reversed(own), max, initial=end))[::-1]
        if start:
            surplus += falling[0] - chances[start]
        chances[start : part.stop] = falling[:-1]
        unlooked += falling[1:]
    return Estimates(chances, unlooked, surplus)


def _is_advised(sight: Sight, line: Line) -> bool:
    return advising.advice_for(sight, Effort.DEEP).line == line


def evened(estimates: Estimates, parts: list[range], spared: Collection[int]) -> Estimates:
    """The surplus taken off the smallest falls, but for stretches with a move that is spared.

    Estimates err both ways. To count every fall and no rise would swell the slips, and the luck
    that makes up for them.
    """
    chances, unlooked = list(estimates.chances), list(estimates.unlooked)
    surplus = estimates.surplus
    falls = {
        part: chances[part.start] - unlooked[part[-1]]
        for part in parts[1:]
        if not any(n in part for n in spared)
    }
    for part in sorted(falls, key=falls.__getitem__):
        if surplus <= 0:
            break
        ceiling = max(chances[part.start] - surplus, unlooked[part[-1]])
        surplus -= chances[part.start] - ceiling
        for n in part:
            chances[n], unlooked[n] = min(chances[n], ceiling), min(unlooked[n], ceiling)
    return Estimates(chances, unlooked, surplus)


def chance_unlooked(sight: Sight, move: Move, effort: Effort = Effort.WIDE) -> float:
    """The chance after a move. If it shows a card, the mean over every card that may be.

    That is the mean of the very estimate that follows, so luck evens out however the net errs.
    """
    if not sight.shows_card(move):
        return advising.chance_after(sight, move, effort)
    return fmean(advising.chance(each.play(move), effort) for each in _redealt(sight))


def _redealt(sight: Sight) -> Iterator[Sight]:
    """Shuffles that owe nothing to the real order, and put each unseen card once in each place."""
    ring = sorted(sight.unseen_cards)
    Random(" ".join(map(str, ring))).shuffle(ring)
    return (with_unseen(sight, ring[cut:] + ring[:cut]) for cut in range(len(ring)))
