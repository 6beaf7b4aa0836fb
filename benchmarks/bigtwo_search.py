"""What the expert's search buys: python -m benchmarks.bigtwo_search"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import numpy as np

from benchmarks.measure import print_table
from cardnight import bigtwo
from cardnight.arena import Estimate
from cardnight.bigtwo.bots import MatchScore
from cardnight.bigtwo.bots.choosing import options
from cardnight.bigtwo.bots.core.network import PAYOFF
from cardnight.bigtwo.bots.core.search import TO_THE_END
from cardnight.bigtwo.bots.loading import LOADER
from cardnight.bigtwo.bots.search_context import SearchContext, compiled
from cardnight.bigtwo.bots.searchers import Searcher
from cardnight.bigtwo.state import State
from cardnight.bigtwo.view import View

SEED = 4002
SEATS = 4
EFFORTS = (1 / 4, 1, 4)
JUDGES_CHAINS, JUDGES_DEALS = 20, 40
MATCH_EFFORT = 1 / 4
EARLIER_ROUNDS = 4
IN_REACH = 15  # points


def efforts(size: int) -> None:
    """Each effort's choice against the policy's own, on the same positions."""
    gains: dict[float, list[float]] = {effort: [] for effort in EFFORTS}
    seconds = dict.fromkeys(EFFORTS, 0.0)
    for number, view in zip(range(size), _positions(), strict=False):
        judge, chosen = SearchContext(view, compiled(), number), {}
        unaided = next(iter(options(view, judge)))
        for effort in EFFORTS:
            start = time.process_time()
            move = Searcher("expert", number, None, effort).choose(view)
            seconds[effort] += time.process_time() - start
            chosen[effort] = judge.encoded.number(move)
        worth = _judged(judge, list({unaided, *chosen.values()}), _points)
        for effort, move in chosen.items():
            gains[effort].append(worth[move] - worth[unaided])
    rows = (
        [
            f"{effort:g}",
            f"{1000 * seconds[effort] / size:.0f}",
            f"{Estimate.of(gains[effort]):+.3f}",
        ]
        for effort in EFFORTS
    )
    print_table(["Effort", "Mean ms a choice", "Points gained a choice"], rows)


def _positions() -> Iterator[View]:
    """Choices from rounds that the policy plays against itself."""
    rng = random.Random(SEED)
    while True:
        state = bigtwo.deal(SEATS, rng=rng)
        while state.turn is not None:
            view = state.view(state.turn)
            if len(view.moves) > 1 and rng.random() < 0.2:
                yield view
            context = SearchContext(view, compiled(), 0)
            state = state.play(context.encoded.move(next(iter(options(view, context)))))


def _judged(judge: SearchContext, moves: list[int], worth: Callable) -> dict[int, float]:
    """The mean `worth` of the payoffs, played to the end on deals that the search did not see."""
    means = np.zeros(len(moves))
    for _ in range(JUDGES_CHAINS if len(moves) > 1 else 0):
        judge.guess_afresh()
        payoffs = judge.try_out(moves, JUDGES_DEALS, TO_THE_END)[:, :, PAYOFF]
        means += worth(payoffs, judge.guess.seat).mean(axis=0) / JUDGES_CHAINS
    return dict(zip(moves, means, strict=True))


def _points(payoffs: np.ndarray, seat: int) -> np.ndarray:
    return payoffs[..., seat]


def _match_won(scores: np.ndarray, payoffs: np.ndarray, seat: int) -> np.ndarray:
    """In per cent, which a tie shares out."""
    ends = scores + np.maximum(payoffs, 0)
    best = ends == ends.max(axis=-1, keepdims=True)
    return 100 * best[..., seat] / best.sum(axis=-1)


def _close_scores(rng: random.Random) -> Iterator[np.ndarray]:
    """After some rounds between `normal` players, with seat 0 near its best rival."""
    wins = [_normals_round(rng) for _ in range(200)]
    while True:
        scores = np.sum(rng.sample(wins, EARLIER_ROUNDS), axis=0)
        if abs(scores[0] - scores[1:].max()) <= IN_REACH:
            yield scores


def match_choices(size: int) -> None:
    """Choices in the last round of a close match, with the scores known and not."""
    gains, close = [], _close_scores(random.Random(SEED))
    for number, view in zip(range(size), _positions(), strict=False):
        scores, judge = np.roll(next(close), view.seat), SearchContext(view, compiled(), number)
        told, untold = (
            judge.encoded.number(_expert(known, number, 1).choose(view)) for known in (scores, None)
        )
        worth = _judged(judge, list({told, untold}), partial(_match_won, scores))
        gains.append(worth[told] - worth[untold])
    header = ["Choices", "Chance of the match gained a choice, %"]
    print_table(header, [[size, f"{Estimate.of(gains):+.2f}"]])


def matches(size: int) -> None:
    """The last round of a close match against three `normal`, with the scores known and not."""
    rng, results = random.Random(SEED), []
    for number, scores in zip(range(size), _close_scores(rng), strict=False):
        start = bigtwo.deal(SEATS, rng=rng)
        experts = (_expert(known, number, MATCH_EFFORT) for known in (scores, None))
        results.append([_match_won(scores, _last_round(start, each), 0) for each in experts])
    told, untold = np.transpose(results)
    figures = (f"{Estimate.of(each):.1f}" for each in (told, untold, told - untold))
    header = ["Matches", "Won knowing the scores, %", "Won playing for points, %", "Difference"]
    print_table(header, [[f"{len(results):,}", *figures]])


def _expert(scores: np.ndarray | None, seed: int, effort: float) -> Searcher:
    expert = Searcher("expert", seed, None, effort)
    expert.follow_match(None if scores is None else MatchScore(tuple(scores.tolist()), 0))
    return expert


@lru_cache(maxsize=256)
def _after_normals_move(state: State) -> State:
    return state.play(bigtwo.bot("normal").choose(state.view(state.turn)))


def _normals_round(rng: random.Random) -> np.ndarray:
    state = bigtwo.deal(SEATS, rng=rng)
    while state.turn is not None:
        state = _after_normals_move(state)
    return np.maximum(state.payoffs, 0)


def _last_round(state: State, expert: Searcher) -> np.ndarray:
    while state.turn is not None:
        if state.turn:
            state = _after_normals_move(state)
        else:
            state = state.play(expert.choose(state.view(0)))
    return np.array(state.payoffs)


PARTS = {part.__name__: part for part in (efforts, match_choices, matches)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, help="only this table")
    parser.add_argument("--size", type=int, default=600, help="positions or matches")
    arguments = parser.parse_args()
    LOADER.wait()
    for name in [arguments.part] if arguments.part else PARTS:
        PARTS[name](arguments.size)
