"""One decision, set out for compiled code, with a limit on the work and the time that it takes."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardnight.bigtwo.bots.compiled import kernels
from cardnight.bigtwo.bots.compiled.compiler import record, records
from cardnight.bigtwo.bots.core.endgame import MEMORY_BITS, MOVE_ROOM, UNKNOWN, YES
from cardnight.bigtwo.bots.core.network import WIN_BONUS, stake
from cardnight.bigtwo.bots.core.position import advance
from cardnight.bigtwo.bots.core.search import NOW, SCRATCH, Trial
from cardnight.bigtwo.bots.instinct import CRITIC, POLICY, ranked
from cardnight.bigtwo.bots.reading import Reading
from cardnight.bigtwo.view import View

Results: TypeAlias = NDArray[np.float64]  # two rows, points and wins; a column a move

_WORK_A_SECOND = 400_000  # well below the true rate, so that a slow machine keeps time too
_SCORED_AT_ONCE = 16
_SWAPS = 2
_SWAPS_TO_SETTLE = 24
_DEPTH = 8


def _copy(blank: Any) -> Any:
    return blank.copy()


class Study:
    def __init__(self, view: View, dice: int, deadline: float = math.inf) -> None:
        self.reading = reading = Reading(view)
        self.work = 0  # done so far, as `network.afford` counts it
        self._deadline = deadline
        self._laws, self.guess = record(reading.laws), record(reading.guess)
        self._positions = records(reading.start, SCRATCH + 1)
        self._positions[NOW] = record(reading.now)
        self._desk = _copy(kernels.DESK)
        self._desk.dice = dice

    @property
    def has_time(self) -> bool:
        return time.perf_counter() < self._deadline

    def merit(self, results: Results) -> NDArray[np.float64]:
        """What the networks were trained to seek, in points."""
        return results.T @ np.array([1, WIN_BONUS * stake(self.reading.laws)], np.float64)

    def moves(self) -> list[int]:
        """A thrifty list of the legal moves."""
        desk = self._desk
        listed = kernels.list_moves(self._laws, self._positions[NOW], True, desk.moves, 0)
        return list(desk.moves[:listed].tolist())

    def instincts(self) -> dict[int, float]:
        """The policy's score for each move, best first."""

        def score(start: int, stop: int) -> None:
            kernels.score_moves(self._laws, self._positions[NOW], POLICY, self._desk, start, stop)

        return ranked(self._desk, len(self.moves()), score, _SCORED_AT_ONCE, self._deadline)

    def play_out(self, moves: Sequence[int], deals: int) -> Results:
        """Mean results over blind deals, with everyone playing by rule of thumb."""
        trial = self._trial(moves, deals)
        kernels.play_out_moves(self._laws, self._positions, self.guess, self._desk, trial)
        return self._means(trial)

    def guess_afresh(self) -> None:
        """Start the chain of guesses anew, and run it until its deals fit the play so far."""
        kernels.deal_blindly(self._laws, self.guess, self._desk)
        self.try_out([], deals=1, swaps=_SWAPS_TO_SETTLE)

    def try_out(self, moves: Sequence[int], deals: int, swaps: int = _SWAPS) -> Results | None:
        """Mean results over likely deals, with everyone playing by the policy, if time allows."""
        trial = self._trial(moves, deals)
        trial.swaps, trial.depth = swaps, _DEPTH
        allowed = self._allow(1 << 40)
        kernels.try_moves(
            self._laws, self._positions, self.guess, POLICY, CRITIC, self._desk, trial
        )
        self.work += allowed - int(self._desk.allowance)
        return self._means(trial) if self._desk.allowance >= 0 else None

    def can_force(self, move: int, target: int, most_work: int) -> bool | None:
        """Whether `move` makes sure of `target` points, if that is found by `most_work` in all.

        Only for a seat that `sees_all`.
        """
        now = self.reading.now
        after = replace(now, hands=list(now.hands))
        advance(self.reading.laws, after, move)
        allowed = self._allow(most_work)
        answer = kernels.can_force(
            self._laws, record(after), now.turn, target, *self._solver_room, self._desk
        )
        self.work += allowed - int(self._desk.allowance)
        return None if answer == UNKNOWN else answer == YES

    @cached_property
    def _solver_room(self) -> tuple[Any, Any, Any]:
        moves, memory = np.empty(MOVE_ROOM, np.int64), np.zeros(1 << MEMORY_BITS, np.int64)
        return _copy(kernels.LINE), moves, memory

    def _allow(self, most_work: float) -> int:
        in_time = (self._deadline - time.perf_counter()) * _WORK_A_SECOND
        self._desk.allowance = allowed = int(min(most_work - self.work, in_time))
        return allowed

    def _trial(self, moves: Sequence[int], deals: int) -> Trial:
        trial: Trial = _copy(kernels.TRIAL)
        trial.candidates, trial.deals = len(moves), deals
        trial.moves[: len(moves)] = moves
        return trial

    def _means(self, trial: Trial) -> Results:
        sums = np.array([trial.points, trial.wins], np.float64)
        return sums[:, : trial.candidates] / trial.deals
