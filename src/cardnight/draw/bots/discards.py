"""Which cards to throw: the draw that the books teach, and the best draw of any other size."""

from enum import IntEnum
from functools import lru_cache

from cardnight.cards import Card, Cards, Rank
from cardnight.draw.hands import STRAIGHTS, Category, value_of
from cardnight.draw.moves import Move, discard
from cardnight.draw.view import View


class Prospect(IntEnum):
    """What four cards may become with one more."""

    NONE = 0
    INSIDE_STRAIGHT = 1
    OPEN_STRAIGHT = 2
    FLUSH = 3
    STRAIGHT_OR_FLUSH = 4


_RUNS_SHORT_OF_ONE = [run - {rank} for run in STRAIGHTS for rank in run]
_STRAIGHT_PROSPECTS = {
    ranks: Prospect(_RUNS_SHORT_OF_ONE.count(ranks)) for ranks in _RUNS_SHORT_OF_ONE
}
MADE_HAND_COUNTS = {Category.ONE_PAIR: 3, Category.TWO_PAIR: 1, Category.THREE_OF_A_KIND: 2}


@lru_cache(maxsize=16)
def best_prospect(hand: Cards) -> tuple[Prospect, Card]:
    """The best draw to a straight or flush in a sorted hand, and the card to throw for it."""
    best = Prospect.NONE, hand[-1]
    for place in range(4, -1, -1):
        a, b, c, d = hand[:place] + hand[place + 1 :]
        ranks = frozenset((a.rank, b.rank, c.rank, d.rank))
        prospect = _STRAIGHT_PROSPECTS.get(ranks, Prospect.NONE)
        if a.suit is b.suit is c.suit is d.suit:
            prospect = Prospect.STRAIGHT_OR_FLUSH if prospect else Prospect.FLUSH
        if prospect > best[0]:
            best = prospect, hand[place]
    return best


def worst_cards(hand: Cards, count: int) -> Cards:
    """The `count` cards that a sorted hand misses least."""
    category = value_of(hand).category
    if count == 1 and category <= Category.ONE_PAIR:
        prospect, spare = best_prospect(hand)
        if category is Category.HIGH_CARD or prospect >= Prospect.OPEN_STRAIGHT:
            return (spare,)
    ranks = [card.rank for card in hand]
    return tuple(sorted(hand, key=lambda card: (ranks.count(card.rank), card.rank))[:count])


def book_count(hand: Cards) -> int:
    """How many cards to draw for the best hand, with no thought of disguise."""
    category, ranks = value_of(hand)
    if category is not Category.HIGH_CARD:
        return MADE_HAND_COUNTS.get(category, 0)
    if best_prospect(hand)[0] >= Prospect.OPEN_STRAIGHT:
        return 1
    return 3 if ranks[1] >= Rank.QUEEN else 4


def drawing(view: View, count: int) -> Move:
    """The best draw of `count` cards, or of as many as the rules allow."""
    move = discard(worst_cards(view.hand, count))
    if count <= view.rules.max_draw or move in view.moves:
        return move
    return drawing(view, count - 1)


def drawing_as_planned(view: View, count: int) -> Move:
    """A strategy stops at the limit. Where that is three, an ace may still allow four."""
    is_most = count == view.rules.max_draw
    return drawing(view, max(count, book_count(view.hand)) if is_most else count)


def book_draw(view: View) -> Move:
    return drawing(view, book_count(view.hand))
