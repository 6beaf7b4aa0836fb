"""Train Big Two's policy and critic by self-play.

    python -m training.bigtwo.train --resume

goes on from the package's weights.npz, and rewrites it at every checkpoint. Without `--resume` it
starts from nothing. docs/bigtwo-bots.md gives the method and the cost.
"""

import argparse
import random
import time
from functools import lru_cache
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
TABLES_A_BATCH = 16
ROUNDS_A_TABLE = 8
ROUNDS_A_BATCH = TABLES_A_BATCH * ROUNDS_A_TABLE
RATES = (5e-4, 0.0)
WARM_UP = 300  # batches
SHRINK = 0.01
CHECKPOINT = 2_000  # batches
# Both change with the rounds that the weights have been trained on, from none to `MATURE`.
MATURE = 5_000_000
DECAY = (0.9, 0.6)  # the lambda of advantage estimation: lower as the critic earns trust
CURIOSITY = (0.025, 0.006)  # the weight of the policy's entropy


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


def train(batches, seed, out, resume=None, rates=RATES):
    nets, rounds = starting_point(resume, seed)
    rng = random.Random(seed + rounds)  # so that a resumed run meets new deals
    gradients, momenta, powers = (tuple(aligned(0 * net) for net in nets) for _ in range(3))
    scratch, tape = record(Scratch(rng=rng.getrandbits(63))), record(Tape())
    units = aligned(np.zeros(UNIT_ROWS * WIDTH, np.float32))
    empty = records(Position([0] * SEATS, turn=0), ROUNDS_A_TABLE)
    for batch in range(1, batches + 1):
        schedule = [np.interp(rounds, (0, MATURE), ends) for ends in (DECAY, CURIOSITY)]
        for _ in range(TABLES_A_BATCH):
            packed, size = packed_table(*some_table(rng))
            practise(packed, size, empty.copy(), nets, gradients, scratch, tape, units, *schedule)
        rounds += ROUNDS_A_BATCH
        rate = np.interp(batch, (0, batches), rates) * min(batch / WARM_UP, 1)
        for arrays in zip(nets, gradients, momenta, powers, strict=True):
            adam(*arrays, rate, SHRINK)
        if batch % CHECKPOINT == 0 or batch == batches:
            report(rounds, tape)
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
    train(**vars(parser.parse_args()))
