"""Big Two's policy against that of other weights: python -m benchmarks.bigtwo_policies OTHER.npz

Every seat plays its policy's first choice, with no search, and each deal is played from every seat.
That is quick enough to show a difference that a contest of experts would lose in the noise.
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.bigtwo_strength import RULES
from benchmarks.measure import print_table
from cardnight import bigtwo
from cardnight.arena import Estimate
from cardnight.bigtwo.bots.compiled.compiler import kernel, record, records
from cardnight.bigtwo.bots.core.memory import pointer
from cardnight.bigtwo.bots.core.network import score_moves
from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.core.position import NOBODY, SEATS, Position, list_moves, make_move
from cardnight.bigtwo.bots.core.scoring import pairwise_payoff, payoff
from cardnight.bigtwo.bots.core.scratch import Scratch
from cardnight.bigtwo.bots.core.simd import aligned
from cardnight.bigtwo.bots.networks import POLICY
from training.bigtwo.selfplay import deal
from training.bigtwo.train import WEIGHTS


@kernel
def first_choice(rules, position, policy, scratch):
    moves, best = list_moves(rules, position, True, pointer(scratch.moves), 0), 0
    if moves > 1:
        score_moves(rules, position, policy, scratch, 0, moves)
    for i in range(1, moves):
        best = i if scratch.scores[i] > scratch.scores[best] else best
    return scratch.moves[best]


@kernel
def play_deal(rules, hand_size, positions, ours, theirs, scratch):
    """The mean payoff of `ours` on one deal, played out in an empty position for each seat."""
    rng, total, losses = scratch.rng, 0.0, pointer(scratch.odds)
    for seat, position in enumerate(positions):
        scratch.rng = rng
        deal(rules, position, hand_size, scratch)
        while position.turn != NOBODY:
            policy = pointer(ours if position.turn == seat else theirs)
            make_move(rules, position, first_choice(rules, position, policy, scratch))
        for each in range(SEATS):
            losses[each] = max(-payoff(rules, position, each), 0)
        won = payoff(rules, position, seat)
        total += pairwise_payoff(rules, losses, 0, seat) if rules.pairwise else won
    return total / SEATS


def gain(rules: bigtwo.Rules, ours: Path, theirs: Path, deals: int, seed: int) -> Estimate:
    policies = [aligned(np.load(file)["policy"]) for file in (ours, theirs)]
    if any(policy.shape != POLICY.shape for policy in policies):
        raise SystemExit("Those weights are for a network of another shape.")
    table, scratch = (record(pack(rules, SEATS)), rules.hand_size(SEATS)), record(Scratch(rng=seed))
    empty = records(Position([0] * SEATS, turn=0), SEATS)
    return Estimate.of([play_deal(*table, empty.copy(), *policies, scratch) for _ in range(deals)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path)
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="in place of the package's")
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--deals", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=2)
    given = parser.parse_args()
    contest = given.weights, given.other, given.deals, given.seed
    rows = ([name, f"{gain(RULES[name], *contest):+.2f}"] for name in given.rules)
    print_table(["Rules", "Points a round"], rows)
