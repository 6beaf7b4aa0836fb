"""Find the poker expert's strategy: `python -m training.draw.train`."""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardnight.draw.bots.blueprint import FILE, JACKS_FILE
from cardnight.draw.bots.buckets import BUCKETS
from cardnight.draw.bots.hand_ranks import buckets_by_place
from cardnight.draw.bots.situations import FIRST_BETTING, NOBODY, SECOND_BETTING, Situation
from cardnight.draw.rules import DEFAULT, MOST_ANTES, WALLET
from training.draw.cfr import KEPT, Floats, Solver, iterate, new_solver, seed_solver
from training.draw.game import STRETCHES
from training.draw.outcomes import Doubles, draws_by_place

Rows = NDArray[Any]
Tables = tuple[NDArray[np.int64], Floats]  # as `iterate` takes them
Part = tuple[NDArray[np.uint8], NDArray[np.uint8]]  # situations and their policies

BATCH = 10_000
_LEAST_UPDATES = 200
_BATCHES_A_CHECKPOINT = 50

# To fit the file, chances are rounded: finely in the duels, and coarsely in rare situations.
_COMMON_SITUATIONS = 2500
_FINE_STEPS, _COMMON_STEPS, _RARE_STEPS = 128, 64, 16

_NOISE = 0.04
_FACING_A_NO_LIMIT_BET = [2 * stage + 1 for stage in (FIRST_BETTING, SECOND_BETTING)]  # kinds

# The share of walks at each table, by whether it is fixed-limit and by its seats.
_TABLES = {
    (True, 2): 0.05,
    (True, 3): 0.03,
    (True, 4): 0.03,
    (True, 5): 0.14,
    (False, 2): 0.32,
    (False, 3): 0.09,
    (False, 4): 0.09,
    (False, 5): 0.25,
}
# Jacks or better is mostly played for a fixed limit.
_JACKS_TABLES = {
    (True, 2): 0.14,
    (True, 3): 0.1,
    (True, 4): 0.12,
    (True, 5): 0.2,
    (False, 2): 0.16,
    (False, 3): 0.07,
    (False, 4): 0.07,
    (False, 5): 0.14,
}
_THROWN_IN = 0.5  # about the share of its hands


def _sometimes(rng: np.random.Generator, share: Any, low: float, high: float) -> Doubles:
    factors = np.exp(rng.uniform(np.log(low), np.log(high), BATCH))
    return np.where(rng.random(BATCH) < share, factors, 1.0)


def _stacked(*columns: Any) -> NDArray[np.int64]:
    return np.stack(np.broadcast_arrays(*columns), axis=1).astype(np.int64)


def any_tables(rng: np.random.Generator) -> Tables:
    """Mostly the default stakes, but also blinds, other bets, other stacks and other sizes."""
    fixed, dealt = rng.choice(list(_TABLES), BATCH, p=list(_TABLES.values())).T
    # `solve_fixed_duel` sees to the default stakes, so here that table is varied more often.
    duel = fixed & (dealt == 2)
    blinds = rng.random(BATCH) < np.where(duel, 0.5, 0.15)
    depths = np.where(fixed, _sometimes(rng, 0.03, 0.06, 0.3), _sometimes(rng, 0.45, 0.06, 3))
    bets = DEFAULT.bet * np.where(blinds, 1, _sometimes(rng, np.where(duel, 1, 0.08), 0.25, 2.5))
    antes = DEFAULT.ante * ~(blinds & (rng.random(BATCH) < 0.8))
    stakes = WALLET * depths, antes, bets, blinds * DEFAULT.bet
    tables = _stacked(rng.integers(dealt), NOBODY, 0, fixed, dealt, *stakes, False)
    return tables, _sometimes(rng, 0.3, 0.25, 2.4).astype(np.float32)


def no_limit_duels(rng: np.random.Generator) -> Tables:
    """Heads-up at the default stakes, half of the time against a sparring seat."""
    sparring, stretch = rng.choice([NOBODY, NOBODY, 0, 1], BATCH), rng.choice(len(STRETCHES), BATCH)
    stakes = WALLET * _sometimes(rng, 0.3, 0.2, 2), DEFAULT.ante, DEFAULT.bet, 0
    tables = _stacked(rng.integers(2, size=BATCH), sparring, stretch, False, 2, *stakes, False)
    return tables, np.ones(BATCH, np.float32)


def jacks_tables(rng: np.random.Generator) -> Tables:
    """Under `jacks_to_open`, with antes that have ridden for some hands or none."""
    fixed, dealt = rng.choice(list(_JACKS_TABLES), BATCH, p=list(_JACKS_TABLES.values())).T
    antes = DEFAULT.ante * rng.geometric(1 - _THROWN_IN, BATCH).clip(max=MOST_ANTES)
    depths = np.where(fixed, _sometimes(rng, 0.03, 0.1, 0.3), _sometimes(rng, 0.45, 0.1, 3))
    stakes = WALLET * depths, antes, DEFAULT.bet * _sometimes(rng, 0.15, 0.25, 2.5), 0
    tables = _stacked(rng.integers(dealt), NOBODY, 0, fixed, dealt, *stakes, True)
    return tables, _sometimes(rng, 0.3, 0.25, 2.4).astype(np.float32)


