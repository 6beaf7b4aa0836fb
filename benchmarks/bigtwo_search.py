"""What the expert's search buys: python -m benchmarks.bigtwo_search

Counting points or matches takes many thousands of rounds to see past the luck of the cards. So here
one seat asks several advisers at each turn, and plays the first one's move. Where they differ,
each move is played out by the policy network on many deals, and what it is worth is added to its
adviser's total. The rivals are the policy too, so the odds of their moves are known, and each of
those deals is as likely as their play so far makes it.
"""

import argparse
import math
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from msgspec import structs

from benchmarks.bigtwo_strength import RULES
from benchmarks.measure import print_table
from cardnight import bigtwo
from cardnight.arena import Estimate
from cardnight.bigtwo.bots import MatchScore
from cardnight.bigtwo.bots.core.network import PAYOFF
from cardnight.bigtwo.bots.core.search import MOST_DEALS, TO_THE_END
from cardnight.bigtwo.bots.core.temperament import STEADY, TEMPERAMENTS
from cardnight.bigtwo.bots.loading import LOADER
from cardnight.bigtwo.bots.search_context import SearchContext, compiled
from cardnight.bigtwo.bots.searchers import Searcher
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.rules import DEFAULT, Rules
from cardnight.bigtwo.state import State
from cardnight.bigtwo.view import View

SEATS = 4
EFFORTS = (1 / 4, 1, 4)
ADVISERS_EFFORT = 1  # where it is not what is measured
IN_SIGHT = 30  # of the 50 points that win a match
JUDGES_BATCHES = 4
ALL_STEADY = [float(each == STEADY) for each in range(TEMPERAMENTS)] * SEATS
SAMPLE_ROUNDS, FUTURES, LONGEST_MATCH = 400, 50, 15

Worth = Callable[[np.ndarray], np.ndarray]  # to seat 0, of payoffs by seat


def policys_move(view: View, rng: random.Random | None = None) -> Move:
    """Its first choice or, given `rng`, one drawn by its odds."""
    if len(view.moves) == 1:
        return view.moves[0]
    context = SearchContext(view, compiled(), 0)
    scores = context.scores(context.moves())
    moves = list(scores)
    odds = [math.exp(score - scores[moves[0]]) for score in scores.values()]
    return context.encoded.move(rng.choices(moves, odds)[0] if rng else moves[0])


def played_out(state: State, moves: list[Move], seed: int) -> np.ndarray:
    """Payoffs by deal, move and seat. The guesses start from the true deal, so need not settle."""
    judge = SearchContext(state.view(0), compiled(), seed, temperaments=ALL_STEADY)
    judge.guess.trust, judge.guess.whim = 1, 0
    judge.guess.hands = [holding.mask for holding in state.holdings]
    judge.fitted_temperaments()
    numbers = list(map(judge.encoded.number, moves))
    outcomes = [judge.try_out(numbers, MOST_DEALS, TO_THE_END) for _ in range(JUDGES_BATCHES)]
    return np.concatenate(outcomes)[:, :, PAYOFF]


@dataclass
class Adviser:
    effort: float  # with none it is the policy alone
    score: MatchScore | None = None
    believed: Rules | None = None  # in place of the table's
    seconds: list[float] = field(default_factory=list)

    def choose(self, view: View, seed: int) -> Move:
        view = structs.replace(view, rules=self.believed or view.rules)
        expert, start = Searcher("expert", seed, None, self.effort), time.process_time()
        expert.follow_match(self.score)
        move = expert.choose(view) if self.effort else policys_move(view)
        self.seconds.append(time.process_time() - start)
        return move


def play_round(
    rng: random.Random,
    advisers: list[Adviser],
    worth: Worth = lambda payoffs: payoffs[..., 0],
    rules: Rules = DEFAULT,
) -> tuple[np.ndarray, np.ndarray]:
    """The payoffs, and each adviser's total. Only the differences between totals mean anything."""
    state, totals = bigtwo.deal(SEATS, rules, rng), np.zeros(len(advisers))
    while state.turn is not None:
        view = state.view(state.turn)
        if state.turn or len(view.moves) == 1:
            state = state.play(policys_move(view, rng))
            continue
        seed = rng.getrandbits(60)
        advice = [adviser.choose(view, seed) for adviser in advisers]
        if len(moves := list(dict.fromkeys(advice))) > 1:
            worths = worth(played_out(state, moves, seed)).mean(axis=0)
            totals += worths[list(map(moves.index, advice))]
        state = state.play(advice[0])
    return np.array(state.payoffs), totals


