"""How the advisor does on fresh deals: its wins, recycles and score, and whether its chances hold.

Rules are a level's name, or DRAW/PASSES such as 1/3. Games are played by `advise` on a real table.
"""

import argparse
import hashlib
import json
import subprocess
import time
from importlib import resources
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from bench.release import release_python
from solitaire.advisor import Effort, advise, warm_up
from solitaire.advisor.nets import net_for, stored
from solitaire.advisor.sight import Sight
from solitaire.cli.intervals import wilson_interval
from solitaire.engine import DRAW, Deal, Game, Level, Rules, Scoring

# Training shuffles for itself, and the search was tuned on lower numbers.
FIRST_DEAL = 1_000_001
LIMITS = [f"{draw}/{passes}" for draw in (1, 3) for passes in range(1, 10)]
RELEASED_SCORES = """
import json, sys
from solitaire.advisor import Effort, advise
from solitaire.engine import Deal, Game, Rules
rules, effort, first, count = json.loads(sys.argv[1])
for number in range(first, first + count):
    game = Game.new(Deal.from_number(number), Rules(**rules))
    while line := advise(game, Effort[effort]).line:
        for move in line:
            game = game.play(move)
    print(game.score())
"""


class Played(NamedTuple):
    chances: list[float]
    """Those given while some card was unseen, but for 0."""
    won: bool
    recycles: int
    score: int
    seconds: float


def rules_named(name, scoring):
    limits = map(int, name.split("/")) if name in LIMITS else (Level(name).draw, Level(name).passes)
    return Rules(*limits, scoring=scoring)


def play(game, goal, effort):
    chances, recycles, started = [], 0, time.process_time()
    while (advice := advise(game, effort, goal=goal)).line:
        if advice.chance and Sight.of(game).unseen_cards:
            chances.append(round(advice.chance, 4))
        for move in advice.line:
            recycles += move == DRAW and not game.position.stock
            game = game.play(move)
    return Played(chances, game.is_won, recycles, game.score(), time.process_time() - started)


def played(rules, goal, effort, count, folder):
    """The games. Those that `folder` holds from the same advisor are not played again."""
    package = Path(resources.files("solitaire.advisor"))
    version = hashlib.sha256(stored(net_for(Game.new(level=rules).position)))
    for source in sorted([*package.glob("*.py"), *package.glob("kernels/*.py")]):
        version.update(source.read_bytes())
    name = f"{rules.draw}-{rules.passes}-{rules.scoring}-{goal}-{effort.name}"
    with (folder / f"{name}-{version.hexdigest()[:12]}.jsonl").open("a+", buffering=1) as file:
        file.seek(0)
        games = [Played(*json.loads(line)) for line in file]
        for index in range(len(games), count):
            games.append(play(Game.new(Deal.from_number(FIRST_DEAL + index), rules), goal, effort))
            file.write(json.dumps(games[-1]) + "\n")
    return games[:count]


def released_scores(python, rules, effort, count):
    """What the last release's advisor, which always plays to win, scores on the same deals."""
    question = json.dumps([rules.as_dict(), effort.name, FIRST_DEAL, count])
    command = [python, "-c", RELEASED_SCORES, question]
    return [int(score) for score in subprocess.check_output(command, text=True).split()]


def deciles(games):
    """For each tenth of the scale: games that were there, mean chance, share won, and its margin.

    Every forecast counts. Those of one game stand or fall together, which the margin allows for.
    """
    for tenth in range(10):
        found = [([c for c in g.chances if min(9, int(c * 10)) == tenth], g.won) for g in games]
        found = [(chances, won) for chances, won in found if chances]
        if total := sum(len(chances) for chances, _ in found):
            said = sum(sum(chances) for chances, _ in found) / total
            share = sum(len(chances) * won for chances, won in found) / total
            margin = 1.96 * sum((len(c) * (won - share)) ** 2 for c, won in found) ** 0.5 / total
            yield tenth, len(found), said, share, margin


def mean_of(values):
    if len(values) < 2:
        return "too few to say"
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def report(name, games):
    wins = [game for game in games if game.won]
    low, high = wilson_interval(len(wins), len(games))
    print(f"{name}: won {len(wins) / len(games):.1%} of {len(games):,} ({low:.1%} to {high:.1%})")
    print(f"  recycles a win: {mean_of([game.recycles for game in wins])}")
    print(f"  score, time aside: {mean_of([game.score for game in games])}")
    print(f"  CPU a game, in ms: {mean_of([1000 * game.seconds for game in games])}")
    print("  decile  games   said    won  error in points")
    for tenth, count, said, won, margin in deciles(games):
        error = f"{100 * (won - said):+5.1f} ± {100 * margin:.1f}"
        print(f"  {10 * tenth:5}% {count:6} {said:6.1%} {won:6.1%}  {error}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    levels = ["hard", "easy", "patience"]
    parser.add_argument("--rules", nargs="+", choices=levels + LIMITS, default=levels)
    parser.add_argument("--goal", choices=["win", "score"], default="win")
    parser.add_argument("--scoring", choices=list(map(str, Scoring)), default="classic")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--effort", choices=[e.name.lower() for e in Effort], default="deep")
    parser.add_argument(
        "--against-release", action="store_true", help="give the gain in score on its advisor"
    )
    parser.add_argument("--progress", type=Path, default=Path(".bench_cache"), metavar="FOLDER")
    options = parser.parse_args()
    options.progress.mkdir(parents=True, exist_ok=True)
    effort, count = Effort[options.effort.upper()], options.deals
    python = release_python() if options.against_release else None
    warm_up()
    for name in options.rules:
        rules = rules_named(name, options.scoring)
        games = played(rules, options.goal, effort, count, options.progress)
        report(name, games)
        if python:
            pairs = zip(games, released_scores(python, rules, effort, count), strict=True)
            print(f"  gain on the release: {mean_of([game.score - old for game, old in pairs])}")


if __name__ == "__main__":
    main()
