"""Is the deal fair? What was dealt, beside what chance predicts."""

from collections.abc import Iterable, Sequence

from cardnight.store.history import Fairness
from cardnight.table import Game

# Pearson's test wants this many expected in each class.
_LEAST_EXPECTED = 5
# What chi-squared exceeds once in 100 times, with 1 to 8 degrees of freedom.
_ONCE_IN_100 = (6.635, 9.210, 11.345, 13.277, 15.086, 16.812, 18.475, 20.090)


def luck(game: Game, hands: Iterable[tuple[int, int, int, int]]) -> Fairness:
    """`hands` counts those of `size` cards out of `pool`, as (pool, size, holding, count)."""
    classes = range(len(game.luck.classes()))
    dealt, expected = [0 for _ in classes], [0.0 for _ in classes]
    for pool, size, holding, count in hands:
        ways = game.luck.ways(pool, size)
        for kind in classes:
            dealt[kind] += count * (kind == holding)
            expected[kind] += count * ways[kind] / sum(ways)
    return Fairness(tuple(dealt), tuple(expected), _is_unusual(dealt, expected))


def _is_unusual(dealt: Sequence[int], expected: Sequence[float]) -> bool | None:
    """Pearson's test, with the rarest classes merged until each is large enough."""
    classes = sorted(zip(expected, dealt, strict=True))
    while len(classes) > 1 and classes[0][0] < _LEAST_EXPECTED:
        (due, seen), (next_due, next_seen), *rest = classes
        classes = sorted([(due + next_due, seen + next_seen), *rest])
    if len(classes) < 2:
        return None
    return sum((seen - due) ** 2 / due for due, seen in classes) > _ONCE_IN_100[len(classes) - 2]
