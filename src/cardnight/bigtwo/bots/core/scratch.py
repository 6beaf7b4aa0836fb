"""Working memory for one decision, and the count of the work done in it."""

from dataclasses import dataclass, field

import numpy as np

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import count
from cardnight.bigtwo.bots.core.plays import MOST_THRIFTY_PLAYS
from cardnight.bigtwo.bots.core.position import Position
from cardnight.bigtwo.bots.core.simd import WIDTH, Rows

_UNIT_ROWS = 10  # up to `network.LAST_LAYER`
_CARDS_A_MICROSECOND = 16  # what planning a hand adds to a pass through a network


@dataclass
class Scratch:
    units: Rows = field(default_factory=lambda: np.zeros(_UNIT_ROWS * WIDTH, np.float32))
    moves: list[int] = field(default_factory=lambda: [0] * MOST_THRIFTY_PLAYS)
    scores: list[float] = field(default_factory=lambda: [0.0] * MOST_THRIFTY_PLAYS)
    odds: list[float] = field(default_factory=lambda: [0.0] * MOST_THRIFTY_PLAYS)
    facts: list[int] = field(default_factory=lambda: [0] * MOST_THRIFTY_PLAYS)
    rng: int = 0  # the state of `core.rng`
    allowance: int = 0  # of work: see `afford`


@jitable
def afford(scratch: Scratch, position: Position, passes: int) -> bool:
    """Charge for so many passes through a network, and tell whether the allowance covers them.

    Work is counted in about microseconds, but by formula, so that it is the same on every run.
    """
    held = count(position.hands[position.turn])
    scratch.allowance -= passes * (1 + held // _CARDS_A_MICROSECOND)
    return scratch.allowance >= 0
