"""Trying moves on guessed deals. All moves meet the same deals and the same random numbers."""

import math
from dataclasses import dataclass, field

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.inference import MOST_TURNS, Guess, deal_blindly, reconsider
from cardnight.bigtwo.bots.core.memory import copy_fields, pointer
from cardnight.bigtwo.bots.core.network import (
    HEADS,
    LAST_LAYER,
    LOSS,
    PAYOFF,
    WIN,
    foresee,
    output,
    score_moves,
)
from cardnight.bigtwo.bots.core.packed_rules import NOTHING, PackedRules
from cardnight.bigtwo.bots.core.playouts import play_out
from cardnight.bigtwo.bots.core.position import NOBODY, SEATS, Position, list_moves, make_move
from cardnight.bigtwo.bots.core.rng import pick
from cardnight.bigtwo.bots.core.scoring import pairwise_payoff, payoff
from cardnight.bigtwo.bots.core.scratch import Scratch, afford
from cardnight.bigtwo.bots.core.simd import Rows
from cardnight.bigtwo.bots.core.temperament import temper

MOST_CANDIDATES = 10
MOST_DEALS = 50
# Two special depths.
TO_THE_END = MOST_TURNS
BY_RULE_OF_THUMB = -1  # to the end, with no network


@dataclass
class Trial:
    """Moves to try, and how each fared."""

    candidates: int = 0
    moves: list[int] = field(default_factory=lambda: [0] * MOST_CANDIDATES)
    deals: int = 0
    swaps: int = 0  # steps of the chain before each deal; with none, each deal is blind
    depth: int = 0  # choices that the policy makes before the critic is asked
    outcomes: list[float] = field(  # by deal, candidate, head of the critic and seat
        default_factory=lambda: [0.0] * (MOST_DEALS * MOST_CANDIDATES * HEADS * SEATS)
    )


@jitable
def try_moves(
    rules: PackedRules,
    start: Position,
    now: Position,
    position: Position,
    guess: Guess,
    policy: Rows,
    critic: Rows,
    scratch: Scratch,
    trial: Trial,
) -> None:
    """`position` is overwritten. The outcomes mean nothing if the allowance ends overdrawn."""
    for deal in range(trial.deals):
        if not trial.swaps:
            deal_blindly(rules, guess, scratch)
        for _ in range(trial.swaps):
            reconsider(rules, start, position, guess, policy, scratch)
        rng = scratch.rng
        for i in range(trial.candidates):
            scratch.rng = rng
            copy_fields(now, position)
            for seat in range(rules.players):
                position.hands[seat] = guess.hands[seat]
                position.temperaments[seat] = guess.temperaments[seat]
            make_move(rules, position, trial.moves[i])
            if trial.depth == BY_RULE_OF_THUMB:
                play_out(rules, position, pointer(scratch.moves))
            elif not _play_on(rules, position, guess.seat, trial.depth, policy, scratch):
                return
            first = (deal * trial.candidates + i) * HEADS * SEATS
            _write_outcome(rules, position, critic, scratch, pointer(trial.outcomes), first)


@jitable
def _play_on(
    rules: PackedRules, position: Position, seat: int, depth: int, policy: Rows, scratch: Scratch
) -> bool:
    """Each player moves by its own view. It stops at a choice, for the critic knows only those."""
    scores, odds = pointer(scratch.scores), pointer(scratch.odds)
    while position.turn != NOBODY:
        moves = list_moves(rules, position, True, pointer(scratch.moves), 0)
        choice = 0
        if moves > 1:
            if not afford(scratch, position, moves if depth else rules.players):
                return False
            if depth == 0:
                break
            depth -= 1
            score_moves(rules, position, policy, scratch, 0, moves)
            may_pass = scratch.moves[moves - 1] == NOTHING
            temper(scores, odds, 0, moves, may_pass, position.temperaments[position.turn])
            choice = pick(scratch, odds, 0, moves)
            if position.turn == seat:
                for i in range(moves):
                    choice = i if odds[i] > odds[choice] else choice
        make_move(rules, position, scratch.moves[choice])
    return True


@jitable
def _write_outcome(
    rules: PackedRules, position: Position, critic: Rows, scratch: Scratch, out: list[float], n: int
) -> None:
    """How the round has ended for each seat, or how the critic expects it to."""
    if position.turn != NOBODY:
        foresee(rules, position, critic, scratch)
    units = pointer(scratch.units)
    for seat in range(rules.players):
        win = 1.0 if position.places[seat] == 1 else 0.0
        if position.turn == NOBODY:
            points = 1.0 * payoff(rules, position, seat)
            loss = -points
        else:
            steps = (seat - position.turn) % rules.players
            points = rules.stake * output(critic, PAYOFF * SEATS + steps, units, LAST_LAYER)
            loss = rules.stake * output(critic, LOSS * SEATS + steps, units, LAST_LAYER)
            if not position.finishers:
                win = 1 / (1 + math.exp(-output(critic, WIN * SEATS + steps, units, LAST_LAYER)))
        out[n + PAYOFF * SEATS + seat] = points
        out[n + WIN * SEATS + seat] = win
        out[n + LOSS * SEATS + seat] = loss if loss > 0 else 0.0
    if rules.pairwise:
        for seat in range(rules.players):
            out[n + PAYOFF * SEATS + seat] = pairwise_payoff(rules, out, n + LOSS * SEATS, seat)
