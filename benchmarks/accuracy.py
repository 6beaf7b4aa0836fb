"""The accuracy that a review gives each level, and how long a review takes.

Each level plays the same matches of 20 rounds against three `normal`s, in each seat by turns.
"""

import argparse
import time
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from benchmarks.measure import interval, print_table
from cardnight.coach.judging import review_round
from cardnight.game import LEVELS, Learner
from cardnight.games import GAMES
from cardnight.table import Game, Match, Player, Replay, Setup
from cardnight.table.judgements import RoundReview, marks_of

ROUNDS, SEATS, TIMED_ROUNDS = 20, 4, 10
FIRST_SEED = 7000  # the measure was tuned on numbers below 1,000


def played(game: Game, levels: Sequence[str], seed: int, rounds: int) -> list[Match]:
    """Each round is a match of its own, so that nobody reaches a target or goes broke."""
    players = tuple(Player(f"Seat {seat}", seat, level) for seat, level in enumerate(levels))
    bots = [game.bot(level, seed * SEATS + seat, None) for seat, level in enumerate(levels)]
    matches = []
    for number in range(rounds):
        match = game.new_match(Setup(game, game.default_rules, players, seed * ROUNDS + number))
        match = match.dealt()
        while match.state is not None and (seat := match.turn) is not None:
            match = match.played(bots[seat].choose(match.state.view(seat)))
        for seat, bot in enumerate(bots):
            if isinstance(bot, Learner) and match.state is not None:
                bot.observe(match.state.view(seat))
        matches.append(match)
    return matches


def reviewed(game: Game, level: str, seed: int) -> list[RoundReview]:
    seat = seed % SEATS
    levels = [level if other == seat else "normal" for other in range(SEATS)]
    return [review_round(Replay(each, 0), seat) for each in played(game, levels, seed, ROUNDS)]


def accuracy(reviews: Sequence[RoundReview]) -> tuple[float, float]:
    """With half its 95% interval. The choices of one round are not taken to be independent."""
    marks = [marks_of([review]) for review in reviews]
    mean = fmean(mark for each in marks for mark in each)
    choices = fmean(map(len, marks))
    return mean, interval([(sum(each) - mean * len(each)) / choices for each in marks])[1]


def seconds_to_review(game: Game, seed: int) -> float:
    """Of processor time, for every seat."""
    matches = played(game, ["easy", "normal", "normal", "hard"], seed, TIMED_ROUNDS)
    started = time.process_time()
    for match in matches:
        for seat in range(SEATS):
            review_round(Replay(match, 0), seat)
    return time.process_time() - started


def report(game: Game, seeds: range) -> None:
    found = {level: [reviewed(game, level, seed) for seed in seeds] for level in LEVELS}

    def row(level: str) -> list[str]:
        every = [review for match in found[level] for review in match]
        figures = ("{:.1f} ± {:.1f}".format(*accuracy(each)) for each in (found[level][0], every))
        mistakes = fmean(len(review.mistakes) for review in every)
        return [level, *figures, f"{mistakes:.2f}", f"{game.judging.levels[level]:.1f}"]

    whole = f"{ROUNDS * len(seeds)} rounds"
    header = [game.name, f"First {ROUNDS} rounds", whole, "Mistakes a round", "Shown in Progress"]
    print_table(header, map(row, LEVELS))
    for lower, higher in pairwise(LEVELS):
        pairs = zip(found[lower], found[higher], strict=True)
        in_order = sum(accuracy(low)[0] < accuracy(high)[0] for low, high in pairs)
        print(f"{higher} is above {lower} in {in_order} of {len(seeds)} matches.")
    seconds = seconds_to_review(game, seeds.stop)
    print(f"{TIMED_ROUNDS} rounds, all {SEATS} seats: {seconds:.1f} s.\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=[game.key for game in GAMES])
    parser.add_argument("--matches", type=int, default=8)
    asked = parser.parse_args()
    for game in GAMES:
        if asked.game in (None, game.key):
            report(game, range(FIRST_SEED, FIRST_SEED + asked.matches))


if __name__ == "__main__":
    main()
