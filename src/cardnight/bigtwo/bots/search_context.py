"""One decision, set out for the core, with a limit on the work and the time that it takes."""

import math
import time
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from cardnight.bigtwo.bots.core import tasks
from cardnight.bigtwo.bots.core.endgame import MEMORY_BITS, MOVE_ROOM, UNKNOWN, YES, Line
from cardnight.bigtwo.bots.core.network import HEADS
from cardnight.bigtwo.bots.core.position import SEATS, advance
from cardnight.bigtwo.bots.core.scratch import Scratch
from cardnight.bigtwo.bots.core.search import BY_RULE_OF_THUMB, Trial
from cardnight.bigtwo.bots.encoding import EncodedView
from cardnight.bigtwo.bots.networks import CRITIC, POLICY
from cardnight.bigtwo.bots.objective import Numbers
from cardnight.bigtwo.view import View

_WORK_A_SECOND = 250_000  # well below the true rate, so that a slow machine keeps time too
_UNLIMITED = 1 << 40
_SWAPS = 12  # before each deal; with fewer, deals are so alike that the search is noisier
_SWAPS_TO_SETTLE = 24
_DEPTH = 16


class Backend(NamedTuple):
    """A way to run the core."""

    think: Callable[..., int]
    solve: Callable[..., int]
    record: Callable[[Any], Any]  # one of the core's dataclasses, as these functions take it
    blank: Callable[[Any], Any]  # likewise, a new one of that class
    zeros: Callable[[int], Any]  # likewise, so many whole numbers
    scored_at_once: int  # moves, between looks at the clock


INTERPRETED = Backend(tasks.think, tasks.solve, deepcopy, lambda kind: kind(), lambda n: [0] * n, 1)


@cache
def compiled() -> Backend:
    from cardnight.bigtwo.bots.compiled import kernels
    from cardnight.bigtwo.bots.compiled.compiler import record

    blanks: dict[type, Any] = {kind: record(kind()) for kind in (Scratch, Trial, Line)}
    zeros = partial(np.zeros, dtype=np.int64)
    return Backend(kernels.think, kernels.solve, record, lambda k: blanks[k].copy(), zeros, 16)


class SearchContext:
    def __init__(
        self,
        view: View,
        backend: Backend,
        seed: int,
        deadline: float = math.inf,
        temperaments: Sequence[float] | None = None,
    ) -> None:
        """`temperaments` is what earlier rounds taught: see `fitted_temperaments`."""
        self.encoded = encoded = EncodedView(view)
        self.work = 0  # done so far, as `scratch.afford` counts it
        self._backend, self._deadline = backend, deadline
        if temperaments is not None:
            encoded.guess.priors = list(temperaments)
        self._rules, self.guess = backend.record(encoded.rules), backend.record(encoded.guess)
        self._positions = [backend.record(p) for p in (encoded.start, encoded.now, encoded.now)]
        self._scratch, self._trial = backend.blank(Scratch), backend.blank(Trial)
        self._scratch.rng = seed

    def moves(self) -> list[int]:
        """A thrifty list of the legal moves."""
        listed = self._think(tasks.LIST_MOVES)
        return list(map(int, self._scratch.moves[:listed]))

    def scores(self, moves: Sequence[int]) -> dict[int, float]:
        """The policy's score for as many of `moves` as there is time for, best first."""
        self._scratch.moves[: len(moves)] = moves
        scored = 0
        while scored < len(moves) and time.perf_counter() < self._deadline:
            first, scored = scored, min(scored + self._backend.scored_at_once, len(moves))
            self._think(tasks.SCORE_MOVES, first, scored)
        found = zip(moves, map(float, self._scratch.scores[:scored]), strict=False)
        return dict(sorted(found, key=lambda each: -each[1]))

    def guess_afresh(self) -> None:
        """Start the chain of guesses anew, and run it until its deals fit the play so far."""
        self._try([], deals=1, swaps=0, depth=0)
        self._try([], deals=1, swaps=_SWAPS_TO_SETTLE, depth=0)

    # Each of these three gives outcomes by deal, move, head and seat, or `None` if time runs out.
    def try_out(self, moves: Sequence[int], deals: int, depth: int = _DEPTH) -> Numbers | None:
        """On likely deals, with everyone playing by the policy for `depth` choices."""
        return self._try(moves, deals, _SWAPS, depth)

    def ask_critic(self, moves: Sequence[int], deals: int) -> Numbers | None:
        """On blind deals, with no look ahead."""
        return self._try(moves, deals, 0, 0)

    def play_out(self, moves: Sequence[int], deals: int) -> Numbers | None:
        """On blind deals, with everyone playing by rule of thumb."""
        return self._try(moves, deals, 0, BY_RULE_OF_THUMB)

    def can_force(self, move: int, target: int, most_work: int) -> bool | None:
        """Whether `move` makes sure of `target` points, if that is found by `most_work` in all.

        Only for a seat that `sees_all`.
        """
        after = deepcopy(self.encoded.now)
        advance(self.encoded.rules, after, move)
        allowed = self._allow(most_work)
        position, seat = self._backend.record(after), self.encoded.now.turn
        answer = self._backend.solve(
            self._rules, position, seat, target, *self._solver_room, self._scratch
        )
        self.work += allowed - int(self._scratch.allowance)
        return None if answer == UNKNOWN else answer == YES

    def fitted_temperaments(self) -> list[float]:
        """For a finished round: the chance of each temperament, seat after seat."""
        self._allow(_UNLIMITED)
        self._think(tasks.FIT_TEMPERAMENTS)
        return list(map(float, self.guess.priors))

    @cached_property
    def _solver_room(self) -> tuple[Any, Any, Any]:
        backend = self._backend
        return backend.blank(Line), backend.zeros(MOVE_ROOM), backend.zeros(1 << MEMORY_BITS)

    def _try(self, moves: Sequence[int], deals: int, swaps: int, depth: int) -> Numbers | None:
        trial = self._trial
        trial.candidates, trial.deals, trial.swaps, trial.depth = len(moves), deals, swaps, depth
        trial.moves[: len(moves)] = moves
        allowed = self._allow(_UNLIMITED)
        self._think(tasks.TRY_MOVES)
        self.work += allowed - int(self._scratch.allowance)
        if self._scratch.allowance < 0:
            return None
        shape = deals, len(moves), HEADS, SEATS
        outcomes = np.array(trial.outcomes[: math.prod(shape)]).reshape(shape)
        return outcomes[..., : self.encoded.rules.players]

    def _think(self, task: int, first: int = 0, stop: int = 0) -> int:
        known = self._rules, *self._positions, self.guess
        return self._backend.think(
            task, first, stop, *known, POLICY, CRITIC, self._scratch, self._trial
        )

    def _allow(self, most_work: float) -> int:
        in_time = (self._deadline - time.perf_counter()) * _WORK_A_SECOND
        self._scratch.allowance = allowed = int(min(most_work - self.work, in_time))
        return allowed
