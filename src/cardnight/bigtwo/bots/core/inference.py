"""Guessing the hidden hands from what their holders played and passed on.

A deal is as likely as players of any temperament would be to make the moves that were seen. Deals
are drawn in that proportion by a Metropolis chain, which swaps a few cards at a time.
"""

from dataclasses import dataclass, field

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import DECK, count
from cardnight.bigtwo.bots.core.dice import draw, pick, roll
from cardnight.bigtwo.bots.core.lanes import Rows
from cardnight.bigtwo.bots.core.laws import NOTHING, Laws
from cardnight.bigtwo.bots.core.network import Desk, afford, score_moves
from cardnight.bigtwo.bots.core.position import (
    SEATS,
    Position,
    copy_position,
    list_moves,
    make_move,
    seat_after,
)
from cardnight.bigtwo.bots.core.temperament import PREVALENCE, TEMPERAMENTS, temper

MOST_TURNS = 52 * SEATS
_WHIM = 0.1  # the share of moves put down to chance, for nobody plays just like the policy
_ILLEGAL = 1e-6  # not zero, so that a chain that starts on an impossible deal can climb out
_MOST_SWAPPED = 3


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
    fits: list[float] = field(default_factory=lambda: [0.0] * TEMPERAMENTS)  # see `likelihood`


@jitable
def deal_blindly(laws: Laws, guess: Guess, desk: Desk) -> None:
    left = guess.hidden
    for steps in range(1, laws.players):
        seat = seat_after(laws, guess.seat, steps)
        guess.hands[seat] = draw(desk, left, count(guess.hands[seat]))
        guess.likelihoods[seat] = 0.0  # not known, so the first swap will be taken
        left ^= guess.hands[seat]


@jitable
def reconsider(
    laws: Laws, start: Position, scratch: Position, guess: Guess, policy: Rows, desk: Desk
) -> None:
    """One step of the chain. The cards not dealt take the guesser's place in a swap."""
    undealt = guess.hidden
    for seat in range(laws.players):
        undealt &= ~guess.hands[seat]
    holders = laws.players - 1 + (undealt != 0)
    if holders < 2:
        return
    first = int(roll(desk) * (laws.players - 1))
    second = (first + 1 + int(roll(desk) * (holders - 1))) % holders
    one, other = seat_after(laws, guess.seat, first + 1), seat_after(laws, guess.seat, second + 1)
    ones, others = guess.hands[one], undealt if other == guess.seat else guess.hands[other]
    size = min(1 + int(roll(desk) * _MOST_SWAPPED), count(ones), count(others))
    swap = draw(desk, ones, size) | draw(desk, others, size)

    bar = roll(desk) * guess.likelihoods[one]
    if other != guess.seat:
        bar *= guess.likelihoods[other]
    ones_odds = likelihood(laws, start, scratch, guess, one, ones ^ swap, bar, policy, desk)
    if ones_odds <= bar:
        return
    temperament = pick(desk, guess.fits, 0, TEMPERAMENTS)
    if other != guess.seat:
        bar /= ones_odds
        odds = likelihood(laws, start, scratch, guess, other, others ^ swap, bar, policy, desk)
        if odds <= bar:
            return
        guess.hands[other], guess.likelihoods[other] = others ^ swap, odds
        guess.temperaments[other] = pick(desk, guess.fits, 0, TEMPERAMENTS)
    guess.hands[one], guess.likelihoods[one] = ones ^ swap, ones_odds
    guess.temperaments[one] = temperament


@jitable
def likelihood(
    laws: Laws,
    start: Position,
    position: Position,
    guess: Guess,
    seat: int,
    hand: int,
    bar: float,
    policy: Rows,
    desk: Desk,
) -> float:
    """Of the moves of `seat`, if it now holds `hand`. Gives zero once it is down to `bar`.

    It leaves the probability of each temperament in `guess.fits`.
    """
    copy_position(start, position)
    for each in range(laws.players):
        position.hands[each] = guess.hands[each] | guess.played[each]
    position.hands[seat] = hand | guess.played[seat]
    for temperament in range(TEMPERAMENTS):
        guess.fits[temperament] = PREVALENCE[temperament]
    odds = 1.0
    for turn in range(guess.turns):
        if position.turn == seat:
            odds *= _odds_of(laws, position, guess.history[turn], guess.fits, policy, desk)
            if odds <= bar:
                return 0.0
        make_move(laws, position, guess.history[turn])
    return odds


@jitable
def _odds_of(
    laws: Laws, position: Position, move: int, fits: list[float], policy: Rows, desk: Desk
) -> float:
    """The chance of `move`, given how well each temperament `fits`, which it then updates."""
    moves = list_moves(laws, position, True, desk.moves, 0)
    place = 0
    while place < moves and desk.moves[place] != move:
        place += 1
    if place == moves:
        if count(move & DECK) < 2:  # thrift leaves out no single and no pass: the rules did
            return _ILLEGAL
        place = moves - 1  # before any pass
        desk.moves[moves], desk.moves[place] = desk.moves[place], move
        moves += 1
    if moves == 1:
        return 1.0
    if not afford(desk, position, moves):
        return 0.0
    score_moves(laws, position, policy, desk, 0, moves)
    total = 0.0
    for temperament in range(TEMPERAMENTS):
        temper(desk.scores, desk.odds, 0, moves, desk.moves[moves - 1] == NOTHING, temperament)
        fits[temperament] *= (1 - _WHIM) * desk.odds[place] + _WHIM / moves
        total += fits[temperament]
    for temperament in range(TEMPERAMENTS):
        fits[temperament] /= total
    return total
