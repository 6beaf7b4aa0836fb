"""The two players that follow the blueprint."""

import time
from collections.abc import Sequence
from math import inf

import numpy as np

from cardnight.draw.bots.blueprint import blueprint
from cardnight.draw.bots.buckets import BUCKETS, bucket_of
from cardnight.draw.bots.discards import book_count, book_draw, drawing
from cardnight.draw.bots.glance import Glance
from cardnight.draw.bots.memory import Memory
from cardnight.draw.bots.player import Player
from cardnight.draw.bots.ranges import BY_THE_BLUEPRINT, Model
from cardnight.draw.bots.scenes import Scene, Step, replay
from cardnight.draw.events import Phase
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.game import check_has_moves

# A glance is rough, so leaving the blueprint must promise this share of the pot and of the risk.
_MARGIN_OF_POT, _MARGIN_OF_RISK = 0.03, 0.05
_TIME_USED = 0.5  # of the cap; the rest is for the step that is under way


class _Strategist(Player):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        blueprint()  # loaded now, so that no move has to wait for it

    def _by_blueprint(self, scene: Scene, view: View) -> Move:
        bucket = bucket_of(view.hand, scene.has_drawn(scene.seat))
        weights = [chances[bucket] for chances in scene.policy.values()]
        return self._rng.choices(list(scene.policy), weights)[0]


class Hard(_Strategist):
    def _bet(self, view: View) -> Move:
        return self._by_blueprint(replay(view)[1], view)


class Expert(_Strategist):
    """Plays the blueprint, and leaves it to profit from habits that it has seen."""

    def __init__(self, seed: int | None = None, seconds: float | None = None) -> None:
        super().__init__(seed)
        self._seconds = inf if seconds is None else seconds
        self._deadline = inf
        self._memory = Memory()

    def choose(self, view: View) -> Move:
        check_has_moves(view)
        self._deadline = time.perf_counter() + _TIME_USED * self._seconds
        self._memory.see(view)
        move = super().choose(view)
        self._memory.decided(view, move)
        return move

    def observe(self, view: View) -> None:
        if view.phase is Phase.OVER:
            self._memory.finish(view)

    def _draw(self, view: View) -> Move:
        scene = replay(view)[1]
        if self._memory.habits(view).call_down(scene.opponents(scene.seat)):
            return book_draw(view)
        count = len(self._by_blueprint(scene, view).cards)
        # The blueprint's four became three if that is the limit, but an ace may allow four.
        return drawing(
            view, max(count, book_count(view.hand)) if count == 3 == view.rules.max_draw else count
        )

    def _bet(self, view: View) -> Move:
        steps, scene = replay(view)
        planned = self._by_blueprint(scene, view)
        habits = self._memory.habits(view)
        if not habits.stray(scene.opponents(scene.seat)) or self._is_late():
            return planned
        gains = self._gains(_glance(view, steps, scene, habits), scene, planned, list(scene.policy))
        for move in gains:
            risk = max(move.amount, planned.amount, scene.betting.level) - view.bets[scene.seat]
            risk = min(risk, view.stacks[scene.seat]) if move.amount >= planned.amount else 0
            gains[move] -= _MARGIN_OF_POT * view.pot + _MARGIN_OF_RISK * risk
        promising = [move for move, gain in gains.items() if gain > 0]
        if not promising or self._is_late():
            return planned
        # Nothing is to be gained against the blueprint: what a glance sees there is its own error.
        glance = _glance(view, steps, scene, BY_THE_BLUEPRINT)
        errors = self._gains(glance, scene, planned, promising)
        true_gains = {planned: 0.0} | {m: gains[m] - max(0, error) for m, error in errors.items()}
        return max(true_gains, key=true_gains.__getitem__)

    def _gains(
        self, glance: Glance, scene: Scene, planned: Move, moves: list[Move]
    ) -> dict[Move, float]:
        """How much more than `planned` each move is worth, for as many as time allows."""
        if self._is_late():
            return {}
        value = glance.value(planned)
        others = (move for move in moves if move != planned and not self._is_late())
        return {move: glance.value(move) - value for move in others}

    def _is_late(self) -> bool:
        return time.perf_counter() > self._deadline


def _glance(view: View, steps: Sequence[Step], scene: Scene, model: Model) -> Glance:
    drawn = scene.has_drawn(scene.seat)
    bucket = bucket_of(view.hand, drawn)
    outlook = np.eye(BUCKETS)[bucket] if drawn else blueprint().book_draw[bucket]
    return Glance(scene, model.read(steps, len(view.stacks), scene.seat), outlook, model)
