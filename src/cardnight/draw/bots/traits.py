"""Traits: what is believed about one way in which a player may stray from the blueprint.

A trait is a choice between yes and no, such as whether to call. Beliefs are chances over a fixed
family of tendencies, and are updated by Bayes' rule. Tendency 0 is the blueprint itself.
"""

from functools import cache
from itertools import product
from math import log

import numpy as np

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.ranges import beaten

# The other tendencies say yes to hands above a threshold. Strength and thresholds are log-odds.
_OFFSETS = (-12, -3, -2, -1.4, -0.9, -0.45, 0, 0.45, 0.9, 1.4, 2, 2.7, 3.5, 4.5, 12)
_ATTENTION = (
    0,
    0.5,
    1,
)  # how far the threshold follows the blueprint's as situations change
_BELOW_THRESHOLD = (0.003, 0.08, 0.3, 0.6)  # how often it says yes all the same: bluffs, whims
_ABOVE_THRESHOLD = (0.997, 0.6)
_SOFTNESS = 0.2
_FAMILY = np.array(list(product(_OFFSETS, _ATTENTION, _BELOW_THRESHOLD, _ABOVE_THRESHOLD)))

_TRUST = 0.9  # that a stranger follows the blueprint
_SLIP = 0.003  # how often even such a player does otherwise
_CHANGE_OF_GEAR = 0.001  # the chance, after each decision, that a player starts afresh
_STEP = 0.4  # the blueprint's thresholds are rounded to this
_STEPS = round(-log(_SLIP) / _STEP)
_LIKENESS = 0.7  # that a player is after the draw what they were before it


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


def _family_for(drawn: bool, by_blueprint: Chances) -> Chances:
    share = min(max(float(_hands(drawn)[0] @ by_blueprint), _SLIP), 1 - _SLIP)
    return _tendencies(drawn, round(log((1 - share) / share) / _STEP))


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
    for drawn, step in product((False, True), range(-_STEPS, _STEPS + 1)):
        _tendencies(drawn, step)


class Trait:
    """One trait in both rounds of betting. The second starts from what is known of the first."""

    def __init__(self) -> None:
        self._evidence = [np.ones(len(_PRIOR)), np.ones(len(_PRIOR))]
        self._beliefs = _PRIOR, _PRIOR

    @property
    def trust(self) -> float:
        """The belief in the blueprint, in the round where that is weaker."""
        return float(min(beliefs[0] for beliefs in self._beliefs))

    def expected(self, drawn: bool, by_blueprint: Chances) -> Chances:
        """By bucket, the chance of yes in a situation where the blueprint's is as given."""
        beliefs = self._beliefs[drawn]
        return float(beliefs[0]) * by_blueprint + beliefs[1:] @ _family_for(drawn, by_blueprint)

    def learn(self, drawn: bool, by_blueprint: Chances, if_yes: Chances, if_no: Chances) -> None:
        """`if_yes` and `if_no` are, by bucket, how likely all that was seen is after each."""
        evidence, swing, base = self._evidence[drawn], if_yes - if_no, if_no.sum()
        evidence[0] *= base + (_SLIP + (1 - 2 * _SLIP) * by_blueprint) @ swing
        evidence[1:] *= base + _family_for(drawn, by_blueprint) @ swing
        evidence /= _PRIOR @ evidence
        evidence += _CHANGE_OF_GEAR
        first = _PRIOR * self._evidence[0]
        second = (_LIKENESS * first + (1 - _LIKENESS) * _PRIOR) * self._evidence[1]
        self._beliefs = first / first.sum(), second / second.sum()