def sample(
    solver: Solver, tables: Callable[[np.random.Generator], Tables], batches: int, seed: int
) -> Iterator[Part]:
    """At each checkpoint, the situations that were learned well enough to keep."""
    rng = np.random.default_rng(seed)
    seed_solver(seed)
    for batch in range(1, batches + 1):
        iterate(solver, *tables(rng), (batch / _BATCHES_A_CHECKPOINT) ** 2)
        if batch % _BATCHES_A_CHECKPOINT == 0 or batch == batches:
            rows = solver.rows[solver.rows["updates"] >= _LEAST_UPDATES]
            rows = rows[rows["reach"] > 0]  # only the learner's opponents add to the average
            rows = rows[rows["key"] >> 4 * len(Situation._fields) == KEPT]
            common, rare = np.split(rows[np.argsort(-rows["reach"])], [_COMMON_SITUATIONS])
            yield merged(rounded(common, _COMMON_STEPS), rounded(rare, _RARE_STEPS))


def solve_fixed_duel(solver: Solver, iterations: int) -> Part:
    """Every situation of heads-up fixed-limit at the default stakes."""
    tables = _stacked([0, 1], NOBODY, 0, True, 2, WALLET, DEFAULT.ante, DEFAULT.bet, 0, False)
    for iteration in range(1, iterations + 1):
        iterate(solver, tables, np.ones(2, np.float32), (iteration / iterations) ** 2)
    return rounded(solver.rows[solver.rows["updates"] > 0], _FINE_STEPS)


def rounded(rows: Rows, steps: int) -> Part:
    """The average strategy in multiples of 1/`steps`, written as parts of `_FINE_STEPS`."""
    totals = rows["totals"].astype(np.float64)
    policies = totals / totals.sum(axis=1, keepdims=True)
    policies[policies < 0.6 / steps] = 0
    shifts = 4 * np.arange(len(Situation._fields))[::-1]
    return (rows["key"][:, None] >> shifts & 15).astype(np.uint8), _in_steps(policies, steps)


def _in_steps(weights: NDArray[Any], steps: int) -> NDArray[np.uint8]:
    running = np.rint(weights.cumsum(axis=1) / weights.sum(axis=1, keepdims=True) * steps)
    return (np.diff(running, axis=1, prepend=0) * (_FINE_STEPS // steps)).astype(np.uint8)


def purified(part: Part) -> Part:
    """Without the rare answers to a no-limit bet, which sampling leaves behind as noise.

    Most hands are poor, so a stray raise with each would outnumber the real ones. The more wagers
    there have been, the fewer walks came that way, and the more is taken for noise.
    """
    situations, policies = part
    features = Situation(*situations.T.astype(int))
    wagers = (features.wagers - features.blinds).clip(1)
    noise = np.isin(features.kind, _FACING_A_NO_LIMIT_BET) * (_NOISE * wagers**2).clip(max=0.25)
    least = np.minimum(noise[:, None] * _FINE_STEPS, policies.max(axis=1))
    return situations, _in_steps(policies * (policies >= least[:, None]), _FINE_STEPS)


def merged(*parts: Part) -> Part:
    """The first part that has a situation gives its policy. Sorted, they compress better."""
    situations, policies = map(np.concatenate, zip(*parts, strict=True))
    situations, firsts = np.unique(situations, axis=0, return_index=True)
    return situations, policies[firsts]


def save(part: Part, dealt: Doubles, draws: Doubles, file: Path) -> None:
    np.savez_compressed(file, situations=part[0], policies=part[1], dealt=dealt, draws=draws)
    size, minutes = file.stat().st_size / 1e6, time.process_time() / 60
    print(f"{len(part[0]):,} situations, {size:.2f} MB, {minutes:.1f} minutes", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    walks = f"batches of {BATCH:,} sampled walks"
    parser.add_argument("--iterations", type=int, default=2000, help="of the fixed-limit duel")
    parser.add_argument("--any", type=int, default=300, help=f"{walks} at any table")
    parser.add_argument("--duels", type=int, default=100, help=f"{walks} heads-up at no-limit")
    parser.add_argument(
        "--jacks", type=int, help=f"train for jacks_to_open instead, with so many {walks}"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, help="in place of the package's file")
    options = parser.parse_args()
    output = options.output or (JACKS_FILE if options.jacks else FILE)
    dealt, by_place = draws_by_place()
    draws = by_place @ np.eye(BUCKETS)[buckets_by_place()]
    if options.jacks:
        for part in sample(new_solver(dealt, draws), jacks_tables, options.jacks, options.seed):
            save(purified(part), dealt, draws, output)
        return
    exact = solve_fixed_duel(new_solver(dealt, draws, exhaustive=True), options.iterations)
    found = exact
    for part in sample(new_solver(dealt, draws), any_tables, options.any, options.seed):
        found = merged(exact, purified(part))
        save(found, dealt, draws, output)
    for part in sample(new_solver(dealt, draws), no_limit_duels, options.duels, options.seed):
        save(merged(part, found), dealt, draws, output)


if __name__ == "__main__":
    main()
