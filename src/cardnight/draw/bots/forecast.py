"""The rest of a round of betting, played out with every seat following the expert's strategy."""

import random
from math import prod

import numpy as np

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.last_round import last_round_gain
from cardnight.draw.bots.prize_worth import PrizeWorth
from cardnight.draw.bots.public_state import OVER, Decision, PublicState
from cardnight.draw.bots.ranges import ALWAYS, NEVER, Ranges, beaten, narrowed
from cardnight.draw.bots.reads import expert_policy
from cardnight.draw.bots.situations import DRAW
from cardnight.draw.moves import Move
from cardnight.draw.pots import build_pots
from cardnight.game import replaced

_PLENTY = 5

_Steps = tuple[Decision, ...]


class Forecast:
    """No cards are dealt: whole ranges take each branch, and only the branches are sampled.

    With `worth`, chips count for what they add to the seat's share of the prizes.
    """

    def __init__(self, seat: int, rng: random.Random, worth: PrizeWorth | None = None) -> None:
        self._seat, self._rng, self._worth = seat, rng, worth

    def after(
        self, steps: _Steps, public: PublicState, move: Move, ranges: Ranges, paths: float
    ) -> Chances:
        """Net chips and the chance of winning, by the seat's bucket once `move` is made.

        They hold for the buckets in the seat's own range. About `paths` lines are followed.
        """
        return self.played_on((*steps, Decision(public, move)), public.after(move), ranges, paths)

    def played_on(
        self, steps: _Steps, public: PublicState, ranges: Ranges, paths: float
    ) -> Chances:
        if public.betting.folded[self._seat]:
            if self._worth:
                return np.array([NEVER + self._worth.of_folding(public.betting), NEVER])
            return np.array([NEVER - public.betting.put_in[self._seat], NEVER])
        if public.thrown_in:
            return np.array([NEVER, NEVER])
        if public.stage in (DRAW, OVER):
            outcome = by_final_bucket(public, self._seat, ranges, self._worth)
            return outcome if public.has_drawn(self._seat) else outcome @ blueprint().book_draw.T
        turn = self._own_turn if public.seat == self._seat else self._opponents_turn
        return turn(steps, public, ranges, max(1, paths))

    def _opponents_turn(
        self, steps: _Steps, public: PublicState, ranges: Ranges, paths: float
    ) -> Chances:
        policy = expert_policy(steps, public)
        held, pot = ranges[public.seat], sum(public.betting.put_in)
        shares = {move: float(held @ chances) for move, chances in policy.items()}
        # With paths to spare, a move that puts more chips at stake gets more than its share.
        tilt = 0.5 if paths >= _PLENTY else 0
        claims = {
            move: max(0, share) * (pot + move.amount) ** tilt for move, share in shares.items()
        }
        paths_per_claim = paths / sum(claims.values())
        total, weights, needle = np.array([NEVER, NEVER]), 0.0, self._rng.random()
        for move, claim in claims.items():
            chance = min(1, claim * paths_per_claim)
            needle -= chance
            if needle < 0:
                needle += 1
                after = replaced(ranges, public.seat, narrowed(held, policy[move], move))
                weight = shares[move] / chance
                total += weight * self.after(steps, public, move, after, claim * paths_per_claim)
                weights += weight
        return total / weights

    def _own_turn(
        self, steps: _Steps, public: PublicState, ranges: Ranges, paths: float
    ) -> Chances:
        held, outcome = ranges[self._seat], np.array([NEVER, NEVER])
        for move, chances in expert_policy(steps, public).items():
            if (share := float(held @ chances)) > 0:
                after = replaced(ranges, self._seat, narrowed(held, chances, move))
                outcome += chances * self.after(steps, public, move, after, paths * share)
        return outcome


def by_final_bucket(
    public: PublicState, seat: int, ranges: Ranges, worth: PrizeWorth | None = None
) -> Chances:
    """Net chips and the chance of winning, for a seat that is in the draw or at the hand's end."""
    betting = public.betting
    beats = {n: beaten(ranges[n], public.has_drawn(n)) for n in public.opponents(seat)}

    def chance_against(seats: tuple[int, ...]) -> Chances:
        return prod((beats[other] for other in seats if other != seat), start=ALWAYS)

    chips, chance = NEVER - betting.put_in[seat], chance_against(tuple(beats))
    for pot in build_pots(betting.put_in, betting.folded):
        if seat in pot.seats:
            chips = chips + pot.amount * chance_against(pot.seats)
    if worth:
        chips = worth.of_showdown(betting, beats)
    if public.stage == DRAW:
        chips += last_round_gain(public, seat, chance)
    return np.array([chips, chance])
