"""Ctrl-Z. Python runs a signal's handler between any two steps, even of drawing the screen."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class _CtrlZ:
    """There is one, since a signal belongs to the whole process."""

    def __init__(self) -> None:
        self._answer: Callable[[], None] = lambda: None
        self._holds = 0
        self._is_waiting = False

    def answer_with(self, answer: Callable[[], None]) -> None:
        """It may draw, and must call `stop`."""
        self._answer = answer
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, lambda number, frame: self._press())

    def stop(self) -> None:
        """Until `fg` or `bg`."""
        if sys.platform != "win32":
            ours = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            self._is_waiting = False  # a second press is for the same stop
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, ours)

    @contextmanager
    def held_back(self) -> Iterator[None]:
        """While the screen is not as the program remembers it."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            if self._is_waiting:
                self._press()

    def _press(self) -> None:
        self._is_waiting = bool(self._holds)
        if not self._holds:
            with self.held_back():
                self._answer()


ctrl_z = _CtrlZ()
