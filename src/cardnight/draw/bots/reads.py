"""What a seat can work out about the others' hands, taking them to play as the expert does."""

from collections.abc import Iterable
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.buckets import FINAL_CATEGORIES, bucket_of
from cardnight.draw.bots.public_state import Policy, PublicState, Step, replay
from cardnight.draw.bots.ranges import BY_THE_BLUEPRINT, NEVER, Ranges, beaten, narrowed, only
from cardnight.draw.bots.situations import DRAW
from cardnight.draw.bots.strategy import strategy
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.view import View
from cardnight.game import replaced

# People make moves that the expert never would, and then the blueprint's rougher reading decides.
_BY_THE_BLUEPRINT_INSTEAD = 0.1


@lru_cache(maxsize=512)
def expert_policy(steps: tuple[Step, ...], public: PublicState) -> Policy:
    return strategy(steps, public)


def ranges_after(steps: tuple[Step, ...], seats: int, readable: Iterable[int]) -> Ranges:
    """The ranges of the `readable` seats. The others' are left as dealt."""
    ranges = (blueprint().dealt,) * seats
    for number, (public, move) in enumerate(steps):
        if public.seat in readable:
            likelihood = expert_policy(steps[:number], public).get(move, NEVER) + (
                _BY_THE_BLUEPRINT_INSTEAD * BY_THE_BLUEPRINT.likelihood(public, move)
            )
            ranges = replaced(ranges, public.seat, narrowed(ranges[public.seat], likelihood, move))
    return ranges


class Answer(NamedTuple):
    """How a check, call or wager fares, if each opponent who has yet to answer folds or calls."""

    all_fold: float
    best_if_called: float  # the chance of the best hand among those who stay, if anybody does

    @property
    def wins(self) -> float:
        return self.all_fold + (1 - self.all_fold) * self.best_if_called

    @property
    def is_bluff(self) -> bool:
        """Of a wager: it would rather not be called."""
        return self.best_if_called < 0.5


class Reads:
    """For the seat on turn. Any seat that has yet to draw is taken to draw by the book."""

    def __init__(self, view: View) -> None:
        steps, self.public = replay(view)
        self.steps, self.seat = tuple(steps), self.public.seat
        self.opponents = self.public.opponents(self.seat)
        self.ranges = ranges_after(self.steps, len(view.stacks), self.opponents)
        drawn = self.public.has_drawn(self.seat)
        self.bucket = bucket_of(view.hand, drawn)
        self._final = only(self.bucket) if drawn else blueprint().book_draw[self.bucket]

    def beats(self, seat: int) -> Chances:
        """How often each final bucket beats that opponent."""
        return beaten(self.ranges[seat], self.public.has_drawn(seat))

    def best_hand(self, final: Chances | None = None) -> float:
        """The chance of beating all who are still in, by default with the seat's own hand."""
        beats_all = np.prod([self.beats(seat) for seat in self.opponents], axis=0)
        return float((self._final if final is None else final) @ beats_all)

    def categories(self, seat: int) -> Chances:
        """The chance that an opponent shows down each `Category`."""
        held = self.ranges[seat]
        final = held if self.public.has_drawn(seat) else held @ blueprint().book_draw
        return np.bincount(FINAL_CATEGORIES, final).astype(float)

    def answer_to(self, move: Move) -> Answer:
        steps, public = (*self.steps, Step(self.public, move)), self.public.after(move)
        folding = dict.fromkeys(self.opponents, NEVER)
        while public.stage == self.public.stage != DRAW and public.may_fold:
            folding[public.seat] = self.ranges[public.seat] * expert_policy(steps, public)[FOLD]
            steps, public = (*steps, Step(public, FOLD)), public.after(FOLD)
        all_fold = prod(float(folds.sum()) for folds in folding.values())
        folds_or_loses = [
            folds.sum() + beaten(self.ranges[seat] - folds, self.public.has_drawn(seat))
            for seat, folds in folding.items()
        ]
        wins = float(self._final @ np.prod(folds_or_loses, axis=0))
        return Answer(all_fold, min(1, max(0, wins - all_fold) / max(1e-9, 1 - all_fold)))


reads_of = lru_cache(maxsize=16)(Reads)
