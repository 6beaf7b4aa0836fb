"""The ranking of poker hands."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from cardnight.cards import Card, Cards, CardsLike, Rank, read_cards
from cardnight.refusal import Reason, Refused


class Category(IntEnum):
    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Value(NamedTuple):
    """What a hand is worth at the showdown: the greater wins, and equals split."""

    category: Category
    ranks: tuple[Rank, ...]  # each rank once, most telling first; a straight gives only its top


# How many of the ten pairs of cards in a hand match in rank tells its shape.
BY_MATCHES = {
    0: Category.HIGH_CARD,
    1: Category.ONE_PAIR,
    2: Category.TWO_PAIR,
    3: Category.THREE_OF_A_KIND,
    4: Category.FULL_HOUSE,
    6: Category.FOUR_OF_A_KIND,
}

# Each straight's ranks, and its top card. The ace plays low under the five.
STRAIGHTS = {
    frozenset(Rank(rank if rank > 1 else Rank.ACE) for rank in range(top - 4, top + 1)): Rank(top)
    for top in range(Rank.FIVE, Rank.ACE + 1)
}

_INDEX = attrgetter("index")


def sort_hand(cards: Iterable[Card]) -> Cards:
    """High to low."""
    return tuple(sorted(cards, key=_INDEX, reverse=True))


def read_hand(cards: CardsLike) -> Cards:
    hand = read_cards(cards)
    if len(hand) != 5:
        raise Refused(Reason.NOT_FIVE_CARDS, count=len(hand))
    return sort_hand(hand)


def evaluate(cards: CardsLike) -> Value:
    """The value of five cards."""
    return value_of(read_hand(cards))


def value_of(hand: Cards) -> Value:
    """The value of five cards that are known to be distinct. Sorted hands share a small cache."""
    a, b, c, d, e = hand
    suited = a.suit is b.suit is c.suit is d.suit is e.suit
    return _value((a.rank, b.rank, c.rank, d.rank, e.rank), suited)


def telling_cards(hand: Cards) -> Cards:
    """The cards that make the hand what it is, without its kickers."""
    category, ranks = value_of(hand)
    if category in (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH):
        return hand
    telling = ranks[:2] if category in (Category.TWO_PAIR, Category.FULL_HOUSE) else ranks[:1]
    return tuple(card for card in hand if card.rank in telling)


@cache
def _value(ranks: tuple[Rank, ...], suited: bool) -> Value:
    if top := STRAIGHTS.get(frozenset(ranks)):
        return Value(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, (top,))
    telling = tuple(sorted(set(ranks), key=lambda rank: (ranks.count(rank), rank), reverse=True))
    matches = sum(ranks.count(rank) - 1 for rank in ranks) // 2
    return Value(Category.FLUSH if suited else BY_MATCHES[matches], telling)
