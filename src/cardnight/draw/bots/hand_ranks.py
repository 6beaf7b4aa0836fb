"""The value of many hands at once."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from cardnight.cards import DECK, Cards
from cardnight.draw.bots.buckets import BUCKETS, final_bucket
from cardnight.draw.hands import Value, sort_hand, value_of

Indices = NDArray[np.intp]

PLACES = 7462

# A hand's key counts its ranks in base five, and is odd for a flush.
_CARD_KEYS = 2 * 5 ** (np.arange(len(DECK), dtype=np.int64) // 4)
_WAYS = np.array([[comb(left, taken) for taken in range(6)] for left in range(5)])


def _keys(hands: Indices) -> NDArray[np.int64]:
    suits = hands & 3
    flush = np.all(suits == suits[..., :1], axis=-1)
    keys: NDArray[np.int64] = _CARD_KEYS[hands].sum(axis=-1) + flush
    return keys


@cache
def _tables() -> tuple[NDArray[np.int64], Indices, Indices, list[Value]]:
    """The keys in order and the place of each; and for each place, a hand and its value."""
    examples = []
    for ranks in combinations_with_replacement(range(13), 5):
        if ranks[0] != ranks[4]:
            examples.append([4 * rank + place % 4 for place, rank in enumerate(ranks)])
        if len(set(ranks)) == 5:
            examples.append([4 * rank for rank in ranks])
    values = [value_of(sort_hand(DECK[card] for card in hand)) for hand in examples]
    ascending = sorted(range(len(values)), key=values.__getitem__)
    hands = np.array(examples)[ascending]
    keys = _keys(hands)
    return np.sort(keys), np.argsort(keys), hands, [values[place] for place in ascending]


def places(hands: Indices) -> Indices:
    """Where each row of five card indices stands among the 7,462 values, the lowest being 0."""
    keys, places_by_key, *_ = _tables()
    return places_by_key[np.searchsorted(keys, _keys(hands))]


@cache
def buckets_by_place() -> Indices:
    return np.array([final_bucket(value) for value in _tables()[3]])


def ranks_by_place() -> Indices:
    """How many cards of each rank it holds."""
    counts: Indices = (_tables()[2][:, :, None] // 4 == np.arange(13)).sum(axis=1)
    return counts


def buckets_after_draw(hand: Cards, thrown: Cards) -> NDArray[np.float64]:
    """The exact chance of each final bucket, over the 47 cards that the seat has not seen."""
    kept = [card.index for card in hand if card not in thrown]
    unseen = np.array([card not in hand for card in DECK], np.intp).reshape(13, 4)
    drawn, counts = _ranks_drawn(len(thrown))
    suits = [suit for suit in range(4) if all(card & 3 == suit for card in kept)]
    ways = _WAYS[unseen.sum(axis=1), counts].prod(axis=1)
    flushes = sum((_WAYS[unseen[:, suit], counts].prod(axis=1) for suit in suits), 0 * ways)
    ranks = np.hstack([drawn, np.tile(np.array(kept, np.intp) // 4, (len(drawn), 1))])
    chances = np.zeros(BUCKETS)
    for any_suits, times in (([0, 1, 2, 3, 0], ways - flushes), ([0] * 5, flushes)):
        examples = 4 * ranks[times > 0] + any_suits
        chances += np.bincount(buckets_by_place()[places(examples)], times[times > 0], BUCKETS)
    return chances / int(ways.sum())


@cache
def _ranks_drawn(count: int) -> tuple[Indices, Indices]:
    """Each set of ranks that so many cards can have, and how many of each rank it holds."""
    ranks = np.array(list(combinations_with_replacement(range(13), count)), np.intp)
    return ranks, (ranks[:, :, None] == np.arange(13)).sum(axis=1)
