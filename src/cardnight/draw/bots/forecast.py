"""The rest of a hand, played out with every seat following the blueprint."""

import random
from math import prod

import numpy as np

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.public_state import OVER, PublicState
from cardnight.draw.bots.ranges import ALWAYS, NEVER, Ranges, beaten, narrowed
from cardnight.draw.bots.situations import DRAW, FIRST_BETTING
from cardnight.draw.moves import Move
from cardnight.draw.pots import build_pots
from cardnight.game import replaced

_PLENTY = 5
THINNING = 6  # one path in so many goes on past the first round of betting


class Forecast:
    """No cards are dealt: whole ranges take each branch, and only the branches are sampled."""

    def __init__(self, seat: int, rng: random.Random) -> None:
        self._seat, self._rng = seat, rng

    def after(self, public: PublicState, move: Move, ranges: Ranges, paths: float) -> Chances:
        """Net chips and the chance of winning, by the seat's bucket once `move` is made.

        They hold for the buckets in the seat's own range. About `paths` lines are followed.
        """
        after = public.after(move)
        if (public.stage, after.stage) != (FIRST_BETTING, DRAW):
            return self._outcome(after, ranges, max(1, paths))
        # What the rest of the hand adds to a showdown is small and slow to find, so fewer go on.
        shown, paths = self._showdown(after, ranges), max(1, paths) / THINNING
        if self._rng.random() >= paths:
            return shown
        return shown + (self._outcome(after, ranges, max(1, paths)) - shown) / min(1, paths)

    def _outcome(self, public: PublicState, ranges: Ranges, paths: float) -> Chances:
        if public.stage == OVER or public.betting.folded[self._seat]:
            return self._showdown(public, ranges)
        if public.seat == self._seat:
            return self._own_turn(public, ranges, paths)
        held, pot = ranges[public.seat], sum(public.betting.put_in)
        shares = {move: float(held @ chances) for move, chances in public.policy.items()}
        # With paths to spare, a move that puts more chips at stake gets more than its share.
        tilt = 0.5 if paths >= _PLENTY else 0
        claims = {move: share * (pot + move.amount) ** tilt for move, share in shares.items()}
        paths_per_claim = paths / sum(claims.values())
        total, weights, needle = np.array([NEVER, NEVER]), 0.0, self._rng.random()
        for move, claim in claims.items():
            chance = min(1, claim * paths_per_claim)
            needle -= chance
            if needle < 0:
                needle += 1
                after = replaced(ranges, public.seat, narrowed(held, public.policy[move], move))
                weight = shares[move] / chance
                total += weight * self.after(public, move, after, claim * paths_per_claim)
                weights += weight
        return total / weights

    def _own_turn(self, public: PublicState, ranges: Ranges, paths: float) -> Chances:
        held, outcome = ranges[self._seat], np.array([NEVER, NEVER])
        for move, chances in public.policy.items():
            if (share := float(held @ chances)) > 0:
                after = replaced(ranges, self._seat, narrowed(held, chances, move))
                later = self.after(public, move, after, paths * share)
                if move.is_draw:
                    later = later @ blueprint().draws[len(move.cards)].T
                outcome += chances * later
        return outcome

    def _showdown(self, public: PublicState, ranges: Ranges) -> Chances:
        betting = public.betting
        chips = NEVER - betting.put_in[self._seat]
        if betting.folded[self._seat]:
            return np.array([chips, NEVER])
        beats = {n: beaten(ranges[n], public.has_drawn(n)) for n in public.opponents(self._seat)}

        def chance_against(seats: tuple[int, ...]) -> Chances:
            return prod((beats[seat] for seat in seats if seat != self._seat), start=ALWAYS)

        for pot in build_pots(betting.put_in, betting.folded):
            if self._seat in pot.seats:
                chips = chips + pot.amount * chance_against(pot.seats)
        outcome = np.array([chips, chance_against(tuple(beats))])
        return outcome if public.has_drawn(self._seat) else outcome @ blueprint().book_draw.T
