"""Exact averages over every draw to every starting hand.

They rest on a table with a row for every set of up to four cards, summing over the hands that hold
the set, and then a row for each of the 7,462 values.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations
from math import comb

import numpy as np
from numba import njit
from numpy.typing import NDArray

from cardnight.cards import DECK, Cards
from cardnight.draw.bots.buckets import BUCKETS, opening_bucket
from cardnight.draw.bots.discards import worst_cards
from cardnight.draw.bots.hand_ranks import PLACES, Indices, places
from cardnight.draw.bots.situations import MOST_DRAWN
from cardnight.draw.hands import sort_hand

Doubles = NDArray[np.float64]

# A choice of cards to keep is a mask of five bits over a hand in ascending order.
_MASKS = np.arange(32)
DRAWN_BY_MASK = np.array([5 - mask.bit_count() for mask in range(32)])

_CHOOSE = np.array([[comb(card, size) for size in range(6)] for card in range(len(DECK) + 1)])
_FIRST_ROW = np.cumsum([0, *_CHOOSE[len(DECK), :5]])  # by the size of the set
_CHUNK = 2000

# Inclusion and exclusion: from the sums for a hand's subsets to the mean after each of its draws,
# which leaves out the hands that hold a discarded card.
_MEANS_FROM_SUMS = (
    (_MASKS[:, None] & _MASKS == _MASKS[:, None])
    * (-1.0) ** (DRAWN_BY_MASK[:, None] - DRAWN_BY_MASK)
    / _CHOOSE[len(DECK) - 5, DRAWN_BY_MASK, None]
)


@cache
def _sets(size: int) -> Indices:
    cards = chain.from_iterable(combinations(range(len(DECK)), size))
    return np.fromiter(cards, np.intp).reshape(-1, size)


def _rows(sets: Indices) -> Indices:
    size = sets.shape[1]
    within = places(sets) if size == 5 else _CHOOSE[sets, np.arange(1, size + 1)].sum(axis=1)
    return _FIRST_ROW[size] + within


@cache
def _links(size: int) -> tuple[Indices, Indices]:
    """The row of every set of this size, beside the row of each set that is a card smaller."""
    smaller = [_rows(np.delete(_sets(size), place, axis=1)) for place in range(size)]
    return _rows(_sets(size)).repeat(size), np.stack(smaller, axis=1).ravel()


@njit
def _add_rows(table: Doubles, sources: Indices, targets: Indices, divisor: int) -> None:
    share = 1 / divisor
    for link in range(len(sources)):
        source, target = table[sources[link]], table[targets[link]]
        for column in range(len(source)):
            target[column] += source[column] * share


@cache
def starting_hands() -> tuple[Indices, Doubles]:
    """The 134,459 hands that differ by more than the names of the suits, and their chances."""
    hands = _sets(5)
    bits = 1 << (hands >> 2)
    by_suit = np.sort([(bits * (hands & 3 == suit)).sum(axis=1) for suit in range(4)], axis=0)
    shapes = (by_suit << 13 * np.arange(4)[:, None]).sum(axis=0)
    _, firsts, counts = np.unique(shapes, return_index=True, return_counts=True)
    return hands[firsts], counts / len(hands)


@cache
def _rows_by_mask() -> Indices:
    hands, _ = starting_hands()
    return np.stack([_rows(hands[:, mask >> np.arange(5) & 1 > 0]) for mask in _MASKS], axis=1)


def mean_scores(scores: Doubles) -> Iterator[tuple[slice, Doubles]]:
    """Given columns of scores for the values, the mean after each draw to each starting hand.

    The answer comes a slice of the hands at a time, indexed by hand, mask and column.
    """
    table = np.concatenate([np.zeros((_FIRST_ROW[5], scores.shape[1])), scores])
    for size in range(5, 0, -1):
        larger, smaller = _links(size)
        _add_rows(table, larger, smaller, 6 - size)
    for start in range(0, len(_rows_by_mask()), _CHUNK):
        part = slice(start, start + _CHUNK)
        yield part, _MEANS_FROM_SUMS @ table[_rows_by_mask()[part]]


def _mask_kept(hand: Cards, count: int) -> int:
    thrown = worst_cards(hand, count)
    return sum(1 << place for place, card in enumerate(reversed(hand)) if card not in thrown)


def draws_by_place() -> tuple[Doubles, Doubles]:
    """The chance of each opening bucket; and by count drawn and bucket, the chance of each value.

    This is `mean_scores` run backwards.
    """
    indices, chances = starting_hands()
    hands = [sort_hand(DECK[index] for index in hand) for hand in indices.tolist()]
    buckets = np.array([opening_bucket(hand) for hand in hands])
    dealt = np.bincount(buckets, chances)
    draws = []
    for count in range(MOST_DRAWN + 1):
        weights = _MEANS_FROM_SUMS[[_mask_kept(hand, count) for hand in hands]] * chances[:, None]
        table = np.zeros((_FIRST_ROW[5] + PLACES, BUCKETS))
        np.add.at(table, (_rows_by_mask(), buckets[:, None]), weights)
        for size in range(1, 6):
            larger, smaller = _links(size)
            _add_rows(table, smaller, larger, 6 - size)
        draws.append(table[-PLACES:].T.clip(0) / dealt[:, None])
    return dealt, np.array(draws)
