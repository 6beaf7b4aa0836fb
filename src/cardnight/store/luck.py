"""Is the deal fair? What was dealt, beside what chance predicts."""

from collections.abc import Iterable, Sequence
from math import comb

from cardnight.table import Game
from cardnight.table.history import Luck

# How many of the 2,598,960 poker hands are of each `Category`.
POKER_HANDS = (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40)

_TWOS = 4
# Pearson's test wants this many expected in each class.
_LEAST_EXPECTED = 5
# What chi-squared exceeds once in 100 times, with 1 to 8 degrees of freedom.
_ONCE_IN_100 = (6.635, 9.210, 11.345, 13.277, 15.086, 16.812, 18.475, 20.090)


def luck(game: Game, hands: Iterable[tuple[int, int, int, int]]) -> Luck:
    """`hands` counts those of `size` cards out of `pool`, as (pool, size, holding, count)."""
    classes = range(_TWOS + 1 if game is Game.BIGTWO else len(POKER_HANDS))
    dealt, expected = [0 for _ in classes], [0.0 for _ in classes]
    for pool, size, holding, count in hands:
        ways = _ways_to_twos(pool, size) if game is Game.BIGTWO else POKER_HANDS
        for kind in classes:
            dealt[kind] += count * (kind == holding)
            expected[kind] += count * ways[kind] / sum(ways)
    return Luck(tuple(dealt), tuple(expected), _is_unusual(dealt, expected))


def _ways_to_twos(pool: int, size: int) -> list[int]:
    return [
        comb(_TWOS, twos) * comb(pool - _TWOS, size - twos) if twos <= size else 0
        for twos in range(_TWOS + 1)
    ]


def _is_unusual(dealt: Sequence[int], expected: Sequence[float]) -> bool | None:
    """Pearson's test, with the rarest classes merged until each is large enough."""
    classes = sorted(zip(expected, dealt, strict=True))
    while len(classes) > 1 and classes[0][0] < _LEAST_EXPECTED:
        (due, seen), (next_due, next_seen), *rest = classes
        classes = sorted([(due + next_due, seen + next_seen), *rest])
    if len(classes) < 2:
        return None
    return sum((seen - due) ** 2 / due for due, seen in classes) > _ONCE_IN_100[len(classes) - 2]
