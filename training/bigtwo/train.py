"""Train Big Two's policy and critic by self-play.

    python -m training.bigtwo.train --resume

goes on from the package's weights.npz, and rewrites it at every checkpoint. Without `--resume` it
starts from nothing. docs/bigtwo-bots.md gives the method and the cost.
"""

import argparse
import random
import time
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import repeat
from pathlib import Path

import numpy as np

from cardnight.bigtwo import bots
from cardnight.bigtwo.bots.compiled.compiler import record, records
from cardnight.bigtwo.bots.core.features import CRITIC_FACTS, POLICY_FACTS
from cardnight.bigtwo.bots.core.network import (
    CRITIC_BLOCKS,
    OUTPUTS,
    POLICY_BLOCKS,
    SECOND_LAYER,
    fact_row,
)
from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.core.position import SEATS, Position
from cardnight.bigtwo.bots.core.scratch import Scratch
from cardnight.bigtwo.bots.core.simd import WIDTH, aligned
from training.bigtwo.selfplay import UNIT_ROWS, Tape, adam, practise
from training.bigtwo.tables import some_table

WEIGHTS = Path(bots.__file__).with_name("weights.npz")
WORKERS = 2
TABLES_A_WORKER = 16
ROUNDS_A_TABLE = 8
ROUNDS_A_BATCH = WORKERS * TABLES_A_WORKER * ROUNDS_A_TABLE
RATES = (5e-4, 0.0)
WARM_UP = 300  # batches
SHRINK = 0.01
CHECKPOINT = 1_000  # batches
DECAY = 0.85  # the lambda of advantage estimation: with less, the policy learns the critic's faults
# The stakes that a unit of the policy's score stands for: at first, and after MATURE rounds.
CURIOSITY = (0.025, 0.006)
MATURE = 5_000_000


def untrained(blocks, facts, rng):
    first_fact = fact_row(blocks, 0)
    weights = rng.standard_normal((fact_row(blocks, facts), WIDTH), np.float32)
    weights[:OUTPUTS] = 0
    weights[OUTPUTS:SECOND_LAYER] *= 0.01
    weights[SECOND_LAYER:first_fact] *= (2 / (blocks * WIDTH)) ** 0.5
    weights[first_fact:] *= 0.05
    return aligned(weights)


def starting_point(resume, seed):
    """The two networks, and the rounds that they have been trained on."""
    if resume is None:
        noise = np.random.default_rng(seed)
        policy = untrained(POLICY_BLOCKS, POLICY_FACTS, noise)
        return (policy, untrained(CRITIC_BLOCKS, CRITIC_FACTS, noise)), 0
    with np.load(resume) as saved:
        return (aligned(saved["policy"]), aligned(saved["critic"])), int(saved["rounds"])


@lru_cache
def packed_table(rules, players):
    return record(pack(rules, players)), rules.hand_size(players)


class Worker:
    """Plays its share of each batch on any thread."""

    def __init__(self, nets, seed):
        self.gradients = tuple(aligned(0 * net) for net in nets)
        self.tape = record(Tape())
        self._nets, self._rng = nets, random.Random(seed)
        self._room = (
            record(Scratch(rng=self._rng.getrandbits(63))),
            self.tape,
            aligned(np.zeros(UNIT_ROWS * WIDTH, np.float32)),
        )
        self._empty = records(Position([0] * SEATS, turn=0), ROUNDS_A_TABLE)

    def practise(self, curiosity):
        for _ in range(TABLES_A_WORKER):
            table = *packed_table(*some_table(self._rng)), self._empty.copy()
            practise(*table, self._nets, self.gradients, *self._room, DECAY, curiosity)


def train(batches, seed, out, resume=None, rates=RATES, threads=WORKERS):
    nets, rounds = starting_point(resume, seed)
    # The rounds are in the seed, so that a resumed run meets new deals.
    workers = [Worker(nets, f"{seed} {rounds} {number}") for number in range(WORKERS)]
    gradients = list(zip(*(worker.gradients for worker in workers), strict=True))
    momenta, powers = ([aligned(0 * net) for net in nets] for _ in range(2))
    with ThreadPoolExecutor(threads) as pool:
        for batch in range(1, batches + 1):
            curiosity = np.interp(rounds, (0, MATURE), CURIOSITY)
            list(pool.map(Worker.practise, workers, repeat(curiosity)))
            rounds += ROUNDS_A_BATCH
            rate = np.interp(batch, (0, batches), rates) * min(batch / WARM_UP, 1)
            list(pool.map(adam, nets, gradients, momenta, powers, repeat(rate), repeat(SHRINK)))
            if batch % CHECKPOINT == 0 or batch == batches:
                report(rounds, workers[0].tape)
                save(nets, rounds, out)


def save(nets, rounds, out):
    """By way of another file, so that a run stopped at any moment leaves whole weights."""
    policy, critic = (net.astype(np.float16) for net in nets)
    draft = out.with_suffix(".draft.npz")
    np.savez_compressed(draft, policy=policy, critic=critic, rounds=rounds)
    draft.replace(out)


def report(rounds, tape):
    print(
        f"{rounds:>11,} rounds {time.process_time():>6.0f} s"
        f"  entropy {tape.entropy / tape.steps:.3f}"
        f"  squared advantage {tape.squared_error / tape.steps:.4f}",
        flush=True,
    )
    tape.steps = tape.entropy = tape.squared_error = 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--batches", type=int, default=40_000, help=f"of {ROUNDS_A_BATCH} rounds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument(
        "--resume", type=Path, nargs="?", const=WEIGHTS, help="weights to go on from"
    )
    parser.add_argument(
        "--rates", type=float, nargs=2, default=RATES, help="of learning, first and last"
    )
    parser.add_argument("--threads", type=int, default=WORKERS, choices=range(1, WORKERS + 1))
    train(**vars(parser.parse_args()))
