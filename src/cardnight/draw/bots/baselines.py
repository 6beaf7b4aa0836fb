"""Fixed ways of playing to measure other players against."""

from cardnight.draw.bots.base import BaseBot, check_or_call, check_or_fold, wager_or_call
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, Value, value_of
from cardnight.draw.moves import Move
from cardnight.draw.opening import JACKS
from cardnight.draw.view import View


class Random(BaseBot):
    def _bet(self, view: View) -> Move:
        return self._rng.choice(view.moves)

    _draw = _bet


class AlwaysCall(BaseBot):
    def _bet(self, view: View) -> Move:
        return check_or_call(view)


class AlwaysAllIn(BaseBot):
    """Wagers the most that the rules allow."""

    def _bet(self, view: View) -> Move:
        return view.wagers[-1] if view.wagers else check_or_call(view)


_TWO_PAIR = Value(Category.TWO_PAIR, ())
_THREE_OF_A_KIND = Value(Category.THREE_OF_A_KIND, ())
_STRAIGHT = Value(Category.STRAIGHT, ())


class TightNeverBluffs(BaseBot):
    """Plays jacks or better before the draw, and two pair or better after it."""

    def _bet(self, view: View) -> Move:
        early = view.phase is Phase.FIRST_BETTING
        playable, strong = (JACKS, _THREE_OF_A_KIND) if early else (_TWO_PAIR, _STRAIGHT)
        value = value_of(view.hand)
        if value < playable:
            return check_or_fold(view)
        if value >= strong or not view.betting.level:
            return wager_or_call(view, 0.75)
        return check_or_call(view)
