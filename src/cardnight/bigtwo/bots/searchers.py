"""`hard` and `expert`: they think in compiled code, and make do until that has loaded."""

import math
import random
import time
from typing import Literal

from cardnight.bigtwo.bots.loading import LOADER
from cardnight.bigtwo.bots.planners import Normal, obvious_move
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import check_has_moves

_USUAL_CAP = 0.9  # seconds, for a bot that need not repeat itself
_PATIENCE = 0.3  # seconds a move that may go on waiting for the loader
_SPARED = 0.25  # of the cap, for the step that is under way when time is up


class Searcher:
    def __init__(
        self, level: Literal["hard", "expert"], seed: int | None, seconds: float | None
    ) -> None:
        self._level = level
        self._rng = random.Random(seed)
        self._seconds = seconds or (_USUAL_CAP if seed is None else math.inf)
        LOADER.start()

    def choose(self, view: View) -> Move:
        deadline = time.perf_counter() + self._seconds * (1 - _SPARED)
        check_has_moves(view, View)
        if move := obvious_move(view):
            return move
        if self._seconds == math.inf:
            LOADER.wait()
        elif not LOADER.has_kernels:
            return self._make_do(view, deadline)
        from cardnight.bigtwo.bots import thinking

        think = thinking.expert_move if self._level == "expert" else thinking.hard_move
        return think(view, self._rng.getrandbits(63), deadline)

    def _make_do(self, view: View, deadline: float) -> Move:
        move = Normal().choose(view)
        LOADER.wait(min(_PATIENCE, self._seconds / 4))
        if LOADER.has_networks:
            from cardnight.bigtwo.bots.instinct import interpreted_move

            return interpreted_move(view, deadline) or move
        return move
