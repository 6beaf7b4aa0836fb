"""Traits: what is believed about one way in which a player may stray from the blueprint.

A trait is a choice between yes and no, such as whether to call. Beliefs are chances over a fixed
family of tendencies, and are updated by Bayes' rule. Tendency 0 is the blueprint itself.

How someone meets a small bet says little of how they meet a third raise. So evidence is kept apart
by round and by tier: the fewer hands the blueprint says yes with, the higher the tier.
"""

from bisect import bisect
from functools import cache
from itertools import product
from math import log
from typing import NamedTuple

import numpy as np

from cardnight.draw.bots.blueprint import Chances, blueprint, blueprint_for
from cardnight.draw.bots.ranges import beaten
from cardnight.draw.bots.removal import possible_together

# The other tendencies say yes to hands above a threshold. Strength and thresholds are log-odds.
_OFFSETS = (-12, -3, -2, -1.4, -0.9, -0.45, 0, 0.45, 0.9, 1.4, 2, 2.7, 3.5, 4.5, 12)
_ATTENTION = (0, 0.5, 1)  # how far the threshold follows the blueprint's as situations change
_BELOW_THRESHOLD = (0.003, 0.08, 0.3, 0.6)  # how often it says yes all the same: bluffs, whims
_ABOVE_THRESHOLD = (0.997, 0.6)
_SOFTNESS = 0.2
_FAMILY = np.array(list(product(_OFFSETS, _ATTENTION, _BELOW_THRESHOLD, _ABOVE_THRESHOLD)))

_TRUST = 0.9  # that a stranger follows the blueprint
_SLIP = 0.003  # how often even such a player does otherwise
_CHANGE_OF_GEAR = 0.001  # the chance, after each decision, that a player starts afresh
_STEP = 0.4  # the blueprint's thresholds are rounded to this
_STEPS = round(-log(_SLIP) / _STEP)
_TIER_STEPS = (4, 8)  # the blueprint says yes with under a fifth of all hands, or a twentieth
# By tier, the chance that a player is there what they are everywhere else.
_LIKENESS = np.array([0.8, 0.6, 0.25])[:, None]


def _prior() -> Chances:
    offsets, _, below, above = _FAMILY.T
    # Plain tendencies are commoner than erratic ones, and "never" and "always" commoner still.
    weights = (
        np.where(below < 0.1, 3, 1) * np.where(above > 0.9, 3, 1) * (1 + 3 * (offsets**2 > 99))
    )
    return np.concatenate([[_TRUST], (1 - _TRUST) * weights / weights.sum()])


_PRIOR = _prior()


@cache
def _hands(drawn: bool) -> tuple[Chances, Chances]:
    """By bucket, its share of all hands, and the log-odds of being ahead of another hand."""
    dealt, book_draw = blueprint().dealt, blueprint().book_draw
    ahead = beaten(dealt, drawn=False)
    if not drawn:
        equity = book_draw @ ahead
        ahead = (1 + np.sign(equity[:, None] - equity)) / 2 @ dealt
    return dealt @ book_draw if drawn else dealt, np.log(ahead / (1 - ahead))


@cache
def _tendencies(drawn: bool, step: int) -> Chances:
    """By tendency and bucket, the chance of yes where the blueprint's threshold is at `step`."""
    offsets, attention, below, above = _FAMILY.T[:, :, None]
    lead = _hands(drawn)[1] - offsets - attention * step * _STEP
    tendencies: Chances = below + (above - below) * (1 + np.tanh(lead / (2 * _SOFTNESS))) / 2
    return tendencies


@cache
def prepare() -> None:
    """Load and work out all that is shared, so that no move has to wait for it."""
    blueprint_for(True)
    possible_together()
    for drawn, step in product((False, True), range(-_STEPS, _STEPS + 1)):
        _tendencies(drawn, step)


class Question(NamedTuple):
    """A choice between yes and no in one situation."""

    context: tuple[int, int]  # the round and the tier
    by_blueprint: Chances  # by bucket, the chance of yes
    by_tendency: Chances

    @staticmethod
    def of(drawn: bool, by_blueprint: Chances, asked: Chances) -> "Question":
        """`asked` is how often each bucket comes to the choice."""
        share = min(max(float(_hands(drawn)[0] @ (asked * by_blueprint)), _SLIP), 1 - _SLIP)
        step = round(log((1 - share) / share) / _STEP)
        context = int(drawn), bisect(_TIER_STEPS, step)
        return Question(context, by_blueprint, _tendencies(drawn, step))


class Trait:
    def __init__(self) -> None:
        self._evidence = np.ones((2, len(_LIKENESS), len(_PRIOR)))
        self._beliefs = _PRIOR * self._evidence
        self._is_stale = False
        self.trust = _TRUST  # the belief in the blueprint, where that is weakest

    def expected(self, question: Question) -> Chances:
        """By bucket, the chance of yes."""
        beliefs: Chances = self._beliefs[question.context]
        return float(beliefs[0]) * question.by_blueprint + beliefs[1:] @ question.by_tendency

    def trust_in(self, question: Question) -> float:
        return float(self._beliefs[question.context][0])

    def learn(self, question: Question, swing: Chances, base: float) -> None:
        """All that was seen has the likelihood `base` after no, and `swing` more after yes."""
        evidence = self._evidence[question.context]
        evidence[0] *= base + (_SLIP + (1 - 2 * _SLIP) * question.by_blueprint) @ swing
        evidence[1:] *= base + question.by_tendency @ swing
        evidence /= _PRIOR @ evidence
        evidence += _CHANGE_OF_GEAR
        self._is_stale = True

    def conclude(self) -> None:
        """Bring the beliefs up to date with what was learned."""
        if self._is_stale:
            elsewhere = _PRIOR * self._evidence.prod(axis=(0, 1)) / self._evidence
            elsewhere *= _LIKENESS / elsewhere.sum(axis=2, keepdims=True)
            beliefs = (elsewhere + (1 - _LIKENESS) * _PRIOR) * self._evidence
            self._beliefs = beliefs / beliefs.sum(axis=2, keepdims=True)
            self.trust, self._is_stale = float(self._beliefs[:, :, 0].min()), False
