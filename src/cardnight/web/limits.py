"""What one host puts up with. docs/hosting.md states these."""

import sys
from time import monotonic

MESSAGE_BYTES = 2048
MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 60
# A phone holds one, and opens up to six more while it loads. Windows watches 512 at most.
CONNECTIONS = 500 if sys.platform == "win32" else 2000
SECONDS_TO_SPEAK = 10.0

_OTHER_FILES = 256


def make_room_for_connections() -> None:
    """Each is an open file, and a program starts with leave to open as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = CONNECTIONS + _OTHER_FILES
        if 0 <= soft < wanted:  # no limit is written as -1
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
            )


class Allowance:
    """The messages that one page may still send. It fills up again at a steady rate."""

    def __init__(self) -> None:
        self._left = float(MESSAGES_AT_ONCE)
        self._counted = monotonic()

    def spend(self) -> bool:
        now = monotonic()
        earned = (now - self._counted) * MESSAGES_A_SECOND
        self._left, self._counted = min(self._left + earned, MESSAGES_AT_ONCE) - 1, now
        return self._left >= 0
