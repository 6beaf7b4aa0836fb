"""The two players that read their opponents' hands and learn their habits."""

import gc
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from math import inf

from cardnight.draw.bots.appraising import for_the_prizes
from cardnight.draw.bots.base import BaseBot
from cardnight.draw.bots.buckets import GOOD_DRAWS, bucket_of, opening_bucket
from cardnight.draw.bots.characters import Character
from cardnight.draw.bots.discards import book_draw, drawing_as_planned
from cardnight.draw.bots.memory import Memory
from cardnight.draw.bots.normal import Normal
from cardnight.draw.bots.public_state import Policy, PublicState, replay
from cardnight.draw.bots.quick_value import QuickValue
from cardnight.draw.bots.ranges import BY_THE_BLUEPRINT
from cardnight.draw.bots.situations import POT_WAGER
from cardnight.draw.bots.strategy import strategy
from cardnight.draw.bots.traits import prepare
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, value_of
from cardnight.draw.moves import CALL, FOLD, Move
from cardnight.draw.view import View

# A quick value is rough, so leaving the plan must promise this share of the pot, and this
# share of whatever more than the pot it risks.
_MARGIN_OF_POT, _MARGIN_OF_RISK = 0.02, 0.08
_HEDGE = 0.25  # how much it counts that a move would lose against good players
_AHEAD = (0, 0.55, 0.67, 0.75)  # the chance of winning that a wager needs, by those before it
_CAUTION = 0.1  # the share of its chips that `Hard` expects to lose in betting that it cannot see
_LIKING_IN_POTS = 0.06  # what a character will pay for a move that it likes
# How many times likelier it makes such a move among equally good ones: any, and a large wager.
_LIKING_IN_ODDS = (4.0, 8.0)
_BOLD_STEPS = 2  # a bold one bets and raises as if its pair were so many buckets better
_SHORT_CAP = 0.25
_LEAST_CAP_TO_SOLVE = 0.15
_TIME_USED = 0.45  # of the cap; the rest is for the step that is under way


class _LearningBot(BaseBot):
    def __init__(self, seed: int | None, character: Character, seconds: float | None) -> None:
        super().__init__(seed, character)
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

    def _values(self, quick: QuickValue, moves: Iterable[Move]) -> dict[Move, float]:
        """For as many moves as time allows."""
        values = {}
        with suppress(TimeoutError):
            for move in takewhile(lambda _: not self._is_late(), moves):
                values[move] = quick.value(move)
        return values

    def _liking(self, view: View, move: Move) -> float:
        return _LIKING_IN_POTS * view.pot * self._character.liking(move)


class Hard(_LearningBot, Normal):
    """Bets on its opponents' habits. It draws, and meets a bet after the draw, as `Normal` does."""

    def _bet(self, view: View) -> Move:
        (steps, public), habits = replay(view), self._memory.habits(view)
        early = view.phase is Phase.FIRST_BETTING
        if (early or not view.to_call) and habits.explain(steps, public.seat):
            quick = QuickValue(view, habits, self._is_late)
            moves = _worth_weighing(public, quick, public.menu[: POT_WAGER + 1])
            values = self._values(quick, moves)
            if len(values) == len(moves):
                caution = _CAUTION * (early and not public.history.fixed_limit)
                return max(
                    values,
                    key=lambda m: values[m] + self._liking(view, m) - caution * view.cost_of(m),
                )
        return super()._bet(view)


