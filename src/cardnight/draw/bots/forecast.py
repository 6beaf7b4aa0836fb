"""The rest of a hand, played out with every seat following the blueprint."""

import random
from math import prod

import numpy as np

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.ranges import ALWAYS, NEVER, Ranges, beaten, narrowed
from cardnight.draw.bots.scenes import OVER, Scene
from cardnight.draw.moves import FOLD
from cardnight.draw.pots import build_pots
from cardnight.game import replaced

_NEGLIGIBLE = 1e-4


class Forecast:
    """No cards are dealt: whole ranges take each branch, and only the branches are sampled."""

    def __init__(self, seat: int, rng: random.Random) -> None:
        self._seat, self._rng = seat, rng

    def outcome(self, scene: Scene, ranges: Ranges, paths: float) -> Chances:
        """Two rows by the seat's bucket: net chips, and the chance of winning.

        They hold for the buckets in the seat's own range. About `paths` lines are followed.
        """
        if scene.stage == OVER or scene.betting.folded[self._seat]:
            return self._showdown(scene, ranges)
        if scene.seat == self._seat:
            return self._own_turn(scene, ranges, paths)
        held, betting = ranges[scene.seat], scene.betting
        shares = {move: float(held @ chances) for move, chances in scene.policy.items()}
        # The more chips a move puts at stake, the more of the paths it gets.
        pot, call = sum(betting.put_in), betting.to_call(scene.seat)
        claims = {
            move: share * (pot - call if move == FOLD else pot + call + 2 * move.amount)
            for move, share in shares.items()
            if share > _NEGLIGIBLE
        }
        paths_per_claim = paths / sum(claims.values())
        # Sampling only what each move adds to a showdown now leaves far less noise.
        now = outcome = self._showdown(scene, ranges)
        needle = self._rng.random()
        for move, claim in claims.items():
            chance = min(1, claim * paths_per_claim)
            needle -= chance
            if needle < 0:
                needle += 1
                after = replaced(ranges, scene.seat, narrowed(held, scene.policy[move], move))
                later = self.outcome(scene.after(move), after, max(1, claim * paths_per_claim))
                outcome = outcome + shares[move] / chance * (later - now)
        return outcome

    def _own_turn(self, scene: Scene, ranges: Ranges, paths: float) -> Chances:
        held, outcome = ranges[self._seat], np.array([NEVER, NEVER])
        for move, chances in scene.policy.items():
            if (share := float(held @ chances)) > 0:
                after = replaced(ranges, self._seat, narrowed(held, chances, move))
                later = self.outcome(scene.after(move), after, max(1, paths * share))
                if move.is_draw:
                    later = later @ blueprint().draws[len(move.cards)].T
                outcome += chances * later
        return outcome

    def _showdown(self, scene: Scene, ranges: Ranges) -> Chances:
        betting = scene.betting
        chips = NEVER - betting.put_in[self._seat]
        if betting.folded[self._seat]:
            return np.array([chips, NEVER])
        beats = {n: beaten(ranges[n], scene.has_drawn(n)) for n in scene.opponents(self._seat)}

        def chance_against(seats: tuple[int, ...]) -> Chances:
            return prod((beats[seat] for seat in seats if seat != self._seat), start=ALWAYS)

        for pot in build_pots(betting.put_in, betting.folded):
            if self._seat in pot.seats:
                chips = chips + pot.amount * chance_against(pot.seats)
        outcome = np.array([chips, chance_against(tuple(beats))])
        return outcome if scene.has_drawn(self._seat) else outcome @ blueprint().book_draw.T
