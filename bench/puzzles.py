"""Whether new puzzles hold, and what they cost. `python -m bench.puzzles [--puzzles 200]`"""

import argparse
import time
from collections import Counter
from random import Random
from statistics import fmean

from bench.coach_players import CpuTimed
from bench.figures import percentile
from solitaire.advisor import advising
from solitaire.advisor.playing import playouts, reshuffled
from solitaire.coach import Coach
from solitaire.coach.puzzles import THEMES_AT, starter_stock
from solitaire.coach.puzzles.making import Making
from solitaire.coach.puzzles.marking import MOST_MOVES
from solitaire.coach.tries import Mark
from solitaire.coach.worker import Worker
from solitaire.engine import DRAW, Deal, Game
from tests.yardsticks.players import play_casually

PARTS = ("quality", "waiting")
COACH = Coach(CpuTimed())
CASUAL_TRIES = 4
RIVALS = 30


def new_puzzles(draw, count):
    making, started = Making(draw, Random(f"bench {draw}"), THEMES_AT[draw]), time.process_time()
    while len(making.made) < count:
        making.step()
    print(f"  CPU for a puzzle: {(time.process_time() - started) / count:.2f} s")
    return making.made


def is_solved(puzzle, moves):
    """As on the page, where a try ends at its first mark that is not `go_on`."""
    for count in range(1, min(len(moves), MOST_MOVES) + 1):
        if (mark := COACH.mark_puzzle(puzzle, moves[:count]).mark) is not Mark.GO_ON:
            return mark is Mark.GOOD
    return False


def casual_share(puzzle, rng):
    game = Game.at(reshuffled(puzzle.sight, rng).position, puzzle.rules)
    return fmean(is_solved(puzzle, play_casually(game, rng).moves) for _ in range(CASUAL_TRIES))


def show_rivals(puzzles, wins):
    """The advisor's other options, by how far their playouts fall short of the answer's."""
    short = {True: [], False: []}
    for puzzle in puzzles[:RIVALS]:
        lines = [line for _, line in advising.options_for(puzzle.sight) if line != puzzle.answer]
        for line in filter(None, lines[:2]):
            if line[0] != puzzle.natural[0] and len(line) <= MOST_MOVES:
                lack = wins(puzzle, puzzle.answer) - wins(puzzle, line)
                short[is_solved(puzzle, line)].append(lack)
    bad, good = sum(lack >= 0.1 for lack in short[True]), sum(lack < 0.03 for lack in short[False])
    print(f"  other lines accepted: {len(short[True])}, of which 10 points worse: {bad}")
    print(f"  other lines refused: {len(short[False])}, of which within 3 points: {good}")


def show_quality(puzzles, reshuffles):
    known, rng = {}, Random(1)

    def wins(puzzle, line):
        if (puzzle, line) not in known:
            known[puzzle, line] = playouts(puzzle.sight, line, reshuffles, seed=1)
        return known[puzzle, line]

    leads = [wins(p, p.answer) - wins(p, p.natural) for p in puzzles]
    claimed = fmean(p.answer_chance - p.natural_chance for p in puzzles)
    ratings = [puzzle.rating for puzzle in puzzles]
    casual = {puzzle: casual_share(puzzle, rng) for puzzle in puzzles}
    middle = percentile(ratings, 50)
    halves = [fmean(s for p, s in casual.items() if (p.rating < middle) == low) for low in (1, 0)]
    drawn = sum(bool(p.sight.unseen) and is_solved(p, (DRAW,) * MOST_MOVES) for p in puzzles)
    print(f"  lead of 10 points or more: {sum(round(x, 6) >= 0.1 for x in leads)} of {len(leads)}")
    print(f"  lead: least {min(leads):.0%}, mean {fmean(leads):.0%}, claimed {claimed:.0%}")
    print(f"  casual player solves: {fmean(casual.values()):.0%}")
    print(f"    of the lower-rated half, and the higher: {halves[0]:.0%}, {halves[1]:.0%}")
    print(f"  answers of only draws: {sum(set(p.answer) == {DRAW} for p in puzzles)}")
    print(f"  solved by drawing alone: {drawn}")
    print("  ratings, p5, p50, p95:", *(percentile(ratings, p) for p in (5, 50, 95)))
    print("  themes:", dict(Counter(p.theme.value for p in puzzles).most_common()))
    show_rivals(puzzles, wins)


def show_waiting(hints):
    """Fair hints at a server's worker, in turn with it idle and with it making puzzles."""
    worker = Worker()
    coach, ms = Coach(worker), {False: [], True: []}
    coach.fair_hint(Game.new(Deal.from_number(0)))
    for spell in range(4):
        is_making = spell % 2 == 1
        while coach.restock():
            pass
        for number in range(1 + spell * hints, 1 + spell * hints + hints // 2):
            if is_making:
                coach.spare_puzzle(1), coach.spare_puzzle(3)
            time.sleep(0.25)
            game, started = Game.new(Deal.from_number(number)), time.perf_counter()
            coach.fair_hint(game)
            ms[is_making].append((time.perf_counter() - started) * 1000)
    worker.stop()
    for is_making, name in ((False, "idle"), (True, "making puzzles")):
        p50, p95 = (percentile(ms[is_making], p) for p in (50, 95))
        print(f"hint, worker {name}: p50 {p50:.0f} ms, p95 {p95:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200, help="half at each draw")
    parser.add_argument("--reshuffles", type=int, default=400)
    parser.add_argument("--hints", type=int, default=40)
    parser.add_argument("--stock", action="store_true", help="take the starter stock's last")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    count = options.puzzles // 2
    for draw in THEMES_AT if "quality" in options.parts else ():
        print(f"draw {draw}")
        puzzles = starter_stock(draw)[-count:] if options.stock else new_puzzles(draw, count)
        show_quality(puzzles, options.reshuffles)
    if "waiting" in options.parts:
        show_waiting(options.hints)


if __name__ == "__main__":
    main()
