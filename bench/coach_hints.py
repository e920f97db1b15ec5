"""Does following the hints win? `python -m bench.coach_hints [--deals 500]`

Hints come from the server's own code and its real worker, without HTTP or a store. The deals are
the first numbered ones that the solver, given all the time it wants, finds winnable.
"""

import argparse
import itertools
import os
import random
import time
from statistics import median

import django

from solitaire.coach import make_hint
from solitaire.engine import Deal, Game, suggest
from solitaire.solver import Verdict, solve

MOST_MOVES = 1000


def is_winnable(game):
    return solve(game.position, verdict_only=True).verdict is Verdict.WIN


def deals():
    return (Game.new(Deal.from_number(number), "easy") for number in itertools.count(1))


def after_random_play():
    rng = random.Random(1)
    for game in deals():
        for _ in range(rng.randint(1, 100)):
            game = game.play(rng.choice(game.legal_moves))
        yield game


def follow_hints(game):
    from solitaire.web.games import coaching
    from solitaire.web.games.models import StoredGame

    stored = StoredGame()
    while not game.is_won and game.move_count < MOST_MOVES:
        move = make_hint(game, coaching.advice_for(stored, game)).move
        if move is None:
            break
        game = game.play(move)
        coaching.follow_plan(stored, move)
        stored.version += 1
    return game


def follow_heuristic(game):
    while game.move_count < MOST_MOVES and (move := suggest(game)):
        game = game.play(move)
    return game


def report(name, starts, follow):
    """Moves, recycles and points are medians over the games won, counted from the start given."""
    wins = [(start, end) for start in starts if (end := follow(start)).is_won]
    moves = median(end.move_count - start.move_count for start, end in wins)
    recycles = median((s.breakdown().recycles - e.breakdown().recycles) // 100 for s, e in wins)
    score = median(end.score() for _, end in wins)
    print(f"{name:34}{len(wins):5} of {len(starts)}{moves:8g}{recycles:10g}{score:8g}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    count = parser.parse_args().deals
    os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire.web.settings"
    django.setup()
    from solitaire.web.games import coaching

    coaching.start()
    while not coaching.coach().runner.is_ready:
        time.sleep(0.1)
    print(f"{'':34}{'won':>12}{'moves':>8}{'recycles':>10}{'score':>8}")
    for name, games in (("the deal", deals()), ("random play", after_random_play())):
        starts = list(itertools.islice(filter(is_winnable, games), count))
        report(f"hints, from {name}", starts, follow_hints)
        report(f"heuristic, from {name}", starts, follow_heuristic)


if __name__ == "__main__":
    main()
