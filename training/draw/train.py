"""Find the poker expert's strategy: `python -m training.draw.train`."""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardnight.draw.bots.blueprint import FILE
from cardnight.draw.bots.buckets import BUCKETS
from cardnight.draw.bots.hand_ranks import buckets_by_place
from cardnight.draw.bots.situations import Situation
from cardnight.draw.rules import DEFAULT, WALLET
from training.draw.cfr import Floats, Solver, iterate, new_solver, seed_solver
from training.draw.outcomes import Doubles, draws_by_place

Rows = NDArray[Any]

BATCH = 10_000
KEPT_SITUATIONS = 28_000
_LEAST_UPDATES = 100

# To fit the file, chances are rounded: finely in the duel, and coarsely in rare situations.
_COMMON_SITUATIONS = 2500
_FINE_STEPS, _COMMON_STEPS, _RARE_STEPS = 128, 64, 16

# The share of walks at each table, by whether it is fixed-limit and by its seats.
_TABLES = {
    (True, 2): 0.07,
    (True, 3): 0.04,
    (True, 4): 0.04,
    (True, 5): 0.20,
    (False, 2): 0.22,
    (False, 3): 0.09,
    (False, 4): 0.09,
    (False, 5): 0.25,
}


def random_tables(rng: np.random.Generator) -> tuple[NDArray[np.int64], Floats]:
    """Mostly the default stakes, but also blinds, other bets, other stacks and other sizes."""

    def sometimes(share: float, low: float, high: float) -> NDArray[np.float64]:
        factors = np.exp(rng.uniform(np.log(low), np.log(high), BATCH))
        return np.where(rng.random(BATCH) < share, factors, 1.0)

    fixed, dealt = rng.choice(list(_TABLES), BATCH, p=list(_TABLES.values())).T
    # `solve_duel` sees to the default fixed-limit duel, so here that table is varied more often.
    duel = fixed & (dealt == 2)
    blinds = rng.random(BATCH) < np.where(duel, 0.5, 0.15)
    stacks = WALLET * np.where(fixed, sometimes(0.03, 0.06, 0.3), sometimes(0.35, 0.06, 3))
    bets = DEFAULT.bet * np.where(blinds, 1, sometimes(np.where(duel, 1, 0.08), 0.25, 2.5))
    antes = DEFAULT.ante * ~(blinds & (rng.random(BATCH) < 0.8))
    tables = [rng.integers(dealt), fixed, dealt, stacks, antes, bets, blinds * DEFAULT.bet]
    return np.stack(tables, axis=1).astype(np.int64), sometimes(0.3, 0.25, 1.6).astype(np.float32)


def sample_tables(solver: Solver, batches: int, seed: int) -> Rows:
    """The situations that were learned well enough to keep, the commonest first."""
    rng = np.random.default_rng(seed)
    seed_solver(seed)
    for batch in range(1, batches + 1):
        iterate(solver, *random_tables(rng), (batch / batches) ** 2)
    rows = solver.rows[solver.rows["updates"] >= _LEAST_UPDATES]
    return rows[np.argsort(-rows["reach"], kind="stable")]


def solve_duel(solver: Solver, iterations: int) -> Rows:
    """Every situation of heads-up fixed-limit at the default stakes."""
    tables = np.array([(seat, True, 2, WALLET, DEFAULT.ante, DEFAULT.bet, 0) for seat in range(2)])
    for iteration in range(1, iterations + 1):
        iterate(solver, tables, np.ones(2, np.float32), (iteration / iterations) ** 2)
    return solver.rows[solver.rows["updates"] > 0]


def rounded(rows: Rows, steps: int) -> NDArray[np.uint8]:
    """The average strategy in multiples of 1/`steps`, written as parts of `_FINE_STEPS`."""
    totals = rows["totals"].astype(np.float64)
    policies = totals / totals.sum(axis=1, keepdims=True)
    policies[policies < 0.6 / steps] = 0
    running = np.rint(policies.cumsum(axis=1) / policies.sum(axis=1, keepdims=True) * steps)
    return (np.diff(running, axis=1, prepend=0) * (_FINE_STEPS // steps)).astype(np.uint8)


def save(duel: Rows, sampled: Rows, dealt: Doubles, draws: Doubles, file: Path) -> None:
    sampled = sampled[~np.isin(sampled["key"], duel["key"])][:KEPT_SITUATIONS]
    keys = np.concatenate([duel["key"], sampled["key"]])
    policies = [
        rounded(duel, _FINE_STEPS),
        rounded(sampled[:_COMMON_SITUATIONS], _COMMON_STEPS),
        rounded(sampled[_COMMON_SITUATIONS:], _RARE_STEPS),
    ]
    order = np.argsort(keys)  # like situations side by side compress better
    shifts = 4 * np.arange(len(Situation._fields))[::-1]
    np.savez_compressed(
        file,
        spots=(keys[order, None] >> shifts & 15).astype(np.uint8),
        policies=np.concatenate(policies)[order],
        dealt=dealt,
        draws=draws,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=303, help=f"of {BATCH:,} sampled walks")
    parser.add_argument("--iterations", type=int, default=2000, help="of the fixed-limit duel")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=FILE)
    options = parser.parse_args()
    dealt, by_place = draws_by_place()
    draws = by_place @ np.eye(BUCKETS)[buckets_by_place()]
    duel = solve_duel(new_solver(dealt, draws, exhaustive=True), options.iterations)
    sampled = sample_tables(new_solver(dealt, draws), options.batches, options.seed)
    save(duel, sampled, dealt, draws, options.output)
    size, minutes = options.output.stat().st_size / 1e6, time.process_time() / 60
    print(f"{options.output}: {size:.2f} MB after {minutes:.1f} minutes of one core")


if __name__ == "__main__":
    main()
