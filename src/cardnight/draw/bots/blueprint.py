"""The trained strategy: for each situation and bucket, the chance of each action."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cardnight.draw.bots.buckets import BOOK_COUNTS, SPARE_COUNTS
from cardnight.draw.bots.situations import MOST_DRAWN, Situation

Chances = NDArray[np.float64]

FILE = Path(__file__).with_name("blueprint.npz")
JACKS_FILE = FILE.with_name("jacks.npz")
# By count and opening bucket, 1 if a hand can draw so many and keep what it has made.
COULD_DRAW: Chances = (np.arange(MOST_DRAWN + 1)[:, None] <= SPARE_COUNTS).astype(float)

# How much a step in each feature matters, when a situation borrows from the nearest one kept.
_WEIGHTS = Situation(
    kind=0,
    blinds=2,
    dealt=2,
    opponents=6,
    later=3,
    waiting=3,
    wagers=6,
    price=7,
    depth=3,
    first_wagers=4,
    first_size=4,
    initiative=2,
    own_draw=2,
    rival_draw=6,
)


class Blueprint:
    def __init__(self, file: Path) -> None:
        with np.load(file) as arrays:
            situations, self._policies = arrays["situations"], arrays["policies"]
            self.dealt: Chances = arrays["dealt"]  # the chance of each opening bucket
            self.draws: Chances = arrays["draws"]  # by count, opening bucket and final bucket
        # By count and opening bucket, the chance that the books draw so; and where that leads.
        book = np.array([[n in counts for counts in BOOK_COUNTS] for n in range(MOST_DRAWN + 1)])
        self.book: Chances = book / book.sum(axis=0)
        self.book_draw: Chances = (self.book[:, :, None] * self.draws).sum(axis=0)
        self._weights = np.array(_WEIGHTS, np.int16)[:, None]
        self._by_kind = {}
        for kind in np.unique(situations[:, 0]).tolist():
            rows = np.flatnonzero(situations[:, 0] == kind)
            self._by_kind[kind] = rows, np.ascontiguousarray(situations[rows].T * self._weights)
        self.policy = lru_cache(maxsize=2048)(self._policy)

    def _policy(self, situation: Situation) -> Chances:
        """By action and bucket."""
        rows, features = self._by_kind[situation.kind]
        wanted = np.array(situation, np.int16)[:, None] * self._weights
        distances = np.abs(features - wanted).sum(axis=0, dtype=np.int16)
        counts = self._policies[rows[distances <= distances.min() + 1]].sum(axis=0)
        policy: Chances = counts / counts.sum(axis=0)
        return policy


@cache
def blueprint() -> Blueprint:
    return Blueprint(FILE)


@cache
def blueprint_for(jacks_to_open: bool) -> Blueprint:
    """The two differ only in their policies."""
    return Blueprint(JACKS_FILE) if jacks_to_open else blueprint()
