"""How well ratings tell bots apart, and predict what they win.

python -m benchmarks.rating bigtwo|draw [--fit]

With --fit it prints the game's `Judging.levels`, from deals that the other figures do not use.
Judged rounds are kept in build/rating: delete that after changing a bot or the coach.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from statistics import correlation, fmean
from typing import NamedTuple

from benchmarks.measure import print_table, with_error
from benchmarks.rating_rounds import payoffs, reviews
from cardnight.game import LEVELS
from cardnight.games import game_named
from cardnight.learn.rating import MARKS, over_par, rating_in_words, rating_of
from cardnight.table import Game
from cardnight.table.judgements import RoundReview

FITTED_SEEDS, RATED_SEEDS, SCORED_SEEDS = 1000, 7000, 9000  # the first of each
RESAMPLES = 2000


class Plan(NamedTuple):
    """All the numbers are of rounds."""

    ordered: Sequence[str]  # the levels that a run should put in order
    run: int
    fitted: int
    rated: int  # for each level
    others: Sequence[str]  # more bots, for the correlation
    others_rated: int
    scored: int


PLANS = {
    "bigtwo": Plan(
        LEVELS,
        run=50,
        fitted=50,
        rated=100,
        others=("random", "greedy", "normal+random:0.3", "hard+random:0.15"),
        others_rated=30,
        scored=400,
    ),
    "draw": Plan(
        ("easy", "normal", "expert"),
        run=200,
        fitted=400,
        rated=600,
        others=("random", "always-call", "normal+random:0.2", "expert+easy:0.3"),
        others_rated=200,
        scored=2000,
    ),
}


def fit(game: Game, plan: Plan) -> None:
    for level in LEVELS:
        found = list(islice(reviews(game, level, FITTED_SEEDS), plan.fitted))
        choices = sum(len(each.losses) for each in found)
        print(f"{level}: {sum(map(over_par, found)) / choices:.3f}")


def in_order(game: Game, runs: Sequence[Sequence[RoundReview]]) -> bool:
    return all(low < high for low, high in pairwise(rating_of(game, run).value for run in runs))


def ordering(game: Game, run: int, pools: Sequence[Sequence[RoundReview]]) -> Iterator[object]:
    """Separate runs are dear, so many more are drawn from the same rounds, with replacement."""
    starts = range(0, min(map(len, pools)) - run + 1, run)
    separate = [in_order(game, [pool[at : at + run] for pool in pools]) for at in starts]
    yield f"{sum(separate)} of {len(separate)}"
    rng = random.Random(RATED_SEEDS)
    drawn = (in_order(game, [rng.choices(pool, k=run) for pool in pools]) for _ in range(RESAMPLES))
    yield f"{fmean(drawn):.0%}"


def measure(game: Game, plan: Plan) -> None:
    sizes = dict.fromkeys(LEVELS, plan.rated) | dict.fromkeys(plan.others, plan.others_rated)
    judged = {bot: list(islice(reviews(game, bot, RATED_SEEDS), n)) for bot, n in sizes.items()}
    rated = {bot: rating_of(game, each) for bot, each in judged.items()}
    won = {bot: list(islice(payoffs(game, bot, SCORED_SEEDS), plan.scored)) for bot in sizes}
    print_table(
        ["Bot", "Mark", "Rounds rated", "Rating", f"Won a round, over {plan.scored:,} others"],
        (
            [bot, MARKS.get(bot, ""), sizes[bot], rating_in_words(rating), with_error(won[bot], 2)]
            for bot, rating in sorted(rated.items(), key=lambda each: -each[1].value)
        ),
    )
    linear = correlation([rated[bot].value for bot in sizes], [fmean(won[bot]) for bot in sizes])
    print(f"Correlation of the rating with what is won: {linear:.2f}\n")
    print_table(
        [f"In order after {plan.run} rounds", "Separate runs", "Resampled runs"],
        (
            [", ".join(levels), *ordering(game, plan.run, [judged[level] for level in levels])]
            for levels in (plan.ordered, *pairwise(LEVELS))
        ),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLANS)
    parser.add_argument("--fit", action="store_true")
    asked = parser.parse_args()
    (fit if asked.fit else measure)(game_named(asked.game), PLANS[asked.game])


if __name__ == "__main__":
    main()
