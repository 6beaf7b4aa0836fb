"""What a seat can work out about the others' hands, taking them to play as the expert does."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import prod
from typing import NamedTuple

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.buckets import bucket_of, weakest_hands
from cardnight.draw.bots.public_state import Decision, Policy, PublicState, replay
from cardnight.draw.bots.ranges import (
    ALWAYS,
    BY_THE_BLUEPRINT,
    NEVER,
    Ranges,
    beaten,
    narrowed,
    only,
)
from cardnight.draw.bots.situations import DRAW, SECOND_BETTING
from cardnight.draw.bots.strategy import strategy
from cardnight.draw.hands import Category, Value
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.view import View
from cardnight.game import replaced

# People make moves that the expert never would, so rougher readings count for this much as well.
_ROUGHER = 0.1
# A plain player bets the best quarter of its hands, raises the best tenth, and seldom bluffs.
_PLAIN_BETS, _PLAIN_RAISES, _PLAIN_BLUFFS = 0.25, 0.1, 0.1


@lru_cache(maxsize=512)
def expert_policy(steps: tuple[Decision, ...], public: PublicState) -> Policy:
    return strategy(steps, public)


def ranges_after(steps: tuple[Decision, ...], seats: int, readable: Iterable[int]) -> Ranges:
    """The ranges of the `readable` seats. The others' are left as dealt."""
    ranges = (blueprint().dealt,) * seats
    for number, (public, move) in enumerate(steps):
        if public.seat in readable:
            held = ranges[public.seat]
            likelihood = _likelihood(steps[:number], public, move, held)
            ranges = replaced(ranges, public.seat, narrowed(held, likelihood, move))
    return ranges


def _likelihood(
    steps: tuple[Decision, ...], public: PublicState, move: Move, held: Chances
) -> Chances:
    policy, rougher = expert_policy(steps, public), BY_THE_BLUEPRINT.likelihood(public, move)
    if move.is_wager and public.stage == SECOND_BETTING:
        share = _PLAIN_RAISES if public.may_fold else _PLAIN_BETS
        share *= min(1, public.betting.pot_sized(public.seat) / move.amount)
        rougher = rougher + (1 - beaten(held, drawn=True) < share) + _PLAIN_BLUFFS * share
    like_it = public.nearest_wager(move) if move.is_wager and move not in policy else move
    return policy.get(like_it, NEVER) + _ROUGHER * rougher


class Answer(NamedTuple):
    """How the others meet a check, call or wager."""

    all_fold: float
    raised: float  # the chance that one of them bets or raises next
    best_if_called: float  # the chance of the best hand among those who stay, if anybody does
    fair_share: float  # what that chance would be for a hand as good as theirs
    waiting: int  # how many have yet to act

    @property
    def wins(self) -> float:
        return self.all_fold + (1 - self.all_fold) * self.best_if_called

    @property
    def is_for_value(self) -> bool:
        """Of a wager: it gains by being called."""
        return self.best_if_called >= self.fair_share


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

    def beats(self, seats: Iterable[int]) -> Chances:
        """How often each final bucket beats all of those opponents."""
        return prod((beaten(self.ranges[n], self.public.has_drawn(n)) for n in seats), start=ALWAYS)

    def chance_against(self, seats: Iterable[int]) -> float:
        """That the seat's own hand beats all of theirs at a showdown."""
        return float(self._final @ self.beats(seats))

    def chance_of(self, seat: int, is_such: Callable[[Value], bool]) -> float:
        """That an opponent now holds such a hand."""
        hands = weakest_hands(self.public.has_drawn(seat))
        return float(self.ranges[seat] @ list(map(is_such, hands)))

    def chance_of_at_least(self, seat: int, category: Category) -> float:
        return self.chance_of(seat, lambda hand: hand.category >= category)

    def answer_to(self, move: Move) -> Answer:
        """Each opponent answers as if those before had folded or checked."""
        steps, public = (*self.steps, Decision(self.public, move)), self.public.after(move)
        staying, unraised = {seat: self.ranges[seat] for seat in self.opponents}, []
        while public.stage == self.public.stage != DRAW:
            policy, held = expert_policy(steps, public), self.ranges[public.seat]
            staying[public.seat] = held * (1 - policy.get(FOLD, NEVER))
            unraised.append(1 - sum(held @ each for m, each in policy.items() if m.is_wager))
            meek = FOLD if public.may_fold else public.stay
            steps, public = (*steps, Decision(public, meek)), public.after(meek)

        folds = {seat: max(0, 1 - float(held.sum())) for seat, held in staying.items()}
        outlasts = [folds[n] + beaten(staying[n], self.public.has_drawn(n)) for n in staying]
        all_fold, wins = prod(folds.values()), float(self._final @ prod(outlasts, start=ALWAYS))
        called = max(1e-9, 1 - all_fold)
        callers = max(1, (len(folds) - sum(folds.values())) / called)
        best_if_called = min(1, max(0, wins - all_fold) / called)
        raised = 1 - float(prod(unraised))
        return Answer(all_fold, raised, best_if_called, 1 / (1 + callers), len(unraised))


reads_of = lru_cache(maxsize=16)(Reads)
