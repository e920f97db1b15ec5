"""Is the review's blame fair, and is it quick? `python -m bench.coach_review [--games 100]`

Each flagged move is tried against its better line over fresh reshuffles of the unseen cards:
others than those that the review itself used. Chances are printed out of 100.
With `--accounts` it measures only luck, slips and accuracy, which is far quicker.
"""

import argparse
import random
import time
from functools import partial
from statistics import correlation, fmean, stdev

from bench.coach_players import LEVELS, CpuTimed
from bench.figures import percentile
from solitaire import advisor, solver
from solitaire.advisor import playing
from solitaire.advisor.sight import sights_along
from solitaire.coach import Coach
from solitaire.coach.blame import appraise
from solitaire.coach.service import REVIEW_SECONDS
from solitaire.engine import Deal, Game, Level
from tests.yardsticks.players import play_casually

FIRST_DEAL = 8_000_000
CHECK_SEED = 987_654
RANDOM_MOVES = 150


def lead(game, mistake, playouts):
    """How much more the better line wins than the move played."""
    sight, played = sights_along(game)[mistake.move - 1], [game.moves[mistake.move - 1]]
    won = [playing.playouts(sight, x, playouts, seed=CHECK_SEED) for x in (mistake.better, played)]
    return won[0] - won[1]


def timed_review(coach, game):
    started = time.process_time()
    review = coach.review(game)
    review.as_data()
    return review, 1000 * (time.process_time() - started)


def analysis_ms(coach, game, rng):
    moves = game.moves[: rng.randrange(game.move_count + 1)]
    started = time.process_time()
    coach.analyse(game, moves)
    return 1000 * (time.process_time() - started)


def play_at_random(game, rng):
    while game.legal_moves and game.move_count < RANDOM_MOVES:
        game = game.play(rng.choice(game.legal_moves))
    return game


def with_interval(values):
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def account(name, appraisals):
    luck = [100 * each.ledger.luck for each in appraisals]
    accuracy = [each.accuracy for each in appraisals]
    moved = f"{correlation(luck, accuracy):.2f}" if len(set(accuracy)) > 1 else "none"
    print(
        f"  {name}, {len(appraisals)} games: luck {with_interval(luck)};",
        f"slips {with_interval([100 * each.ledger.slips for each in appraisals])};",
        f"{sum(len(each.mistakes) for each in appraisals)} mistakes;",
        f"accuracy {with_interval(accuracy)}, its correlation with luck {moved}",
        flush=True,
    )


def deals(level, first, count):
    return [Game.new(Deal.from_number(first + n), level) for n in range(count)]


def measure_accounts(level, options):
    rng, runner, started = random.Random(1), CpuTimed(), time.process_time()
    print(f"{level}:")
    for name, count, play in (
        ("casual", options.games, partial(play_casually, rng=rng)),
        ("random", options.own_games, partial(play_at_random, rng=rng)),
        ("good", options.own_games, partial(playing.play_out, effort=advisor.Effort.NARROW)),
        ("advisor", options.own_games, partial(playing.play_out, effort=advisor.Effort.DEEP)),
    ):
        games = map(play, deals(level, options.first, count))
        account(name, [runner.run(partial(appraise, game, REVIEW_SECONDS)) for game in games])
    print(f"  {time.process_time() - started:.0f} s of CPU", flush=True)


def measure(level, options):
    coach, rng = Coach(CpuTimed()), random.Random(1)
    starts = deals(level, options.first, options.games)
    reviews, ms = zip(*(timed_review(coach, play_casually(g, rng)) for g in starts), strict=True)
    flagged = [(r.game, mistake) for r in reviews for mistake in r.appraisal.mistakes]
    analyses = [analysis_ms(coach, review.game, rng) for review in reviews for _ in range(3)]
    print(
        f"{level}: {sum(not review.is_complete for review in reviews)} reviews cut short;",
        f"CPU ms p50 {percentile(ms, 50):.0f}, p99 {percentile(ms, 99):.0f}, most {max(ms):.0f};",
        f"{len(analyses)} analyses, p99 {percentile(analyses, 99):.0f}; {len(flagged)} mistakes",
        flush=True,
    )
    sample = rng.sample(flagged, min(options.sample, len(flagged)))
    leads = [lead(game, mistake, options.playouts) for game, mistake in sample]
    if sample:
        print(
            f"  playouts agree with {sum(each > 0 for each in leads)} of {len(leads)}; mean cost",
            f"{fmean(m.cost for _, m in sample):.2f} claimed, {fmean(leads):.2f} played",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=Level, nargs="+", default=LEVELS)
    parser.add_argument("--accounts", action="store_true")
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--own-games", type=int, default=50)
    parser.add_argument("--sample", type=int, default=30)
    parser.add_argument("--playouts", type=int, default=200)
    options = parser.parse_args()
    solver.warm_up()
    advisor.warm_up()
    for level in options.levels:
        (measure_accounts if options.accounts else measure)(level, options)


if __name__ == "__main__":
    main()
