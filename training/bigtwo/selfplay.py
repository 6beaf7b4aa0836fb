"""One round of self-play and the gradients that it teaches, compiled.

The method is actor-critic. Each move's advantage comes from the critic, which sees all hands and
so takes most of the luck of the deal out of it (generalised advantage estimation).
"""

import math
from dataclasses import dataclass, field

import numpy as np

from cardnight.bigtwo.bots.compiled.compiler import kernel
from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import DECK, lowest
from cardnight.bigtwo.bots.core.dice import draw, pick, roll
from cardnight.bigtwo.bots.core.features import (
    describe_hands,
    describe_known_rival,
    describe_move,
    describe_table,
)
from cardnight.bigtwo.bots.core.lanes import (
    WIDTH,
    add_scaled,
    dot,
    load,
    positives,
    store,
    where_positive,
)
from cardnight.bigtwo.bots.core.laws import NOTHING
from cardnight.bigtwo.bots.core.network import (
    CHANCE,
    FACTS,
    FIRST_BIAS,
    SCORE,
    SECOND_BIAS,
    SECOND_LAYER,
    WIN_BONUS,
    add_facts,
    second_layer,
    stake,
)
from cardnight.bigtwo.bots.core.position import (
    NOBODY,
    SEATS,
    list_moves,
    make_move,
    payoff,
    seat_after,
)
from cardnight.bigtwo.bots.core.temperament import PREVALENCE, STEADY, TEMPERAMENTS, temper

MOST_STEPS = 256
MOST_PASSES = 16_384  # through a network, in one round
ALIKE = 0.7
NEGLIGIBLE = 0.002  # a smaller gradient is passed back only now and then, scaled up to match
ZEROS, SCRATCH = 2 * MOST_PASSES, 2 * MOST_PASSES + 1  # rows of `units`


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
    first_fact: np.ndarray = field(default_factory=_zeros(MOST_PASSES + 1))
    odds: np.ndarray = field(default_factory=_zeros(MOST_PASSES, float))
    facts: np.ndarray = field(default_factory=_zeros(64 * MOST_PASSES))
    returns: np.ndarray = field(
        default_factory=_zeros(2 * SEATS, float)
    )  # by seat: payoffs, then chances
    # Running totals, for the log.
    steps: int = 0
    entropy: float = 0.0
    squared_error: float = 0.0


@jitable
def deal(laws, position, hand_size, desk):
    deck = DECK
    for seat in range(laws.players):
        position.hands[seat] = draw(desk, deck, hand_size)
        deck ^= position.hands[seat]
    if roll(desk) < 0.8:  # otherwise the last winner leads, freely
        position.opening = 1 << lowest(DECK ^ deck)
        while not position.hands[position.turn] & position.opening:
            position.turn += 1


@jitable
def seat_players(laws, position, desk):
    """One steady player, who learns, and company that is mostly like itself at each table."""
    for temperament in range(TEMPERAMENTS):
        desk.odds[temperament] = PREVALENCE[temperament]
    usual = pick(desk, desk.odds, 0, TEMPERAMENTS)
    for seat in range(laws.players):
        alike = roll(desk) < ALIKE
        position.temperaments[seat] = usual if alike else pick(desk, desk.odds, 0, TEMPERAMENTS)
    position.temperaments[int(roll(desk) * laws.players)] = STEADY


@jitable
def forward(net, sums, tape, at, end, units):
    """Finish pass `at`, whose facts stop at `end`."""
    tape.first_fact[at + 1] = end
    sums = add_facts(net, sums, tape.facts, tape.first_fact[at], end)
    store(units, 2 * at + 1, second_layer(net, sums, units, 2 * at))


@jitable
def play_round(laws, position, policy, critic, desk, tape, units):
    facts = tape.facts
    steps = 0
    while position.winner == NOBODY:
        moves = list_moves(laws, position, True, desk.moves, 0)
        choice = 0
        if moves > 1:
            at = tape.first_pass[steps]
            end = describe_table(laws, position, facts, tape.first_fact[at])
            end = describe_hands(laws, position, facts, end)
            forward(critic, load(critic, FIRST_BIAS), tape, at, end, units)

            start = end
            end = describe_table(laws, position, facts, start)
            end = tape.first_fact[at + 2] = describe_known_rival(laws, position, facts, end)
            table = add_facts(policy, load(policy, FIRST_BIAS), facts, start, end)
            at += 2
            for i in range(moves):
                end = describe_move(laws, position, desk.moves[i], facts, end)
                forward(policy, table, tape, at + i, end, units)
                tape.odds[at + i] = dot(load(units, 2 * (at + i) + 1), load(policy, SCORE))
            may_pass, temperament = (
                desk.moves[moves - 1] == NOTHING,
                position.temperaments[position.turn],
            )
            temper(tape.odds, tape.odds, at, at + moves, may_pass, temperament)
            tape.mover[steps] = position.turn
            tape.chosen[steps] = pick(desk, tape.odds, at, at + moves)
            choice = tape.chosen[steps] - at
            steps += 1
            tape.first_pass[steps] = at + moves
        make_move(laws, position, desk.moves[choice])
    return steps


