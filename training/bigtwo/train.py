"""Train Big Two's policy and critic by self-play, from nothing.

    python -m training.bigtwo.train

writes the package's weights.npz. docs/bigtwo-bots.md gives the method and the cost.
"""

import argparse
import random
import time
from pathlib import Path

import numpy as np

from cardnight.bigtwo import bots
from cardnight.bigtwo.bots.compiled.compiler import record, records
from cardnight.bigtwo.bots.core.features import CRITIC_FACTS, POLICY_FACTS
from cardnight.bigtwo.bots.core.lanes import WIDTH, aligned
from cardnight.bigtwo.bots.core.laws import laws_for
from cardnight.bigtwo.bots.core.network import FACTS, SCORE, SECOND_LAYER, Desk
from cardnight.bigtwo.bots.core.position import SEATS, Position
from training.bigtwo.selfplay import SCRATCH, Tape, adam, practise
from training.bigtwo.tables import some_table

SEED = 1
BATCHES = 80_000
TABLES_A_BATCH = 8
ROUNDS_A_TABLE = 8
RATE = 1e-3
WARM_UP = 200  # batches
SHRINK = 0.01
# Each of these two at the start and at the end.
DECAY = (0.9, 0.7)  # the lambda of advantage estimation: lower as the critic earns trust
CURIOSITY = (0.025, 0.006)  # the weight of the policy's entropy
REPORTS = 50
WEIGHTS = Path(bots.__file__).with_name("weights.npz")


def untrained(facts, rng):
    weights = rng.standard_normal((FACTS + facts, WIDTH), np.float32)
    weights[:SCORE] = 0
    weights[SCORE:SECOND_LAYER] *= 0.01
    weights[SECOND_LAYER:FACTS] *= (2 / WIDTH) ** 0.5
    weights[FACTS:] *= 0.05
    return aligned(weights)


def train(batches, seed, out):
    rng, noise = random.Random(seed), np.random.default_rng(seed)
    nets = (untrained(POLICY_FACTS, noise), untrained(CRITIC_FACTS, noise))
    gradients, momenta, powers = (tuple(aligned(0 * net) for net in nets) for _ in range(3))
    desk, tape = record(Desk(dice=seed)), record(Tape())
    units = aligned(np.zeros((SCRATCH + 1, WIDTH), np.float32))
    empty = records(Position([0] * SEATS, turn=0), ROUNDS_A_TABLE)
    for batch in range(1, batches + 1):
        progress = batch / batches
        decay, curiosity = (np.interp(progress, (0, 1), ends) for ends in (DECAY, CURIOSITY))
        for _ in range(TABLES_A_BATCH):
            rules, players = some_table(rng)
            laws, size = record(laws_for(rules, players)), rules.hand_size(players)
            practise(laws, size, empty.copy(), nets, gradients, desk, tape, units, decay, curiosity)
        rate = RATE * min(batch / WARM_UP, 1 - progress)
        for arrays in zip(nets, gradients, momenta, powers, strict=True):
            adam(*(array.reshape(-1) for array in arrays), rate, SHRINK)
        if batch % max(batches // REPORTS, 1) == 0 or batch == batches:
            report(batch, tape)
            policy, critic = (net.astype(np.float16) for net in nets)
            np.savez_compressed(out, policy=policy, critic=critic)


def report(batch, tape):
    print(
        f"{batch * TABLES_A_BATCH * ROUNDS_A_TABLE:>11,} rounds {time.process_time():>6.0f} s"
        f"  entropy {tape.entropy / tape.steps:.3f}"
        f"  squared advantage {tape.squared_error / tape.steps:.4f}",
        flush=True,
    )
    tape.steps = tape.entropy = tape.squared_error = 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--batches", type=int, default=BATCHES)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    train(**vars(parser.parse_args()))
