"""What is each habit worth? `python -m bench.habits [--games 1200]`

Each slip of the careless player is played against the advisor's better line, over the same
reshuffles of the unseen cards. Some old sayings are then tried in the same way, wherever they
apply. Chances are printed out of 100.
"""

import argparse
import random
from collections import defaultdict
from functools import reduce
from itertools import accumulate, permutations
from statistics import fmean
from typing import NamedTuple

from bench.coach_review import with_interval
from solitaire import advisor
from solitaire.advisor import Effort, advising, playing
from solitaire.advisor.sight import Sight
from solitaire.coach.blame import LEAST_SLIP, best_instead
from solitaire.coach.careless import careless_moves
from solitaire.coach.chances import chance_unlooked
from solitaire.coach.reasons import uncovered_column
from solitaire.coach.themes import Theme, has_king_in_sight, theme_of
from solitaire.engine import DRAW, FOUNDATION, Deal, Position

FIRST_DEAL = 9_000_000
PLAYOUTS = 4


class Lead(NamedTuple):
    """Of one line over another."""

    claimed: float
    played: float


def played_lead(sight, better, worse, rng):
    """A `worse` of None gives the game up."""
    lead = 0
    for _ in range(PLAYOUTS):
        dealt = playing.reshuffled(sight, rng)
        lead += playing.wins_blind(reduce(Sight.play, better, dealt))
        lead -= worse is not None and playing.wins_blind(dealt.play(worse))
    return 100 * lead / PLAYOUTS


def slips(sights, moves, rng):
    """Each with its theme. To give up while there is a way on is to draw past it for ever."""
    for sight, move in zip(sights, moves, strict=False):
        best = best_instead(sight, move) if len(sight.position.legal_moves) > 1 else None
        if best and best.line[0] != move and best.chance >= LEAST_SLIP:
            cost = best.chance - advising.chance_after(sight, move, Effort.WIDE)
            if cost >= LEAST_SLIP and sight.shows_card(move):
                cost = min(cost, best.chance - chance_unlooked(sight, move, Effort.NARROW))
            if cost >= LEAST_SLIP:
                lead = Lead(100 * cost, played_lead(sight, best.line, move, rng))
                yield theme_of(sight, (move,), best.line), lead
    last = sights[-1]
    chance, line = advising.advice_for(last, Effort.WIDE)
    if line and chance >= LEAST_SLIP:
        while line[0] == DRAW and line[1:]:
            last, line = last.play(DRAW), line[1:]
        yield theme_of(last, (DRAW,), line), Lead(100 * chance, played_lead(last, line, None, rng))


def sayings(sight, played):
    """Those that bear on a move that was played, each with a move that heeds it and one not."""
    position = sight.position
    legal = position.legal_moves
    depths = {
        move: len(position.tableau[column].hidden)
        for move in legal
        if (column := uncovered_column(position, move)) is not None
    }
    rivals = [move for move in legal if move.card and move.target == played.target != FOUNDATION]
    for one, other in permutations(rivals, 2):
        if played in (one, other) and one in depths:
            if position.waste[-1:] == (other.card,):
                yield "turn a card up, rather than give its place to the waste's card", one, other
            if other in depths and depths[other] < depths[one]:
                yield "of two cards for one place, move the one on more cards", one, other
    runs = [cards for hidden, cards in position.tableau if cards and not hidden]
    empties = played.target != FOUNDATION and played.card in [run[0] for run in runs]
    if empties and DRAW in legal and not has_king_in_sight(sight):
        yield "draw, rather than empty a column with no king in sight", DRAW, played


def measure(draw, games):
    rng = random.Random(0)
    by_game, by_saying, won = [], defaultdict(list), 0
    for number in range(FIRST_DEAL, FIRST_DEAL + games):
        start = Position.start(Deal.from_number(number), draw)
        moves = careless_moves(start, rng)
        sights = list(accumulate(moves, Sight.play, initial=Sight(start, len(start.stock))))
        won += sights[-1].position.is_won
        by_game.append(list(slips(sights, moves, rng)))
        for sight, move in zip(sights, moves, strict=False):
            for saying, heeded, other in sayings(sight, move):
                by_saying[saying].append(played_lead(sight, (heeded,), other, rng))
    print(f"Draw {draw}: the careless player wins {won / games:.0%}")
    for theme in (*Theme, None):
        leads = [[lead for shown, lead in found if shown is theme] for found in by_game]
        claimed = with_interval([sum(lead.claimed for lead in each) for each in leads])
        played = with_interval([sum(lead.played for lead in each) for each in leads])
        share = fmean(map(bool, leads))
        print(f"  {theme}: in {share:.0%} of games; a game, claimed {claimed}, played {played}")
    for saying, leads in by_saying.items():
        if len(leads) > 1:
            print(f"  {saying}: {len(leads)} times; each, played {with_interval(leads)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1200)
    games = parser.parse_args().games
    advisor.warm_up()
    for draw in (1, 3):
        measure(draw, games)


if __name__ == "__main__":
    main()
