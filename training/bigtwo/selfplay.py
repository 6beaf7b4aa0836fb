"""Rounds of self-play and the gradients that they teach, compiled.

The method is actor-critic. Each move's advantage comes from the critic, which sees all hands and
so takes most of the luck of the deal out of it (generalised advantage estimation). The policy
learns to score moves in proportion to their advantages. Learners now and then try a move that it
shuns, or it would never find out where it is sure and wrong.
"""

import math
from dataclasses import dataclass, field

import numpy as np

from cardnight.bigtwo.bots.compiled.compiler import kernel
from cardnight.bigtwo.bots.core.bits import DECK, lowest
from cardnight.bigtwo.bots.core.features import (
    describe_hands,
    describe_known_rival,
    describe_move,
    describe_table,
)
from cardnight.bigtwo.bots.core.memory import pointer
from cardnight.bigtwo.bots.core.network import (
    CRITIC_BLOCKS,
    HEADS,
    LOSS,
    MOST_BLOCKS,
    OUTPUTS,
    PAYOFF,
    POLICY_BLOCKS,
    SECOND_BIAS,
    SECOND_LAYER,
    WIN,
    WIN_BONUS,
    ZEROS,
    fact_row,
    first_layer,
    output,
    second_layer,
)
from cardnight.bigtwo.bots.core.packed_rules import NOTHING
from cardnight.bigtwo.bots.core.position import NOBODY, SEATS, list_moves, make_move, seat_after
from cardnight.bigtwo.bots.core.rng import draw, pick, uniform
from cardnight.bigtwo.bots.core.scoring import pairwise_payoff, payoff
from cardnight.bigtwo.bots.core.simd import (
    WIDTH,
    WORD_BITS,
    add_scaled,
    dot,
    load,
    positives,
    store,
    where_positive,
)
from cardnight.bigtwo.bots.core.temperament import PREVALENCE, STEADY, TEMPERAMENTS, temper

MOST_STEPS = 256
MOST_PASSES = 16_384  # through a network, in one round
MOST_FACTS = 64 * MOST_PASSES
ALIKE = 0.7  # the chance that a player has the table's usual temperament
BY_OPENING_CARD = 0.8  # in the other rounds the last winner leads, freely
EXPLORING = 0.3  # the share of a learner's choices that are made by flattened odds
FLATTENING = 0.25  # the power to which those are raised
NEGLIGIBLE = 0.01  # a smaller gradient is passed back only now and then, scaled up to match

# Rows of `units`: the first layer's slopes in one pass, their sum over a step, then each pass.
SLOPES = ZEROS + MOST_BLOCKS
STEP_SLOPES = SLOPES + MOST_BLOCKS
PASSES = STEP_SLOPES + MOST_BLOCKS
ROWS_A_PASS = MOST_BLOCKS + 1
UNIT_ROWS = PASSES + ROWS_A_PASS * MOST_PASSES


def _zeros(size, kind=np.int64):
    return lambda: np.zeros(size, kind)


@dataclass
class Tape:
    """The passes through the networks in one round, kept to be run backwards.

    A *step* is a turn with a choice. It takes a pass for the critic, one that only holds the
    policy's facts about the table, and then one for each move.
    """

    first_pass: np.ndarray = field(default_factory=_zeros(MOST_STEPS + 1))
    mover: np.ndarray = field(default_factory=_zeros(MOST_STEPS))
    chosen: np.ndarray = field(default_factory=_zeros(MOST_STEPS))
    # From 1 for a move that the policy would make at least as often, to 0 for a mere trial.
    credit: np.ndarray = field(default_factory=_zeros(MOST_STEPS, float))
    first_fact: np.ndarray = field(default_factory=_zeros(MOST_PASSES + 1))
    odds: np.ndarray = field(default_factory=_zeros(MOST_PASSES, float))
    facts: np.ndarray = field(default_factory=_zeros(MOST_FACTS))
    returns: np.ndarray = field(default_factory=_zeros(HEADS * SEATS, float))
    errors: np.ndarray = field(default_factory=_zeros(HEADS * SEATS, float))  # from the mover on
    # Running totals, for the log.
    steps: int = 0
    entropy: float = 0.0
    squared_error: float = 0.0


@kernel
def deal(rules, position, hand_size, scratch):
    deck = DECK
    for seat in range(rules.players):
        position.hands[seat] = draw(scratch, deck, hand_size)
        deck ^= position.hands[seat]
    if uniform(scratch) < BY_OPENING_CARD:
        position.opening = 1 << lowest(DECK ^ deck)
        while not position.hands[position.turn] & position.opening:
            position.turn += 1


