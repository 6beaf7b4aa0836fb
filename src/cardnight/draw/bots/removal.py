"""Card removal: a card that one player has seen cannot be in another's hand.

It goes by ranks, each taken by itself. Suits are left out.
"""

from functools import cache
from math import comb

import numpy as np

from cardnight.cards import Cards
from cardnight.draw.bots.blueprint import Chances
from cardnight.draw.bots.buckets import BUCKETS
from cardnight.draw.bots.hand_ranks import buckets_by_place, ranks_by_place

_WAYS = np.array([comb(4, held) for held in range(5)])
# By how many cards of a rank are seen, and how many another hand needs: that it can have them.
_NO_CLASH = np.array([[comb(4 - seen, held) for held in range(5)] for seen in range(5)]) / _WAYS


@cache
def _ranks_held() -> Chances:
    """By rank, final bucket and count, the chance that a hand holds so many cards of the rank."""
    counts, held = ranks_by_place(), np.zeros((13, BUCKETS, 5))
    ways = _WAYS[counts].prod(axis=1, keepdims=True)
    np.add.at(held, (np.arange(13), buckets_by_place()[:, None], counts), ways)
    shares: Chances = held / held.sum(axis=2, keepdims=True)
    return shares


def still_possible(seen: Cards) -> Chances:
    """By final bucket, the share of its hands that need none of those cards."""
    counts = np.bincount([card.index // 4 for card in seen], minlength=13)
    shares: Chances = np.einsum("rbn,rn->rb", _ranks_held(), _NO_CLASH[counts]).prod(axis=0)
    return shares


@cache
def possible_together() -> Chances:
    """The same for each two final buckets, beside the mean."""
    held = _ranks_held()
    shares: Chances = (held @ _NO_CLASH @ held.transpose(0, 2, 1)).prod(axis=0)
    return shares / float(shares.mean())