class Expert(_LearningBot):
    """Plays its strategy for strangers, and leaves it to profit from habits that it has seen."""

    def _draw(self, view: View) -> Move:
        if self._memory.habits(view).any_calls_down(replay(view)[1]):
            return book_draw(view)  # disguise is wasted on them
        return drawing_as_planned(view, len(self._planned(view).cards))

    def _bet(self, view: View) -> Move:
        return for_the_prizes(view, self._for_chips(view), self._memory.habits(view), self._is_late)

    def _for_chips(self, view: View) -> Move:
        (steps, public), habits = replay(view), self._memory.habits(view)
        planned = self._planned(view)
        seat = public.seat
        if not (habits.seen_in(public.opponents(seat)) and habits.explain(steps, seat)):
            return planned
        quick = QuickValue(view, habits, self._is_late)
        others = _worth_weighing(public, quick, [*public.menu, *habits.overbets(public)])
        if public.wagers_made > 1 and planned.is_wager and not any(m.is_wager for m in others):
            # The blueprint's re-raise was meant for a wider range than this opponent's.
            values = self._values(quick, others)
            return max(values, key=values.__getitem__, default=planned)
        values = self._values(quick, dict.fromkeys([planned, *others]))
        gains = {
            move: value - values[planned] - self._margin(view, planned, move)
            for move, value in values.items()
        }
        tempting = [move for move, gain in gains.items() if gain > 0]
        if not tempting:
            return planned
        checks = self._values(
            QuickValue(view, BY_THE_BLUEPRINT, self._is_late), [planned, *tempting]
        )
        for move, value in checks.items():
            # Nothing beats the plan against the blueprint, so a lead there is the quick value's
            # own error. A loss there is what the move costs if the habit has changed.
            lead = value - checks[planned]
            gains[move] -= max(lead, -_HEDGE * lead)
        return max(checks, key=gains.__getitem__, default=planned)

    def _planned(self, view: View) -> Move:
        steps, public = replay(view)
        policy = strategy(steps, public, solve=self._seconds >= _LEAST_CAP_TO_SOLVE)
        bucket = bucket_of(view.hand, public.has_drawn(public.seat))
        if _bets_a_plain_pair(view):
            chances = self._in_character(public, policy, bucket)
        else:
            chances = _chances(policy, bucket)
        large = public.menu[POT_WAGER].amount
        # Boldness stops short of a re-raise, which costs too much to make on a whim.
        looseness, boldness = self._character
        character = Character(looseness, min(boldness, public.wagers_made < 2))
        weights = [
            chance * _LIKING_IN_ODDS[move.amount >= large > 0] ** character.liking(move)
            for move, chance in chances.items()
        ]
        return self._rng.choices(list(chances), weights)[0]

    def _in_character(self, public: PublicState, policy: Policy, pair: int) -> dict[Move, float]:
        """A character plays a pair as if it were a little better or worse."""
        (looseness, boldness), chances = self._character, _chances(policy, pair)
        if boldness > 0 and public.wagers_made <= 1:
            return max(chances, _chances(policy, pair + _BOLD_STEPS), key=_wagering)
        if FOLD in policy:
            passive = chances[FOLD] + chances[CALL]
            chances[FOLD] = min(passive, policy[FOLD][pair + looseness])
            chances[CALL] = passive - chances[FOLD]
        return chances

    def _margin(self, view: View, planned: Move, move: Move) -> float:
        risk = max(0, view.cost_of(move) - max(view.pot, view.cost_of(planned)))
        margin = _MARGIN_OF_POT * view.pot * (move != planned) + _MARGIN_OF_RISK * risk
        return margin + max(0, self._liking(view, planned) - self._liking(view, move))


def _worth_weighing(public: PublicState, quick: QuickValue, moves: Iterable[Move]) -> list[Move]:
    """Without a limit, a raise on the strength of habits needs a hand that is ahead.

    Whether a bettor will fold is the least certain thing known of them, and each raise that
    misjudges it costs several times the last.
    """
    needed = _AHEAD[min(public.wagers_made, len(_AHEAD) - 1)] * (not public.history.fixed_limit)
    may_wager = not (needed and public.wagers) or quick.chance() > needed
    return [move for move in dict.fromkeys(moves) if may_wager or not move.is_wager]


def _chances(policy: Policy, bucket: int) -> dict[Move, float]:
    return {move: float(each[bucket]) for move, each in policy.items()}


def _wagering(chances: dict[Move, float]) -> float:
    return sum(chance for move, chance in chances.items() if move.is_wager)


def _bets_a_plain_pair(view: View) -> bool:
    if view.phase is Phase.DRAW:
        return False
    drawing_to_more = view.phase is Phase.FIRST_BETTING and GOOD_DRAWS[opening_bucket(view.hand)]
    return value_of(view.hand).category is Category.ONE_PAIR and not drawing_to_more