@kernel
def seat_players(rules, position, scratch):
    """At least one steady player, who learns, and company that is mostly alike at each table."""
    odds = pointer(scratch.odds)
    for temperament in range(TEMPERAMENTS):
        odds[temperament] = PREVALENCE[temperament]
    usual = pick(scratch, odds, 0, TEMPERAMENTS)
    for seat in range(rules.players):
        alike = uniform(scratch) < ALIKE
        position.temperaments[seat] = usual if alike else pick(scratch, odds, 0, TEMPERAMENTS)
    position.temperaments[int(uniform(scratch) * rules.players)] = STEADY


@kernel
def first_row(at):
    return PASSES + ROWS_A_PASS * at


@kernel
def add_facts(net, blocks, tape, at, end, units, source):
    """The first layer of pass `at`, whose facts stop at `end`."""
    tape.first_fact[at + 1] = end
    first_layer(
        net, blocks, pointer(tape.facts), tape.first_fact[at], end, units, source, first_row(at)
    )


@kernel
def choose(scratch, tape, step, first, moves, exploring):
    """By the odds from pass `first` on, mixed with that share of flattened ones."""
    mixed, total = pointer(scratch.odds), 0.0
    for i in range(moves):
        mixed[i] = tape.odds[first + i] ** FLATTENING
        total += mixed[i]
    for i in range(moves):
        mixed[i] = exploring * mixed[i] / total + (1 - exploring) * tape.odds[first + i]
    choice = pick(scratch, mixed, 0, moves)
    tape.chosen[step] = first + choice
    tape.credit[step] = min(tape.odds[first + choice] / mixed[choice], 1.0)
    return choice


@kernel
def play_round(rules, position, policy, critic, scratch, tape, units):
    facts, odds = pointer(tape.facts), pointer(tape.odds)
    steps = 0
    while position.turn != NOBODY:
        moves = list_moves(rules, position, True, pointer(scratch.moves), 0)
        choice = 0
        if moves > 1:
            at = tape.first_pass[steps]
            end = describe_table(rules, position, facts, tape.first_fact[at])
            end = describe_hands(rules, position, facts, end)
            add_facts(critic, CRITIC_BLOCKS, tape, at, end, units, ZEROS)
            second_layer(critic, CRITIC_BLOCKS, units, first_row(at))

            end = describe_table(rules, position, facts, end)
            end = describe_known_rival(rules, position, facts, end)
            add_facts(policy, POLICY_BLOCKS, tape, at + 1, end, units, ZEROS)
            table = first_row(at + 1)
            at += 2
            for i in range(moves):
                end = describe_move(rules, position, scratch.moves[i], facts, end)
                add_facts(policy, POLICY_BLOCKS, tape, at + i, end, units, table)
                second_layer(policy, POLICY_BLOCKS, units, first_row(at + i))
                odds[at + i] = output(policy, 0, units, first_row(at + i) + MOST_BLOCKS)
            may_pass = scratch.moves[moves - 1] == NOTHING
            temperament = position.temperaments[position.turn]
            temper(odds, odds, at, at + moves, may_pass, temperament)
            tape.mover[steps] = position.turn
            choice = choose(scratch, tape, steps, at, moves, EXPLORING * (temperament == STEADY))
            steps += 1
            tape.first_pass[steps] = at + moves
        make_move(rules, position, scratch.moves[choice])
    return steps


@kernel
def nudge(rows, row, vector, scale):
    store(rows, row, add_scaled(load(rows, row), vector, scale))


@kernel
def clear(units, row):
    for block in range(MOST_BLOCKS):
        store(units, row + block, load(units, ZEROS))


@kernel
def back_through_output(net, gradient, number, error, units, at, slope):
    nudge(gradient, OUTPUTS + number, load(units, first_row(at) + MOST_BLOCKS), error)
    return add_scaled(slope, load(net, OUTPUTS + number), error)


