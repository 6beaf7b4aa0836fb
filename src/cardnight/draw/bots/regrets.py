"""Discounted counterfactual regret minimisation (CFR), for a round of betting.

Each player has a row for every line that ends in a move of its own, and row 0 is the empty line.
A row holds the 64 buckets of every game being solved, so an iteration is a few matrix products.
"""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardnight.draw.bots.buckets import BUCKETS
from cardnight.draw.bots.removal import possible_together

Floats: TypeAlias = NDArray[np.float32]

_TREMBLE = 1e-5  # keeps every line just within reach, so that dividing by its reach is safe
_OFF_PATH = 0.01  # how much an iteration counts, in a line that a hand does not then take
_NOISE = 0.002  # a move that is rarer than this is left over from early iterations


class Player:
    """What one player has learned so far. `reach` is how often each hand plays to each row."""

    def __init__(self, paths: list[list[int]], decisions: list[int], allowed: Floats) -> None:
        """By row: the rows on the way there, its decision, and 1 for hands that may take it."""
        depth = max(2, *map(len, paths))
        self._steps = np.array([path + [0] * (depth - len(path)) for path in paths]).T[1:]
        self._later = np.zeros((len(paths), len(paths)), np.float32)
        self._later[self._steps, np.arange(len(paths))] = 1
        self._siblings = np.equal.outer(decisions, decisions).astype(np.float32)
        self._allowed = allowed
        self._regrets, self._totals = np.zeros((2, *allowed.shape), np.float32)
        self.adopt(self._shares(allowed))

    def update(self, values: Floats, iteration: int) -> None:
        """`values` is what each row wins from the endings that it leads to directly."""
        in_all: Floats = self._later @ (values * self.reach)
        in_all /= self.reach
        regrets = self._regrets + in_all - self._siblings @ (in_all * self._policy)
        kept = iteration**1.5 / (iteration**1.5 + 1)
        self._regrets = np.maximum(regrets * kept, regrets * 0.5)
        self.adopt(self._shares(np.maximum(self._regrets, 1e-20) * self._allowed))
        self._totals += (self.reach + _OFF_PATH * self._policy) * iteration**3

    def average(self) -> Floats:
        """The solution: by row, how often each hand makes its move."""
        policy = self._shares(self._totals)
        return self._shares(policy * (policy > _NOISE))

    def adopt(self, policy: Floats) -> None:
        self._policy = policy + _TREMBLE
        self.reach: Floats = self._policy.take(self._steps[0], axis=0)
        for rows in self._steps[1:]:
            self.reach *= self._policy.take(rows, axis=0)

    def _shares(self, weights: Floats) -> Floats:
        return weights / (self._siblings @ weights)


class Duellist(Player):
    """One of two players in the last round, in any number of games of one shape.

    `held` is its range in each game. `payoffs` has what it wins without a showdown and what it
    stakes on one, each by game, its own row and the other's row.
    """

    def __init__(
        self, paths: list[list[int]], decisions: list[int], held: Floats, payoffs: Floats
    ) -> None:
        super().__init__(paths, decisions, np.ones((len(paths), held.size), np.float32))
        self.held, self._payoffs = held, payoffs

    def values_against(self, other: "Duellist", meetings: Floats) -> Floats:
        weights = (other.reach * other.held.ravel()).reshape(-1, BUCKETS)
        met = (weights @ meetings).reshape(2, -1, len(self.held), BUCKETS).swapaxes(1, 2)
        folds, showdowns = self._payoffs @ met
        values: Floats = (folds + showdowns).swapaxes(0, 1).reshape(len(self.reach), -1)
        return values


@cache
def meetings(card_removal: bool) -> Floats:
    """By the other's bucket and one's own: how often they meet, and that times who wins."""
    together = possible_together() if card_removal else np.ones((BUCKETS, BUCKETS))
    wins = np.sign(np.arange(BUCKETS) - np.arange(BUCKETS)[:, None])
    return np.array([together, together * wins], np.float32)


def for_the_other(payoffs: Floats) -> Floats:
    """One duellist's payoffs, as the other has them."""
    folds, showdowns = payoffs.swapaxes(2, 3)
    return np.array([-folds, showdowns])
