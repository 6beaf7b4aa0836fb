"""A beginner: loves any pair, chases every draw, keeps a kicker and never counts the pot."""

from cardnight.cards import Rank
from cardnight.draw.bots.base import (
    BaseBot,
    check_or_call,
    check_or_fold,
    is_behind_opener,
    wager_or_call,
)
from cardnight.draw.bots.discards import Prospect, best_prospect, book_draw, drawing
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, value_of
from cardnight.draw.moves import Move
from cardnight.draw.view import View

_FRIGHTENING_POTS = 3  # a bet of this many pots makes even a beginner think
_CURIOSITY = 0.35  # how often it pays to see with nothing; twice that if loose, never if tight
_BOLDNESS = 3  # a bold character bets a pair that is so many ranks lower


class Easy(BaseBot):
    def _draw(self, view: View) -> Move:
        category, ranks = value_of(view.hand)
        if category is Category.HIGH_CARD:
            return drawing(view, 1 if best_prospect(view.hand)[0] else 2)
        if category is Category.ONE_PAIR and ranks[1] >= Rank.QUEEN:
            return drawing(view, 2)
        return book_draw(view)

    def _bet(self, view: View) -> Move:
        category, ranks = value_of(view.hand)
        if not view.to_call:
            least = Rank.KING - _BOLDNESS * self._character.boldness
            if view.awaits_opener and view.history:  # it takes every check for weakness
                least = Rank.JACK
            pleased = category > Category.ONE_PAIR or (category and ranks[0] >= least)
            return wager_or_call(view, 0) if pleased else check_or_call(view)
        if category >= Category.THREE_OF_A_KIND and view.betting.wagers < 2:
            return wager_or_call(view, 0)
        return check_or_call(view) if self._wants_to_see(view) else check_or_fold(view)

    def _wants_to_see(self, view: View) -> bool:
        category, ranks = value_of(view.hand)
        if view.phase is Phase.SECOND_BETTING and is_behind_opener(view):
            return False
        if view.to_call > _FRIGHTENING_POTS * (view.pot - view.to_call):
            return category > Category.ONE_PAIR or (bool(category) and ranks[0] >= Rank.TEN)
        hopeful = ranks[0] is Rank.ACE or best_prospect(view.hand)[0] is not Prospect.NONE
        if category or (hopeful and view.phase is Phase.FIRST_BETTING):
            return True
        return self._rng.random() < _CURIOSITY * (1 + self._character.looseness)