@kernel
def back_through_second_layer(net, blocks, gradient, slope, units, at):
    """Leaves the first layer's slopes at `SLOPES`."""
    row = first_row(at)
    slope = where_positive(load(units, row + MOST_BLOCKS), slope)
    nudge(gradient, SECOND_BIAS, slope, 1.0)
    clear(units, SLOPES)
    for word in range(blocks * WIDTH // WORD_BITS):
        active = positives(units, row * WIDTH // WORD_BITS + word)
        while active:
            unit = WORD_BITS * word + lowest(active)
            active &= active - 1
            units[SLOPES * WIDTH + unit] = dot(load(net, SECOND_LAYER + unit), slope)
            nudge(gradient, SECOND_LAYER + unit, slope, units[row * WIDTH + unit])


@kernel
def back_to_facts(gradient, blocks, units, slopes, tape, at):
    for block in range(blocks):
        slope = load(units, slopes + block)
        for i in range(tape.first_fact[at], tape.first_fact[at + 1]):
            nudge(gradient, fact_row(blocks, tape.facts[i]) + block, slope, 1.0)


@kernel
def teach_critic(rules, critic, gradient, tape, units, step, decay):
    """Move the returns one step back in time, and give the advantage of that step's move.

    What followed a trial says little of the policy, and is discounted (as in V-trace).
    """
    at = tape.first_pass[step]
    slope = load(units, ZEROS)
    errors = pointer(tape.errors)
    for head in range(HEADS):
        for steps in range(rules.players):
            slot = head * SEATS + seat_after(rules, tape.mover[step], steps)
            number = head * SEATS + steps
            guess = output(critic, number, units, first_row(at) + MOST_BLOCKS)
            if head == WIN:
                guess = 1 / (1 + math.exp(-guess))
            errors[number] = tape.returns[slot] - guess
            lesson = errors[number] * tape.credit[step]
            slope = back_through_output(critic, gradient, number, lesson, units, at, slope)
            tape.returns[slot] = guess + decay * lesson
    back_through_second_layer(critic, CRITIC_BLOCKS, gradient, slope, units, at)
    back_to_facts(gradient, CRITIC_BLOCKS, units, SLOPES, tape, at)
    gain = errors[PAYOFF * SEATS]
    if rules.pairwise:
        gain = pairwise_payoff(rules, errors, LOSS * SEATS, 0)
    return (gain + WIN_BONUS * errors[WIN * SEATS]) / rules.swing


@kernel
def teach_policy(policy, gradient, scratch, tape, units, step, advantage, curiosity):
    first, end = tape.first_pass[step] + 2, tape.first_pass[step + 1]
    entropy = 0.0
    for at in range(first, end):
        entropy -= tape.odds[at] * math.log(tape.odds[at] + 1e-30)
    tape.entropy += entropy
    # A move loses by being likelier than the usual one, which keeps the policy trying others.
    staleness = curiosity * (math.log(tape.odds[tape.chosen[step]] + 1e-30) + entropy)
    clear(units, STEP_SLOPES)
    for at in range(first, end):
        error = (advantage - staleness) * ((at == tape.chosen[step]) - tape.odds[at])
        if abs(error) < NEGLIGIBLE:
            if uniform(scratch) * NEGLIGIBLE >= abs(error):
                continue
            error = math.copysign(NEGLIGIBLE, error)
        slope = back_through_output(policy, gradient, 0, error, units, at, load(units, ZEROS))
        back_through_second_layer(policy, POLICY_BLOCKS, gradient, slope, units, at)
        back_to_facts(gradient, POLICY_BLOCKS, units, SLOPES, tape, at)
        for block in range(POLICY_BLOCKS):
            nudge(units, STEP_SLOPES + block, load(units, SLOPES + block), 1.0)
    back_to_facts(gradient, POLICY_BLOCKS, units, STEP_SLOPES, tape, first - 1)


@kernel
def practise(rules, hand_size, positions, nets, gradients, scratch, tape, units, decay, curiosity):
    """Play a round from each of the empty `positions`, adding to the `gradients` to climb."""
    policy, critic, rows = pointer(nets[0]), pointer(nets[1]), pointer(units)
    for_policy, for_critic = pointer(gradients[0]), pointer(gradients[1])
    for position in positions:
        deal(rules, position, hand_size, scratch)
        seat_players(rules, position, scratch)
        steps = play_round(rules, position, policy, critic, scratch, tape, rows)
        for seat in range(rules.players):
            stakes = payoff(rules, position, seat) / rules.stake
            tape.returns[PAYOFF * SEATS + seat] = stakes
            tape.returns[WIN * SEATS + seat] = position.places[seat] == 1
            tape.returns[LOSS * SEATS + seat] = max(-stakes, 0.0)
        for step in range(steps - 1, -1, -1):
            advantage = teach_critic(rules, critic, for_critic, tape, rows, step, decay)
            if position.temperaments[tape.mover[step]] == STEADY:
                teach_policy(policy, for_policy, scratch, tape, rows, step, advantage, curiosity)
            tape.squared_error += advantage**2
        tape.steps += steps


@kernel
def adam(weights, gradients, momentum, power, rate, shrink):
    """One step of AdamW, by the sum of the `gradients`, which it clears."""
    one = np.float32(1)
    rate, keep = np.float32(rate), np.float32(1 - rate * shrink)
    gradient = gradients[0]
    for other in gradients[1:]:
        gradient += other
        other[:] = 0
    for i in range(len(weights)):
        # The small constants keep the averages of facts never met from going denormal.
        momentum[i] += np.float32(0.1) * (gradient[i] - momentum[i]) + np.float32(1e-20)
        power[i] += np.float32(0.002) * (gradient[i] ** 2 - power[i]) + np.float32(1e-20)
        size = np.sqrt(power[i]) + np.float32(1e-2)
        weights[i] = keep * weights[i] + rate * min(max(momentum[i] / size, -one), one)
        gradient[i] = 0
