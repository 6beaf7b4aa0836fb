"""The two players that read their opponents' hands and learn their habits."""

import gc
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from math import inf

from cardnight.draw.bots.base import BaseBot
from cardnight.draw.bots.buckets import bucket_of
from cardnight.draw.bots.discards import book_count, book_draw, drawing
from cardnight.draw.bots.memory import Memory
from cardnight.draw.bots.normal import Normal
from cardnight.draw.bots.public_state import PublicState, replay
from cardnight.draw.bots.quick_value import QuickValue
from cardnight.draw.bots.situations import POT_WAGER
from cardnight.draw.bots.traits import prepare
from cardnight.draw.events import Phase
from cardnight.draw.moves import CALL, Move
from cardnight.draw.view import View

# A quick value is rough, so leaving the blueprint must promise this share of the pot, and this
# share of whatever more than the pot it risks.
_MARGIN_OF_POT, _MARGIN_OF_RISK = 0.01, 0.08
_SHORT_CAP = 0.25
_TIME_USED = 0.45  # of the cap; the rest is for the step that is under way


class _LearningBot(BaseBot):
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
        """What each move is worth roughly, for as many as time and knowledge allow."""
        (steps, public), habits = replay(view), self._memory.habits(view)
        if not habits.explain(steps, public.seat):
            return {}
        quick, values = QuickValue(view, habits, self._is_late), {}
        with suppress(TimeoutError):
            for move in takewhile(lambda _: not self._is_late(), moves):
                values[move] = quick.value(move)
        return values

    def _by_blueprint(self, view: View, public: PublicState) -> Move:
        bucket = bucket_of(view.hand, public.has_drawn(public.seat))
        weights = [chances[bucket] for chances in public.policy.values()]
        return self._rng.choices(list(public.policy), weights)[0]


class Hard(_LearningBot, Normal):
    """Bets on its opponents' habits. It draws, and meets a bet after the draw, as `Normal` does."""

    def _bet(self, view: View) -> Move:
        if view.phase is Phase.FIRST_BETTING or not view.to_call:
            moves = dict.fromkeys(replay(view)[1].menu[: POT_WAGER + 1])
            values = self._values(view, moves)
            if len(values) == len(moves):
                return max(values, key=values.__getitem__)
        return super()._bet(view)


class Expert(_LearningBot):
    """Plays the blueprint, and leaves it to profit from habits that it has seen."""

    def _draw(self, view: View) -> Move:
        public, players = replay(view)[1], self._memory.habits(view).players
        if any(players[seat].calls_down for seat in public.opponents(public.seat)):
            return book_draw(view)  # disguise is wasted on them
        count = len(self._by_blueprint(view, public).cards)
        # Where three is the limit, an ace may still allow four.
        return drawing(
            view, max(count, book_count(view.hand)) if count == view.rules.max_draw else count
        )

    def _bet(self, view: View) -> Move:
        public, habits = replay(view)[1], self._memory.habits(view)
        planned = self._by_blueprint(view, public)
        if not habits.seen_in(public.opponents(public.seat)):
            return planned
        values = self._values(view, dict.fromkeys([planned, *public.policy]))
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
