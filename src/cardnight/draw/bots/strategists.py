"""The two players that read their opponents' hands and learn their habits."""

import gc
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from math import inf

from cardnight.draw.bots.buckets import bucket_of
from cardnight.draw.bots.discards import book_count, book_draw, drawing
from cardnight.draw.bots.glance import Glance
from cardnight.draw.bots.memory import Memory
from cardnight.draw.bots.normal import Normal
from cardnight.draw.bots.player import Player
from cardnight.draw.bots.scenes import Scene, replay
from cardnight.draw.bots.spots import POT_WAGER
from cardnight.draw.bots.traits import prepare
from cardnight.draw.events import Phase
from cardnight.draw.moves import CALL, Move
from cardnight.draw.view import View

# A glance is rough, so leaving the blueprint must promise this share of the pot, and this
# share of whatever more than the pot it risks.
_MARGIN_OF_POT, _MARGIN_OF_RISK = 0.01, 0.08
_SHORT_CAP = 0.25
_TIME_USED = 0.45  # of the cap; the rest is for the step that is under way


class _Strategist(Player):
    def __init__(self, seed: int | None, seconds: float | None) -> None:
        super().__init__(seed)
        self._seconds = inf if seconds is None else seconds
        self._deadline = inf
        self._memory = Memory()
        prepare()

    def choose(self, view: View) -> Move:
        self._deadline = time.perf_counter() + _TIME_USED * self._seconds
        # A full garbage collection takes tens of milliseconds, so under a short cap it must wait.
        postponed = self._seconds < _SHORT_CAP and gc.isenabled()
        if postponed:
            gc.disable()
        try:
            move = super().choose(view)
            self._memory.decided(view, move)
            self._memory.study(until=self._is_late)
            return move
        finally:
            if postponed:
                gc.enable()

    def observe(self, view: View) -> None:
        if view.phase is Phase.OVER:
            self._memory.finished(view)
            self._memory.study()

    def _is_late(self) -> bool:
        return time.perf_counter() > self._deadline

    def _values(self, view: View, moves: Iterable[Move]) -> dict[Move, float]:
        """What each move is worth at a glance, for as many as time and knowledge allow."""
        (steps, scene), habits = replay(view), self._memory.habits(view)
        if not habits.explain(steps, scene.seat):
            return {}
        glance, values = Glance(view, habits, self._is_late), {}
        with suppress(TimeoutError):
            for move in takewhile(lambda _: not self._is_late(), moves):
                values[move] = glance.value(move)
        return values

    def _by_blueprint(self, view: View, scene: Scene) -> Move:
        bucket = bucket_of(view.hand, scene.has_drawn(scene.seat))
        weights = [chances[bucket] for chances in scene.policy.values()]
        return self._rng.choices(list(scene.policy), weights)[0]


class Hard(_Strategist, Normal):
    """Bets on its opponents' habits. It draws, and meets a bet after the draw, as `Normal` does."""

    def _bet(self, view: View) -> Move:
        if view.phase is Phase.FIRST_BETTING or not view.to_call:
            moves = dict.fromkeys(replay(view)[1].menu[: POT_WAGER + 1])
            values = self._values(view, moves)
            if len(values) == len(moves):
                return max(values, key=values.__getitem__)
        return super()._bet(view)


class Expert(_Strategist):
    """Plays the blueprint, and leaves it to profit from habits that it has seen."""

    def _draw(self, view: View) -> Move:
        scene, players = replay(view)[1], self._memory.habits(view).players
        if any(players[seat].calls_down for seat in scene.opponents(scene.seat)):
            return book_draw(view)  # disguise is wasted on them
        count = len(self._by_blueprint(view, scene).cards)
        # Where three is the limit, an ace may still allow four.
        return drawing(
            view, max(count, book_count(view.hand)) if count == view.rules.max_draw else count
        )

    def _bet(self, view: View) -> Move:
        scene, habits = replay(view)[1], self._memory.habits(view)
        planned = self._by_blueprint(view, scene)
        if not habits.seen_in(scene.opponents(scene.seat)):
            return planned
        values = self._values(view, dict.fromkeys([planned, *scene.policy]))
        return max(
            values, key=lambda move: values[move] - _margin(view, planned, move), default=planned
        )


def _margin(view: View, planned: Move, move: Move) -> float:
    risk = max(0, _cost(view, move) - max(view.pot, _cost(view, planned)))
    return _MARGIN_OF_POT * view.pot * (move != planned) + _MARGIN_OF_RISK * risk


def _cost(view: View, move: Move) -> int:
    if move.is_wager:
        return move.amount - view.bets[view.turn or 0]
    return view.to_call if move == CALL else 0
