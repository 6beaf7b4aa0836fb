"""`hard` and `expert`: they search in compiled code, and play by the policy alone without it."""

import math
import random
import time
from typing import Literal

from cardnight.bigtwo.bots.core.position import SEATS
from cardnight.bigtwo.bots.core.temperament import PREVALENCE
from cardnight.bigtwo.bots.loading import LOADER
from cardnight.bigtwo.bots.match_score import MatchScore
from cardnight.bigtwo.bots.planners import Normal, obvious_move
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import check_has_moves

_USUAL_CAP = 0.9  # seconds, for a bot that need not repeat itself
# The effort follows from the cap, and is small enough that the cap is seldom reached. So a seeded
# bot repeats itself even with one, unless the machine is slow or busy.
_SECONDS_AN_EFFORT = 0.225
_MOST_EFFORT = 16.0
_PATIENCE = 0.3  # seconds a move that may go on waiting for the loader
_SPARED = 0.25  # of the cap, for the step that is under way when time is up
_FORGETTING = 0.15  # the chance that a rival's temperament changes between rounds


class Searcher:
    def __init__(
        self,
        level: Literal["hard", "expert"],
        seed: int | None,
        seconds: float | None,
        effort: float | None = None,
    ) -> None:
        self._level = level
        self._rng = random.Random(seed)
        self._seconds = seconds or (_USUAL_CAP if seed is None else math.inf)
        self._effort = effort or min((seconds or _USUAL_CAP) / _SECONDS_AN_EFFORT, _MOST_EFFORT)
        self._score: MatchScore | None = None
        self._temperaments = list(PREVALENCE) * SEATS
        self._last_round: View | None = None  # not yet learnt from
        LOADER.start()

    def follow_match(self, score: MatchScore | None) -> None:
        self._score = score

    def observe(self, view: View) -> None:
        """The expert learns its rivals' temperaments from a finished round, at its next move."""
        if self._level == "expert" and view.result is not None and view.seat is not None:
            self._last_round = view

    def choose(self, view: View) -> Move:
        deadline = time.perf_counter() + self._seconds * (1 - _SPARED)
        check_has_moves(view, View)
        if move := obvious_move(view):
            return move
        LOADER.wait(None if self._seconds == math.inf else min(_PATIENCE, self._seconds / 4))
        if not LOADER.has_networks:
            return Normal().choose(view)
        return self._think(view, deadline, LOADER.has_kernels) or Normal().choose(view)

    def _think(self, view: View, deadline: float, searching: bool) -> Move | None:
        """`None` if time ran out before there was anything to go by."""
        from cardnight.bigtwo.bots import choosing
        from cardnight.bigtwo.bots.objective import Objective
        from cardnight.bigtwo.bots.search_context import INTERPRETED, SearchContext, compiled

        if searching and self._last_round is not None:
            ended = SearchContext(self._last_round, compiled(), 0, math.inf, self._temperaments)
            self._learn(ended.fitted_temperaments())
        backend, seed = compiled() if searching else INTERPRETED, self._rng.getrandbits(63)
        context = SearchContext(view, backend, seed, deadline, self._temperaments)
        scores = choosing.options(view, context)
        if not scores:
            return None
        objective = Objective(view, self._score)
        if not searching or len(scores) == 1:
            move = next(iter(scores))
        elif self._level == "hard":
            move = choosing.hard_move(context, scores, objective)
        else:
            move = choosing.expert_move(context, scores, objective, self._effort)
        return context.encoded.move(move)

    def _learn(self, fitted: list[float]) -> None:
        self._last_round = None
        self._temperaments = [
            (1 - _FORGETTING) * chance + _FORGETTING * usual
            for chance, usual in zip(fitted, PREVALENCE * SEATS, strict=True)
        ]
