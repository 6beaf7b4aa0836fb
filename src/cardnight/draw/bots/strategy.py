"""How the expert plays against strangers: the blueprint, made exact where that can be afforded."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from cardnight.draw.bots.blueprint import COULD_DRAW, Chances, blueprint
from cardnight.draw.bots.buckets import BUCKETS, GOOD_DRAWS, PAIR, PAIRED_AS_DEALT, STRAIGHT
from cardnight.draw.bots.public_state import Decision, Policy, PublicState
from cardnight.draw.bots.ranges import (
    ALWAYS,
    BY_THE_BLUEPRINT,
    NEVER,
    OpponentModel,
    Ranges,
    beats_all,
    narrowed,
)
from cardnight.draw.bots.situations import DRAW, FIRST_BETTING, NOBODY, SECOND_BETTING
from cardnight.draw.bots.subgame import Line, Subgame
from cardnight.draw.moves import CALL, FOLD, Move

# A solution trusts its ranges. Were it sure that a pat hand is real, it would always fold, and any
# hand could stand pat and win. So any hand is taken to make any draw, or any move, this often.
_ANY_DRAW, _ANY_MOVE = 0.06 * COULD_DRAW, 0.01
_LONGEST_LINE = 8  # each move may need a solution of its own, so this bounds the time
_ORDINARY_POTS = 5
# Where training is thin, a raise needs this much of an even chance, and a call of its price.
_TO_RAISE, _TO_CALL = 0.85, 0.7
_TO_COMMIT = 0.9  # a call for most of a stack has no later winnings to hope for
_SURE = 0.4  # a hand whose chance beats the price by this much does not fold


class _Wary(OpponentModel):
    def likelihood(self, public: PublicState, move: Move) -> Chances:
        disguised: Chances = _ANY_DRAW[len(move.cards)] * move.is_draw
        return super().likelihood(public, move) + disguised


def strategy(steps: Sequence[Decision], public: PublicState, solve: bool = True) -> Policy:
    """For the seat to act after `steps`. Solving the last round takes some milliseconds."""
    if public.stage == DRAW:
        over = _betting_is_over(public)
        return _best_draws(public, _ranges(steps, public)) if over else public.policy
    if public.history.fixed_limit:
        return public.policy
    earlier = tuple(step for step in steps if step.public.stage != SECOND_BETTING)
    this_round = steps[len(earlier) :]
    start = this_round[0].public if this_round else public
    duel = start.stage == SECOND_BETTING and len(start.opponents(start.seat)) == 1
    if solve and duel and len(this_round) <= _LONGEST_LINE:
        return _solved(earlier, start, this_round)
    if not (public.may_fold and public.wagers_made) or _is_well_trained(public):
        return public.policy
    return _sound(public, _ranges(steps, public))


def _solved(
    earlier: tuple[Decision, ...], start: PublicState, this_round: Sequence[Decision]
) -> Policy:
    subgame, line = solve_round(earlier, start), Line()
    for before, move in this_round:
        if not subgame.answers(line, move):
            subgame, line = solve_again(subgame, line, before, move), ()
        line = (*line, move)
    # Calls stay spread over the pairs. If a few ranks made them all, whoever held cards of those
    # ranks would know when to bluff.
    return _calling_with_the_best(subgame.policy(line), _ranges_after(subgame, line)[0], PAIR)


@lru_cache(maxsize=32)
def solve_round(earlier: tuple[Decision, ...], start: PublicState) -> Subgame:
    ranges = _Wary().read(earlier, len(start.betting.stacks), NOBODY)
    both = ranges[start.seat], ranges[start.opponents(start.seat)[0]]
    return Subgame(start.betting, start.seat, both, None)


@lru_cache(maxsize=32)
def solve_again(subgame: Subgame, line: Line, public: PublicState, wager: Move) -> Subgame:
    """From before a wager of an unforeseen size, with that size among the choices."""
    return Subgame(public.betting, public.seat, _ranges_after(subgame, line), wager)


def _ranges(steps: Sequence[Decision], public: PublicState) -> Ranges:
    return BY_THE_BLUEPRINT.read(steps, len(public.betting.stacks), NOBODY)


def _ranges_after(subgame: Subgame, line: Line) -> tuple[Chances, Chances]:
    """Of the seat to act, and of its opponent."""
    acting, waiting = subgame.ranges
    for length, move in enumerate(line):
        likelihood = subgame.policy(line[:length])[move] + _ANY_MOVE
        acting, waiting = waiting, narrowed(acting, likelihood, move)
    return acting, waiting


def _is_well_trained(public: PublicState) -> bool:
    """Heads-up before the draw, a bet or a raise of an ordinary size."""
    duel = public.stage == FIRST_BETTING and public.history.dealt == 2
    return duel and public.wagers_made <= 2 and public.faced_in_pots <= _ORDINARY_POTS


def _sound(public: PublicState, ranges: Ranges) -> Policy:
    """The blueprint's answer to a wager, without what the ranges show to be hopeless.

    Training meets crowded pots and huge wagers too seldom to weed those moves out.
    """
    betting, seat = public.betting, public.seat
    staked = [n for n in public.opponents(seat) if betting.bets[n] or not betting.stacks[n]]
    chance = beats_all(public, ranges, staked)
    early = public.stage == FIRST_BETTING
    if early:
        chance = blueprint().book_draw @ chance
    stake = betting.put_in[seat] + betting.to_call(seat)
    winnable = sum(min(chips, stake) for chips in betting.put_in) + betting.to_call(seat)
    price = betting.to_call(seat) / winnable
    may_raise = chance > _TO_RAISE / (len(staked) + 1)
    if early and public.wagers_made == 1:
        may_raise |= GOOD_DRAWS
    wagers = {move: each * may_raise for move, each in public.policy.items() if move.is_wager}
    passive = 1 - sum(wagers.values(), NEVER).clip(max=1)
    calling = (passive - public.policy[FOLD] * (chance < price + _SURE)).clip(0)
    committed = 2 * betting.to_call(seat) > betting.stacks[seat]
    # Pairs keep their calls. Folding all that the ranges say is beaten would invite bluffs.
    paired = PAIRED_AS_DEALT if early else np.arange(BUCKETS) >= PAIR
    calling *= (chance > price * (_TO_COMMIT if committed else _TO_CALL)) | paired
    policy = {FOLD: passive - calling, CALL: calling} | wagers
    return policy if early else _calling_with_the_best(policy, ranges[seat], STRAIGHT)


def _calling_with_the_best(policy: Policy, held: Chances, below: int) -> Policy:
    """Calls by the buckets under `below` go to the best hands that would have folded instead.

    Against bluffs alone any hand calls as well as any other, so CFR calls with some poor ones.
    """
    if FOLD not in policy:
        return policy
    moved = policy[CALL] * (np.arange(BUCKETS) < below)
    free = policy[FOLD] + moved
    shares = held * free + 1e-12
    better = shares.sum() - shares.cumsum()
    calling = free * ((held @ moved - better) / shares).clip(0, 1)
    return policy | {FOLD: free - calling, CALL: policy[CALL] - moved + calling}


def _betting_is_over(public: PublicState) -> bool:
    stacks = public.betting.stacks
    return not stacks[public.seat] or not any(stacks[n] for n in public.opponents(public.seat))


def _best_draws(public: PublicState, ranges: Ranges) -> Policy:
    """With nothing left to bet, disguise is worthless: each hand draws to win most often."""
    moves = list(dict.fromkeys(public.menu))
    by_final = beats_all(public, ranges, public.opponents(public.seat))
    chances = blueprint().draws[: len(moves)] @ by_final
    best = np.where(COULD_DRAW[: len(moves)], chances, -1).argmax(axis=0)
    return {move: ALWAYS * (best == count) for count, move in enumerate(moves)}