@jitable
def nudge(gradient, row, lanes, scale):
    store(gradient, row, add_scaled(load(gradient, row), lanes, scale))


@jitable
def back_through_output(net, gradient, row, error, units, at, slope):
    nudge(gradient, row, load(units, 2 * at + 1), error)
    return add_scaled(slope, load(net, row), error)


@jitable
def back_through_second_layer(net, gradient, slope, units, at):
    slope = where_positive(load(units, 2 * at + 1), slope)
    nudge(gradient, SECOND_BIAS, slope, 1.0)
    store(units, SCRATCH, load(units, ZEROS))
    for word in range(WIDTH // 64):
        active = positives(load(units, 2 * at), word)
        while active:
            unit = 64 * word + lowest(active)
            active &= active - 1
            units[SCRATCH, unit] = dot(load(net, SECOND_LAYER + unit), slope)
            nudge(gradient, SECOND_LAYER + unit, slope, units[2 * at, unit])
    return load(units, SCRATCH)


@jitable
def back_to_facts(gradient, slope, tape, at):
    for i in range(tape.first_fact[at], tape.first_fact[at + 1]):
        nudge(gradient, FACTS + tape.facts[i], slope, 1.0)


@jitable
def teach_critic(laws, critic, gradient, tape, units, step, decay):
    """Move the returns one step back in time, and give the advantage of that step's move."""
    at = tape.first_pass[step]
    slope = load(units, ZEROS)
    advantage = 0.0
    for head in range(2):
        for steps in range(laws.players):
            slot = head * SEATS + seat_after(laws, tape.mover[step], steps)
            row = (CHANCE if head else SCORE) + steps
            guess = dot(load(units, 2 * at + 1), load(critic, row))
            if head:
                guess = 1 / (1 + math.exp(-guess))
            error = tape.returns[slot] - guess
            slope = back_through_output(critic, gradient, row, error, units, at, slope)
            tape.returns[slot] = guess + decay * error
            if steps == 0:
                advantage += error * (WIN_BONUS if head else 1.0)
    slope = back_through_second_layer(critic, gradient, slope, units, at)
    nudge(gradient, FIRST_BIAS, slope, 1.0)
    back_to_facts(gradient, slope, tape, at)
    return advantage


@jitable
def teach_policy(policy, gradient, desk, tape, units, step, advantage, curiosity):
    first, end = tape.first_pass[step] + 2, tape.first_pass[step + 1]
    entropy = 0.0
    for at in range(first, end):
        entropy -= tape.odds[at] * math.log(tape.odds[at] + 1e-30)
    tape.entropy += entropy
    table = load(units, ZEROS)
    for at in range(first, end):
        odds = tape.odds[at]
        error = advantage * ((at == tape.chosen[step]) - odds)
        error -= curiosity * odds * (math.log(odds + 1e-30) + entropy)
        if abs(error) < NEGLIGIBLE:
            if roll(desk) * NEGLIGIBLE >= abs(error):
                continue
            error = math.copysign(NEGLIGIBLE, error)
        slope = back_through_output(policy, gradient, SCORE, error, units, at, load(units, ZEROS))
        slope = back_through_second_layer(policy, gradient, slope, units, at)
        back_to_facts(gradient, slope, tape, at)
        table = add_scaled(table, slope, 1.0)
    nudge(gradient, FIRST_BIAS, table, 1.0)
    back_to_facts(gradient, table, tape, first - 1)


@kernel
def practise(laws, hand_size, positions, nets, gradients, desk, tape, units, decay, curiosity):
    """Play a round from each of the empty `positions`, adding to the `gradients` to climb."""
    policy, critic = nets
    for position in positions:
        deal(laws, position, hand_size, desk)
        seat_players(laws, position, desk)
        steps = play_round(laws, position, policy, critic, desk, tape, units)
        for seat in range(laws.players):
            tape.returns[seat] = payoff(laws, position, seat) / stake(laws)
            tape.returns[SEATS + seat] = seat == position.winner
        for step in range(steps - 1, -1, -1):
            advantage = teach_critic(laws, critic, gradients[1], tape, units, step, decay)
            if position.temperaments[tape.mover[step]] == STEADY:
                teach_policy(policy, gradients[0], desk, tape, units, step, advantage, curiosity)
            tape.squared_error += advantage**2
        tape.steps += steps


@kernel
def adam(weights, gradient, momentum, power, rate, shrink):
    """One step of AdamW, on flat arrays. Clears the gradient."""
    one = np.float32(1)
    rate, keep = np.float32(rate), np.float32(1 - rate * shrink)
    for i in range(len(weights)):
        # The small constants keep the averages of facts never met from going denormal.
        momentum[i] += np.float32(0.1) * (gradient[i] - momentum[i]) + np.float32(1e-20)
        power[i] += np.float32(0.002) * (gradient[i] ** 2 - power[i]) + np.float32(1e-20)
        size = np.sqrt(power[i]) + np.float32(1e-2)
        weights[i] = keep * weights[i] + rate * min(max(momentum[i] / size, -one), one)
        gradient[i] = 0
