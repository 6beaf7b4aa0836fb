"""The two networks: facts in, two layers of rectified units, a few numbers out.

The *policy* scores one move from the mover's view. The *critic* sees every hand, real or guessed,
and foretells how the round ends for each seat. Each is one table of weights, with the rows below.
The first layer needs no bias, for one fact always holds.
"""

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.bits import lowest
from cardnight.bigtwo.bots.core.features import (
    describe_hands,
    describe_known_rival,
    describe_move,
    describe_table,
)
from cardnight.bigtwo.bots.core.memory import pointer
from cardnight.bigtwo.bots.core.packed_rules import PackedRules
from cardnight.bigtwo.bots.core.position import SEATS, Position
from cardnight.bigtwo.bots.core.scratch import Scratch
from cardnight.bigtwo.bots.core.simd import (
    WIDTH,
    WORD_BITS,
    Rows,
    add_scaled,
    dot,
    load,
    positives,
    store,
    where_positive,
)

# The first layer has so many rows of units, and the second has one.
POLICY_BLOCKS, CRITIC_BLOCKS = 1, 3
MOST_BLOCKS = max(POLICY_BLOCKS, CRITIC_BLOCKS)

# What the critic foretells of a seat: its payoff, whether it goes out first, and what it pays.
# It counts as if the winner took all, under `pairwise` too.
PAYOFF, WIN, LOSS = range(3)
HEADS = 3

SECOND_BIAS = 0
OUTPUTS = 1  # the policy's score; or the critic's heads, each from the seat to act onwards
SECOND_LAYER = OUTPUTS + HEADS * SEATS  # a row for each unit of the first, and then the facts'

WIN_BONUS = 0.1  # in stakes: the round's winner is all that most scoreboards show

# Rows of units. A pass takes those of the first layer, and then the one of the second.
ZEROS = 0
_TABLE = ZEROS + MOST_BLOCKS
_PASS = _TABLE + MOST_BLOCKS
LAST_LAYER = _PASS + MOST_BLOCKS


@inlined
def fact_row(blocks: int, fact: int) -> int:
    """The first of the `blocks` rows of weights for `fact`."""
    return SECOND_LAYER + blocks * (WIDTH + fact)


@jitable
def first_layer(
    net: Rows,
    blocks: int,
    facts: list[int],
    start: int,
    end: int,
    units: Rows,
    source: int,
    target: int,
) -> None:
    """Add the weights of these facts to the sums at row `source`, and put them at `target`."""
    for block in range(blocks):
        sums = load(units, source + block)
        for i in range(start, end):
            sums = add_scaled(sums, load(net, fact_row(blocks, facts[i]) + block), 1.0)
        store(units, target + block, sums)


@jitable
def second_layer(net: Rows, blocks: int, units: Rows, row: int) -> None:
    """From the first layer's sums at `row`. Most of its units are off, and are skipped."""
    sums = load(net, SECOND_BIAS)
    for word in range(blocks * WIDTH // WORD_BITS):
        active = positives(units, row * WIDTH // WORD_BITS + word)
        while active:
            unit = WORD_BITS * word + lowest(active)
            active &= active - 1
            sums = add_scaled(sums, load(net, SECOND_LAYER + unit), units[row * WIDTH + unit])
    store(units, row + MOST_BLOCKS, where_positive(sums, sums))


@jitable
def output(net: Rows, number: int, units: Rows, row: int) -> float:
    """From the second layer's units at `row`."""
    return dot(load(units, row), load(net, OUTPUTS + number))


@jitable
def score_moves(
    rules: PackedRules, position: Position, policy: Rows, scratch: Scratch, start: int, stop: int
) -> None:
    """Set that part of `scratch.scores` to the policy's scores for those of `scratch.moves`."""
    facts, units = pointer(scratch.facts), pointer(scratch.units)
    end = describe_known_rival(rules, position, facts, describe_table(rules, position, facts, 0))
    first_layer(policy, POLICY_BLOCKS, facts, 0, end, units, ZEROS, _TABLE)
    for i in range(start, stop):
        end = describe_move(rules, position, scratch.moves[i], facts, 0)
        first_layer(policy, POLICY_BLOCKS, facts, 0, end, units, _TABLE, _PASS)
        second_layer(policy, POLICY_BLOCKS, units, _PASS)
        scratch.scores[i] = output(policy, 0, units, LAST_LAYER)


@jitable
def foresee(rules: PackedRules, position: Position, critic: Rows, scratch: Scratch) -> None:
    """Run the critic, whose `output` can then be read from row `LAST_LAYER` of the units."""
    facts, units = pointer(scratch.facts), pointer(scratch.units)
    end = describe_hands(rules, position, facts, describe_table(rules, position, facts, 0))
    first_layer(critic, CRITIC_BLOCKS, facts, 0, end, units, ZEROS, _PASS)
    second_layer(critic, CRITIC_BLOCKS, units, _PASS)
