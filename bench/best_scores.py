"""The highest scores that `best` finds, and whether a plain search agrees with its proofs."""

import argparse
import random
import sys
import time
from collections import Counter
from functools import reduce
from statistics import mean, median

from solitaire.advisor.playing import play_out
from solitaire.engine import Deal, Game, Level, Rules, Scoring
from solitaire.solver import best, solve, warm_up
from tests.yardsticks.plain_scores import plain_highest, searched_alone, small_game

RULES = {
    "Classic, Easy": Level.EASY,
    "Classic, Hard": Level.HARD,
    "Classic, Patience": Level.PATIENCE,
    "Standard, draw 1": Rules(1, scoring=Scoring.STANDARD),
    "Standard, draw 3": Rules(3, scoring=Scoring.STANDARD),
    "Vegas, draw 3, three passes": Rules(3, 3, scoring=Scoring.VEGAS),
    "Vegas, draw 1, one pass": Rules(1, 1, scoring=Scoring.VEGAS),
}


def report_scores(name, deals):
    rows = []
    for number in range(1, deals + 1):
        game = Game.new(Deal.from_number(number), RULES[name])
        started = time.process_time()
        found = best(game, "score")
        seconds = time.process_time() - started
        solved = reduce(Game.play, solve(game.position).moves, game).score()
        advised = max(play_out(game, goal=goal).score() for goal in ("win", "score"))
        if found.value < max(solved, advised):
            sys.exit(f"{name}, deal {number}: {found.value} is less than {solved} or {advised}")
        rows.append((found.value, solved, advised, found.is_optimal, seconds))
    values, solved, advised, proven, seconds = zip(*rows, strict=True)
    print(
        f"{name:28}{mean(values):6.0f}{mean(solved):7.0f}{mean(advised):9.0f}{mean(proven):8.0%}"
        f"{median(seconds):10.2f}{max(seconds):9.2f}",
        flush=True,
    )


def report_trust(scoring, games, most_states):
    rng, tally = random.Random(scoring), Counter()
    while tally["checked"] < games:
        game = small_game(rng, scoring)
        if (highest := plain_highest(game, most_states)) is None:
            tally["too large"] += 1
            continue
        answers = best(game, "score")[1:], searched_alone(game)
        tally.update({
            "checked": 1,
            "with a gain": highest > game.score(),
            "unproven": not all(is_proven for _, is_proven in answers),
            "wrong": any(value != highest for value, _ in answers),
        })  # fmt: skip
    print(f"{scoring:10}", ", ".join(f"{n} {what}" for what, n in tally.items()), flush=True)
    return tally["wrong"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50, help="for each set of rules")
    parser.add_argument("--small-games", type=int, default=1000, help="for each scoring")
    parser.add_argument("--states", type=int, default=600, help="the plain search's limit")
    options = parser.parse_args()
    warm_up()
    if options.deals:
        print(f"{'':28}  best  solve  advisor  proven  median s  most s")
        for name in RULES:
            report_scores(name, options.deals)
    if sum(report_trust(scoring, options.small_games, options.states) for scoring in Scoring):
        sys.exit("a plain search found another score")


if __name__ == "__main__":
    main()
