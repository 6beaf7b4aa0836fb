"""What one host puts up with. docs/hosting.md states these."""

from time import monotonic

MESSAGE_BYTES = 1024
MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 60
CONNECTIONS = 128
SECONDS_TO_SPEAK = 10.0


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
