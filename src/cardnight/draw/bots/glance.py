"""A quick value for a move in betting: the round is played out, and the hands are then shown."""

from collections.abc import Callable
from math import prod
from typing import NamedTuple

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.buckets import bucket_of
from cardnight.draw.bots.ranges import ALWAYS, NEVER, Model, beaten, only
from cardnight.draw.bots.scenes import Scene, replay
from cardnight.draw.bots.spots import DRAW
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.view import View
from cardnight.game import replaced

_UNLIKELY = 0.01  # a raise that is rarer than this is taken for a call


class _Opponent(NamedTuple):
    """Following every subset of callers would be slow, so each folds and stays in part."""

    staying: Chances
    folded: float = 0
    forfeit: float = 0  # the chips left behind by folding, times the chance of it

    @property
    def chance(self) -> float:
        return self.folded + float(self.staying.sum())

    def answering(self, scene: Scene, continuing: Chances) -> "_Opponent":
        folding = float(self.staying @ (ALWAYS - continuing))
        forfeit = self.forfeit + folding * scene.betting.put_in[scene.seat]
        return _Opponent(self.staying * continuing, self.folded + folding, forfeit)


class Glance:
    """For the seat to act. Once `is_late` says so, `value` raises `TimeoutError`."""

    def __init__(self, view: View, model: Model, is_late: Callable[[], bool] = lambda: False):
        steps, scene = replay(view)
        self._scene, self._model, self._is_late = scene, model, is_late
        self._seat, self._rivals = scene.seat, scene.opponents(scene.seat)
        self._table = tuple(map(_Opponent, model.read(steps, len(view.stacks), scene.seat)))
        drawn = scene.has_drawn(scene.seat)
        bucket = bucket_of(view.hand, drawn)
        self._outlook = only(bucket) if drawn else blueprint().book_draw[bucket]

    def value(self, move: Move) -> float:
        """Net chips for the whole hand. The first raise is met by the better of fold and call."""
        if move == FOLD:
            return -self._scene.betting.put_in[self._seat]
        scene, table, value = self._scene.after(move), self._table, 0.0
        while scene.stage == self._scene.stage:
            if self._is_late():
                raise TimeoutError
            opponent = table[scene.seat]
            continuing, wagering = self._model.answers(scene)
            opponent = opponent.answering(scene, continuing)
            if opponent.staying @ wagering > _UNLIKELY:
                raiser = _Opponent(opponent.staying * wagering)
                value += self._if_raised(scene, replaced(table, scene.seat, raiser))
                opponent = opponent._replace(staying=opponent.staying - raiser.staying)
            table = replaced(table, scene.seat, opponent)
            scene = scene.after(scene.stay)
        return value + self._showdown(scene, table)[0]

    def chance(self) -> float:
        """Of winning, if this seat stays in and nobody puts in more than the present bet."""
        return self._showdown(*self._called_down(self._scene, self._table))[1]

    def _if_raised(self, scene: Scene, table: tuple[_Opponent, ...]) -> float:
        folding = -scene.betting.put_in[self._seat] * self._likelihood(table)
        raised = scene.after(self._model.usual_wager(scene))
        return max(folding, self._showdown(*self._called_down(raised, table))[0])

    def _called_down(
        self, scene: Scene, table: tuple[_Opponent, ...]
    ) -> tuple[Scene, tuple[_Opponent, ...]]:
        while scene.stage == self._scene.stage != DRAW:
            if scene.seat != self._seat:
                answered = table[scene.seat].answering(scene, self._model.answers(scene).continuing)
                table = replaced(table, scene.seat, answered)
            scene = scene.after(scene.stay)
        return scene, table

    def _likelihood(self, table: tuple[_Opponent, ...]) -> float:
        return prod(table[seat].chance for seat in self._rivals)

    def _showdown(self, scene: Scene, table: tuple[_Opponent, ...]) -> tuple[float, float]:
        """Net chips and the chance of winning, each times the likelihood of `table`."""
        put_in = scene.betting.put_in
        stake = put_in[self._seat]
        wins, winnings = ALWAYS, NEVER  # by final bucket, over the opponents so far
        for seat in self._rivals:
            opponent = table[seat]
            beats = beaten(opponent.staying, scene.has_drawn(seat))
            takes = opponent.forfeit + beats * min(put_in[seat], stake)
            winnings = winnings * (opponent.folded + beats) + wins * takes
            wins = wins * (opponent.folded + beats)
        chance = float(self._outlook @ wins)
        certain = sum(min(chips, stake) for n, chips in enumerate(put_in) if n not in self._rivals)
        value = float(self._outlook @ winnings) + chance * certain
        return value - stake * self._likelihood(table), chance
