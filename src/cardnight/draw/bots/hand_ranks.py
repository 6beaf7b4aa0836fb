"""The value of many hands at once."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from cardnight.cards import DECK
from cardnight.draw.bots.buckets import final_bucket
from cardnight.draw.hands import Value, sort_hand, value_of

Indices = NDArray[np.intp]

PLACES = 7462

# A hand's key counts its ranks in base five, and is odd for a flush.
_CARD_KEYS = 2 * 5 ** (np.arange(len(DECK), dtype=np.int64) // 4)


def _keys(hands: Indices) -> NDArray[np.int64]:
    suits = hands & 3
    flush = np.all(suits == suits[..., :1], axis=-1)
    keys: NDArray[np.int64] = _CARD_KEYS[hands].sum(axis=-1) + flush
    return keys


@cache
def _tables() -> tuple[NDArray[np.int64], Indices, list[Value]]:
    examples = []
    for ranks in combinations_with_replacement(range(13), 5):
        if ranks[0] != ranks[4]:
            examples.append([4 * rank + place % 4 for place, rank in enumerate(ranks)])
        if len(set(ranks)) == 5:
            examples.append([4 * rank for rank in ranks])
    values = [value_of(sort_hand(DECK[card] for card in hand)) for hand in examples]
    ascending = sorted(range(len(values)), key=values.__getitem__)
    keys = _keys(np.array(examples)[ascending])
    return np.sort(keys), np.argsort(keys), [values[place] for place in ascending]


def places(hands: Indices) -> Indices:
    """Where each row of five card indices stands among the 7,462 values, the lowest being 0."""
    keys, places_by_key, _ = _tables()
    return places_by_key[np.searchsorted(keys, _keys(hands))]


@cache
def buckets_by_place() -> Indices:
    return np.array([final_bucket(value) for value in _tables()[2]])
