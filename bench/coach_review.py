"""Is the review's blame fair, and is it quick? `python -m bench.coach_review [--games 100]`

Each flagged move is tried against its better line over fresh reshuffles of the unseen cards:
others than those that the review itself used.
"""

import argparse
import random
import time

from bench.coach_players import play_casually
from bench.harness import percentile
from solitaire import advisor, solver
from solitaire.coach import Coach, InProcess
from solitaire.engine import Deal, Game, Level

FIRST_DEAL = 5_000_000
CHECK_SEED = 987_654


def leads(review, playouts):
    """For each mistake, how much more the better line wins than the move played."""
    sights, moves = advisor.sights(review.game), review.game.moves
    for number, _, better in review.appraisal.mistakes:
        lines = (better, moves[number - 1 : number])
        won = [advisor.playouts(sights[number - 1], x, playouts, seed=CHECK_SEED) for x in lines]
        yield won[0] - won[1]


def timed_review(coach, game):
    started = time.process_time()
    review = coach.review(game)
    review.as_data()
    return review, 1000 * (time.process_time() - started)


def measure(level, games, playouts):
    coach, rng = Coach(InProcess()), random.Random(1)
    starts = [Game.new(Deal.from_number(FIRST_DEAL + n), level) for n in range(games)]
    reviews, ms = zip(*(timed_review(coach, play_casually(g, rng)) for g in starts), strict=True)
    own = [coach.review(advisor.play_out(g, effort=advisor.Effort.DEEP)) for g in starts]
    costs = [mistake.cost for review in reviews for mistake in review.appraisal.mistakes]
    checked = [lead for review in reviews for lead in leads(review, playouts)]
    print(
        f"{level}: {sum(len(review.appraisal.mistakes) for review in own)} mistakes in the",
        f"advisor's {games} games, {len(costs)} in the casual player's.",
        f"Playouts agree with {sum(lead > 0 for lead in checked)};",
        f"mean cost {sum(costs) / len(costs):.2f} claimed, {sum(checked) / len(costs):.2f} played.",
        f"CPU ms a review: p50 {percentile(ms, 50):.0f}, p99 {percentile(ms, 99):.0f}.",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--playouts", type=int, default=400)
    options = parser.parse_args()
    solver.warm_up()
    advisor.warm_up()
    for level in (Level.EASY, Level.HARD, Level.PATIENCE):
        measure(level, options.games, options.playouts)


if __name__ == "__main__":
    main()
