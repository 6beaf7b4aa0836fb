"""The two networks: facts in, two layers of `WIDTH` rectified units, a few numbers out.

The *policy* scores one move from the mover's view. The *critic* sees every hand, real or guessed,
and foretells each seat's payoff and chance. Each is one table of weights, with these rows.
"""

import math
from dataclasses import dataclass, field

import numpy as np

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import lowest
from cardnight.bigtwo.bots.core.features import (
    describe_hands,
    describe_known_rival,
    describe_move,
    describe_table,
)
from cardnight.bigtwo.bots.core.lanes import (
    WIDTH,
    Lanes,
    Rows,
    add_scaled,
    dot,
    load,
    positives,
    store,
    where_positive,
)
from cardnight.bigtwo.bots.core.laws import Laws
from cardnight.bigtwo.bots.core.plays import MOST_THRIFTY_PLAYS
from cardnight.bigtwo.bots.core.position import SEATS, Position

FIRST_BIAS = 0
SECOND_BIAS = 1
SCORE = 2  # the policy's output, or the critic's payoffs from the seat to act onwards
CHANCE = SCORE + SEATS
SECOND_LAYER = CHANCE + SEATS
FACTS = SECOND_LAYER + WIDTH


@dataclass
class Desk:
    """Room to think in."""

    moves: list[int] = field(default_factory=lambda: [0] * MOST_THRIFTY_PLAYS)
    odds: list[float] = field(default_factory=lambda: [0.0] * MOST_THRIFTY_PLAYS)
    facts: list[int] = field(default_factory=lambda: [0] * MOST_THRIFTY_PLAYS)
    units: Rows = field(default_factory=lambda: np.zeros((1, WIDTH), np.float32))
    dice: int = 0


@jitable
def add_facts(net: Rows, sums: Lanes, facts: list[int], start: int, end: int) -> Lanes:
    for i in range(start, end):
        sums = add_scaled(sums, load(net, FACTS + facts[i]), 1.0)
    return sums


@jitable
def second_layer(net: Rows, first_sums: Lanes, units: Rows, row: int) -> Lanes:
    """Its outputs. The first layer's sums are left in `units[row]`."""
    store(units, row, first_sums)
    sums = load(net, SECOND_BIAS)
    for word in range(WIDTH // 64):
        active = positives(first_sums, word)
        while active:
            unit = 64 * word + lowest(active)
            active &= active - 1
            sums = add_scaled(sums, load(net, SECOND_LAYER + unit), units[row, unit])
    return where_positive(sums, sums)


@jitable
def weigh_moves(laws: Laws, position: Position, policy: Rows, desk: Desk, moves: int) -> None:
    """Set `desk.odds` to the policy's probability of each of the first `moves` in `desk.moves`."""
    facts = desk.facts
    end = describe_known_rival(laws, position, facts, describe_table(laws, position, facts, 0))
    table = add_facts(policy, load(policy, FIRST_BIAS), facts, 0, end)
    for i in range(moves):
        end = describe_move(laws, position, desk.moves[i], facts, 0)
        outputs = second_layer(policy, add_facts(policy, table, facts, 0, end), desk.units, 0)
        desk.odds[i] = dot(outputs, load(policy, SCORE))
    softmax(desk.odds, 0, moves)


@jitable
def softmax(scores: list[float], start: int, end: int) -> None:
    best = scores[start]
    for i in range(start, end):
        best = max(best, scores[i])
    total = 0.0
    for i in range(start, end):
        scores[i] = math.exp(scores[i] - best)
        total += scores[i]
    for i in range(start, end):
        scores[i] /= total


@jitable
def foresee(laws: Laws, position: Position, critic: Rows, desk: Desk) -> Lanes:
    """The critic's last layer, to be read with the rows from `SCORE` and from `CHANCE`."""
    facts = desk.facts
    end = describe_hands(laws, position, facts, describe_table(laws, position, facts, 0))
    sums = add_facts(critic, load(critic, FIRST_BIAS), facts, 0, end)
    return second_layer(critic, sums, desk.units, 0)


@jitable
def stake(laws: Laws) -> float:
    """About what a win is worth: the unit in which the critic counts payoffs."""
    return 5.0 * laws.players * (1.0 + 0.3 * (laws.big_hand_penalty + min(laws.most_doublings, 2)))