def efforts(size: int, seed: int) -> None:
    """Each effort against the policy alone, and against the next lower, on the same positions."""
    rng, advisers = random.Random(seed), [Adviser(effort) for effort in reversed((0, *EFFORTS))]
    totals = np.array([play_round(rng, advisers)[1] for _ in range(size)]).T
    rows = (
        [
            f"{advisers[i].effort:g}",
            *(f"{1000 * figure(advisers[i].seconds):.0f}" for figure in (np.mean, max)),
            *(f"{Estimate.of(totals[i] - totals[other]):+.2f}" for other in (-1, i + 1)),
        ]
        for i in reversed(range(len(EFFORTS)))
    )
    gained = ["Points a round over the policy", "Over the row above"]
    print_table(["Effort", "Mean ms", "Longest ms", *gained], rows)


def _share_won(scores: np.ndarray) -> np.ndarray:
    """By seat 0, in per cent, which a tie shares out."""
    best = scores == scores.max(axis=-1, keepdims=True)
    return 100 * best[..., 0] / best.sum(axis=-1)


def _match_chance(scores: np.ndarray, futures: np.ndarray, payoffs: np.ndarray) -> np.ndarray:
    """If the policy takes over. `futures` are running totals by future, round and seat."""
    totals = (scores + np.maximum(payoffs, 0))[..., None, None, :] + futures
    last = (totals.max(axis=-1) >= DEFAULT.target).argmax(axis=-1)
    ends = np.take_along_axis(totals, last[..., None, None], axis=-2)[..., 0, :]
    return _share_won(ends).mean(axis=-1)


def play_match(rng: random.Random, sample: list[np.ndarray]) -> float:
    """What knowing the scores adds to the chance of winning, once the end is in sight."""
    rounds = [[np.zeros(SEATS), *rng.choices(sample, k=LONGEST_MATCH)] for _ in range(FUTURES)]
    futures, scores, gain = np.cumsum(rounds, axis=1), np.zeros(SEATS, int), 0.0
    while scores.max() < DEFAULT.target:
        advisers = [Adviser(0)]
        if scores.max() >= IN_SIGHT:
            told = MatchScore(tuple(scores.tolist()))
            advisers = [Adviser(ADVISERS_EFFORT, score) for score in (told, None)]
        payoffs, totals = play_round(rng, advisers, partial(_match_chance, scores, futures))
        scores, gain = scores + np.maximum(payoffs, 0), gain + totals[0] - totals[-1]
    return gain


def matches(size: int, seed: int) -> None:
    rng = random.Random(seed)
    sample = [np.maximum(play_round(rng, [Adviser(0)])[0], 0) for _ in range(SAMPLE_ROUNDS)]
    gain = Estimate.of([play_match(rng, sample) for _ in range(size)])
    print_table(["Matches", "More won in a hundred, knowing the scores"], [[size, f"{gain:+.1f}"]])


def pairwise(size: int, seed: int) -> None:
    """An expert who knows that every two players settle, against one who does not."""
    rng, rules = random.Random(seed), RULES["pairwise"]
    beliefs = rules, replace(rules, pairwise=False)
    advisers = [Adviser(ADVISERS_EFFORT, believed=believed) for believed in beliefs]
    knowing, ignoring = np.array([play_round(rng, advisers, rules=rules)[1] for _ in range(size)]).T
    gain = Estimate.of(knowing - ignoring)
    print_table(["Rounds", "Points a round, knowing the rule"], [[size, f"{gain:+.2f}"]])


PARTS = {part.__name__: part for part in (efforts, matches, pairwise)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--part", choices=PARTS, help="only this table")
    parser.add_argument("--size", type=int, default=400, help="rounds or matches")
    parser.add_argument("--seed", type=int, default=5016)
    arguments = parser.parse_args()
    LOADER.wait()
    for name in [arguments.part] if arguments.part else PARTS:
        PARTS[name](arguments.size, arguments.seed)
