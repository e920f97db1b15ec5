"""The environment's steps beside `Game.play` with `view()`, in one run: `python -m bench.gym`.

Every side deals the same games and makes the same moves, and the sides take turns. Times are CPU.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from statistics import median

import gymnasium

from bench.release import release_python
from solitaire.engine import Deal, Game, suggest
from solitaire.gym import action_of

RANDOM_MOVES = 200
# Run by either Python, so it uses only what both have.
PLAY_AND_VIEW = """
import json, sys, time
from solitaire.engine import Deal, Game, Move

level, lines = json.load(sys.stdin)
lines = [list(map(Move.parse, line)) for line in lines]
started = time.process_time()
for number, line in enumerate(lines):
    game = Game.new(Deal.from_number(number), level)
    game.view()
    for move in line:
        game = game.play(move)
        game.view()
print(time.process_time() - started)
"""


def line_of(player, number, level):
    game, rng = Game.new(Deal.from_number(number), level), random.Random(number)
    while move := player(game, rng):
        game = game.play(move)
    return list(map(str, game.moves))


def at_random(game, rng):
    return game.legal_moves and game.move_count < RANDOM_MOVES and rng.choice(game.legal_moves)


def as_suggested(game, rng):
    return suggest(game)


def engine_seconds(python, level, lines):
    command, given = [python, "-c", PLAY_AND_VIEW], json.dumps([level, lines])
    return float(subprocess.check_output(command, input=given, text=True))


def environment_seconds(level, lines):
    """Each step gives the observation, the mask and the score's reward, through every wrapper."""
    env = gymnasium.make("solitaire.gym:Klondike-v0", level=level, reward="score")
    episodes = [list(map(action_of, line)) for line in lines]
    started = time.process_time()
    for number, actions in enumerate(episodes):
        _, info = env.reset(options={"deal": number})
        for action in actions:
            assert info["action_mask"][action]
            info = env.step(action)[-1]
    return time.process_time() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--release", help="the release's Python, if it is set up already")
    options = parser.parse_args()
    pythons = {"the release": options.release or release_python(), "this checkout": sys.executable}
    for level in ("easy", "hard"):
        for player in (at_random, as_suggested):
            lines = [line_of(player, number, level) for number in range(options.deals)]
            ours, ratios = [], {name: [] for name in pythons}
            for _ in range(options.rounds):
                ours.append(environment_seconds(level, lines))
                for name, python in pythons.items():
                    ratios[name].append(engine_seconds(python, level, lines) / ours[-1])
            beside = ", ".join(f"{median(each):.1f}x {name}" for name, each in ratios.items())
            speed = sum(map(len, lines)) / median(ours)
            print(f"{level}, {player.__name__}: {speed:,.0f} steps a second, {beside}", flush=True)


if __name__ == "__main__":
    main()
