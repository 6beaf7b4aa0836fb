"""How long a club has gone without a deal, whatever is done to the machine's clock."""

import sys
import time

HOURS_BETWEEN_EVENINGS = 8  # with no round dealt for so long, the evening is over


def steady_seconds() -> float:
    """A clock that nobody can set. Unlike `time.monotonic`, it runs on while the machine sleeps."""
    if sys.platform == "win32":
        return time.monotonic()  # which does so there
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class LastDeal:
    """The machine's clock is believed only for the time that the club was closed."""

    def __init__(self, saved: float) -> None:
        """`saved` is as `time.time` gave it. If that is in the future, the clock has gone back."""
        self._steady = steady_seconds() - max(time.time() - saved, 0)

    @property
    def is_long_ago(self) -> bool:
        return steady_seconds() - self._steady > HOURS_BETWEEN_EVENINGS * 3600

    @property
    def by_the_clock(self) -> float:
        """When it was, by the machine's clock as that is set now."""
        return max(time.time() - (steady_seconds() - self._steady), 0)

    def renew(self) -> None:
        self._steady = steady_seconds()
