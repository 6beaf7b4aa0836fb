"""The way back to the interface's thread from those in the background."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from PySide6.QtCore import QObject, Qt, Signal


class MainThread(QObject):
    _sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def call(self, function: Callable[[], object]) -> None:
        """Any thread may have a call made on the interface's."""
        with suppress(RuntimeError):  # the program is closing
            self._sent.emit(function)

    def _deliver(self, function: Callable[[], object]) -> None:
        function()


@cache
def main_thread() -> MainThread:
    """It outlives every table, so a thread that finishes late has something to talk to."""
    return MainThread()
