"""The two networks: facts in, two layers of `WIDTH` rectified units, a few numbers out.

The *policy* scores one move from the mover's view. The *critic* sees every hand, real or guessed,
and foretells each seat's payoff and chance. Each is one table of weights, with these rows.
"""

from dataclasses import dataclass, field

import numpy as np

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.bits import count, lowest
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

WIN_BONUS = 0.2  # in stakes: the round's winner is all that most scoreboards show


@dataclass
class Desk:
    """Room to think in."""

    moves: list[int] = field(default_factory=lambda: [0] * MOST_THRIFTY_PLAYS)
    scores: list[float] = field(default_factory=lambda: [0.0] * MOST_THRIFTY_PLAYS)
    odds: list[float] = field(default_factory=lambda: [0.0] * MOST_THRIFTY_PLAYS)
    facts: list[int] = field(default_factory=lambda: [0] * MOST_THRIFTY_PLAYS)
    units: Rows = field(default_factory=lambda: np.zeros((1, WIDTH), np.float32))
    dice: int = 0
    allowance: int = 0  # of work: see `afford`


@jitable
def afford(desk: Desk, position: Position, passes: int) -> bool:
    """Charge for so many passes through a network, and tell whether the allowance covers them.

    Work is counted in about microseconds, but by formula, so that it is the same on every run.
    """
    held = count(position.hands[position.turn])
    desk.allowance -= passes * (1 + held // 16)
    return desk.allowance >= 0


@inlined
def add_facts(net: Rows, sums: Lanes, facts: list[int], start: int, end: int) -> Lanes:
    for i in range(start, end):
        sums = add_scaled(sums, load(net, FACTS + facts[i]), 1.0)
    return sums


@inlined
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
def score_moves(
    laws: Laws, position: Position, policy: Rows, desk: Desk, start: int, stop: int
) -> None:
    """Set that part of `desk.scores` to the policy's scores for that part of `desk.moves`."""
    facts = desk.facts
    end = describe_known_rival(laws, position, facts, describe_table(laws, position, facts, 0))
    table = add_facts(policy, load(policy, FIRST_BIAS), facts, 0, end)
    for i in range(start, stop):
        end = describe_move(laws, position, desk.moves[i], facts, 0)
        outputs = second_layer(policy, add_facts(policy, table, facts, 0, end), desk.units, 0)
        desk.scores[i] = dot(outputs, load(policy, SCORE))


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
