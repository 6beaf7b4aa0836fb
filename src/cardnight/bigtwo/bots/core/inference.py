"""Guessing the hidden hands from what their holders played and passed on.

A deal is as likely as players of any temperament would be to make the moves that were seen. Deals
are drawn in that proportion by a Metropolis chain, which swaps a few cards at a time.
"""

from dataclasses import dataclass, field

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import DECK, count
from cardnight.bigtwo.bots.core.memory import copy_fields, pointer
from cardnight.bigtwo.bots.core.network import score_moves
from cardnight.bigtwo.bots.core.packed_rules import NOTHING, PackedRules
from cardnight.bigtwo.bots.core.position import (
    SEATS,
    Position,
    list_moves,
    make_move,
    seat_after,
)
from cardnight.bigtwo.bots.core.rng import draw, pick, uniform
from cardnight.bigtwo.bots.core.scratch import Scratch, afford
from cardnight.bigtwo.bots.core.simd import Rows
from cardnight.bigtwo.bots.core.temperament import PREVALENCE, TEMPERAMENTS, temper

MOST_TURNS = 52 * SEATS
_ILLEGAL = 1e-6  # not zero, so that a chain that starts on an impossible deal can climb out
_MOST_SWAPPED = 4


@dataclass
class Guess:
    """What the seat to act has seen, and the deal that it now supposes."""

    seat: int
    hidden: int  # the cards that the others may hold
    turns: int
    history: list[int]  # the moves so far, padded to `MOST_TURNS`
    played: list[int]  # the cards that each seat has played
    hands: list[int]
    temperaments: list[int] = field(default_factory=lambda: [0] * SEATS)
    likelihoods: list[float] = field(default_factory=lambda: [0.0] * SEATS)
    # The chance of each temperament: for each seat before this round, and see `likelihood`.
    priors: list[float] = field(default_factory=lambda: list(PREVALENCE) * SEATS)
    fits: list[float] = field(default_factory=lambda: [0.0] * TEMPERAMENTS)
    # Nobody plays just like the policy. These two best foretell the moves of the expert itself.
    trust: float = 0.25  # the factor on the policy's scores
    whim: float = 0.02  # the share of moves put down to chance


@jitable
def deal_blindly(rules: PackedRules, guess: Guess, scratch: Scratch) -> None:
    left = guess.hidden
    for steps in range(1, rules.players):
        seat = seat_after(rules, guess.seat, steps)
        guess.hands[seat] = draw(scratch, left, count(guess.hands[seat]))
        guess.likelihoods[seat] = 0.0  # not known, so the first swap will be taken
        left ^= guess.hands[seat]


@jitable
def reconsider(
    rules: PackedRules,
    start: Position,
    spare: Position,
    guess: Guess,
    policy: Rows,
    scratch: Scratch,
) -> None:
    """One step of the chain. The cards not dealt take the guesser's place in a swap."""
    undealt = guess.hidden
    for seat in range(rules.players):
        undealt &= ~guess.hands[seat]
    holders = rules.players - 1 + (undealt != 0)
    if holders < 2:
        return
    first = int(uniform(scratch) * (rules.players - 1))
    second = (first + 1 + int(uniform(scratch) * (holders - 1))) % holders
    one, other = seat_after(rules, guess.seat, first + 1), seat_after(rules, guess.seat, second + 1)
    ones, others = guess.hands[one], undealt if other == guess.seat else guess.hands[other]
    size = min(1 + int(uniform(scratch) * _MOST_SWAPPED), count(ones), count(others))
    swap = draw(scratch, ones, size) | draw(scratch, others, size)

    bar = uniform(scratch) * guess.likelihoods[one]
    if other != guess.seat:
        bar *= guess.likelihoods[other]
    ones_odds = likelihood(rules, start, spare, guess, one, ones ^ swap, bar, policy, scratch)
    if ones_odds <= bar:
        return
    temperament = pick(scratch, pointer(guess.fits), 0, TEMPERAMENTS)
    if other != guess.seat:
        bar /= ones_odds
        odds = likelihood(rules, start, spare, guess, other, others ^ swap, bar, policy, scratch)
        if odds <= bar:
            return
        guess.hands[other], guess.likelihoods[other] = others ^ swap, odds
        guess.temperaments[other] = pick(scratch, pointer(guess.fits), 0, TEMPERAMENTS)
    guess.hands[one], guess.likelihoods[one] = ones ^ swap, ones_odds
    guess.temperaments[one] = temperament


@jitable
def fit_temperaments(
    rules: PackedRules,
    start: Position,
    spare: Position,
    guess: Guess,
    policy: Rows,
    scratch: Scratch,
) -> None:
    """Update the rivals' `priors` by this round's moves, when their true hands are known."""
    for steps in range(1, rules.players):
        seat = seat_after(rules, guess.seat, steps)
        guess.likelihoods[seat] = likelihood(
            rules, start, spare, guess, seat, guess.hands[seat], 0.0, policy, scratch
        )
        for temperament in range(TEMPERAMENTS):
            guess.priors[seat * TEMPERAMENTS + temperament] = guess.fits[temperament]


@jitable
def likelihood(
    rules: PackedRules,
    start: Position,
    position: Position,
    guess: Guess,
    seat: int,
    hand: int,
    bar: float,
    policy: Rows,
    scratch: Scratch,
) -> float:
    """Of the moves of `seat`, if it now holds `hand`. Gives zero once it is down to `bar`.

    It leaves the probability of each temperament in `guess.fits`.
    """
    copy_fields(start, position)
    for each in range(rules.players):
        position.hands[each] = guess.hands[each] | guess.played[each]
    position.hands[seat] = hand | guess.played[seat]
    for temperament in range(TEMPERAMENTS):
        guess.fits[temperament] = guess.priors[seat * TEMPERAMENTS + temperament]
    odds = 1.0
    for turn in range(guess.turns):
        if position.turn == seat:
            odds *= _odds_of(rules, position, guess.history[turn], guess, policy, scratch)
            if odds <= bar:
                return 0.0
        make_move(rules, position, guess.history[turn])
    return odds


@jitable
def _odds_of(
    rules: PackedRules,
    position: Position,
    move: int,
    guess: Guess,
    policy: Rows,
    scratch: Scratch,
) -> float:
    """The chance of `move`, given `guess.fits`, which it then updates."""
    moves = list_moves(rules, position, True, pointer(scratch.moves), 0)
    place = 0
    while place < moves and scratch.moves[place] != move:
        place += 1
    if place == moves:
        if count(move & DECK) < 2:  # thrift leaves out no single and no pass: the rules did
            return _ILLEGAL
        place = moves - 1  # before any pass
        scratch.moves[moves], scratch.moves[place] = scratch.moves[place], move
        moves += 1
    if moves == 1:
        return 1.0
    if not afford(scratch, position, moves):
        return 0.0
    score_moves(rules, position, policy, scratch, 0, moves)
    for i in range(moves):
        scratch.scores[i] *= guess.trust
    fits = pointer(guess.fits)
    may_pass, total = scratch.moves[moves - 1] == NOTHING, 0.0
    for temperament in range(TEMPERAMENTS):
        temper(pointer(scratch.scores), pointer(scratch.odds), 0, moves, may_pass, temperament)
        fits[temperament] *= (1 - guess.whim) * scratch.odds[place] + guess.whim / moves
        total += fits[temperament]
    for temperament in range(TEMPERAMENTS):
        fits[temperament] /= total
    return total
