"""Ways to stray from the policy. The networks train among such players, and search allows for them.

A temperament is a set of traits, as bits. With none, a player is steady.
"""

import math

from cardnight.bigtwo.bots.core import jitable

STEADY = 0
EAGER = 1  # does not hold back: it passes only when it must
CARELESS = 2  # tells good moves from bad less sharply
TEMPERAMENTS = 4
PREVALENCE = (0.6, 0.2, 0.08, 0.12)

_CARELESS_SHARPNESS = 0.3


@jitable
def temper(
    scores: list[float], odds: list[float], start: int, end: int, may_pass: bool, temperament: int
) -> None:
    """Turn the policy's `scores` for two or more moves, any pass last, into a player's `odds`."""
    sharpness = _CARELESS_SHARPNESS if temperament & CARELESS else 1.0
    if may_pass and temperament & EAGER:
        end -= 1
        odds[end] = 0.0
    best = scores[start]
    for i in range(start, end):
        best = max(best, scores[i])
    total = 0.0
    for i in range(start, end):
        odds[i] = math.exp(sharpness * (scores[i] - best))
        total += odds[i]
    for i in range(start, end):
        odds[i] /= total
