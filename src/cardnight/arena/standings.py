"""Results with their 95% intervals."""

import statistics
from collections.abc import Sequence

from msgspec import Struct

from cardnight.arena.contest import Contest, Tally

_NORMAL_95 = statistics.NormalDist().inv_cdf(0.975)
_STUDENT_95 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(Struct, frozen=True):
    mean: float
    error: float | None  # half the width of the 95% interval; one sample gives none

    @staticmethod
    def of(samples: Sequence[float]) -> "Estimate":
        count, mean = len(samples), statistics.fmean(samples)
        if count == 1:
            return Estimate(mean, None)
        return Estimate(mean, _student_95(count - 1) * statistics.stdev(samples) / count**0.5)

    def __format__(self, spec: str) -> str:
        """`+7.1 ± 0.4` for `+.1f`."""
        error = "?" if self.error is None else format(self.error, spec.lstrip("+"))
        return f"{self.mean:{spec}} ± {error}"


class Standing(Struct, frozen=True):
    bot: str
    win_rate: Estimate  # the share of rounds that it ended ahead
    payoff: Estimate  # a round, in the contest's unit


def standings(contest: Contest, tallies: Sequence[Tally]) -> tuple[Standing, ...]:
    """A deal with all its rotations is one sample: they share their cards, and so their luck."""
    seats = len(contest.bots)
    return tuple(
        Standing(
            bot,
            Estimate.of([tally.wins[entrant] / seats for tally in tallies]),
            Estimate.of([tally.payoffs[entrant] / seats / contest.unit for tally in tallies]),
        )
        for entrant, bot in enumerate(contest.bots)
    )


def _student_95(freedom: int) -> float:
    """Past the table, Fisher's expansion is within 0.6% of Student's t."""
    z = _NORMAL_95
    widening = (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return _STUDENT_95.get(freedom, z + widening)
