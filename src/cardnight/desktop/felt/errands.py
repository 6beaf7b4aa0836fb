"""Slow work off the interface's thread, and the way back to it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class Courier(QObject):
    _sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def send(self, call: Callable[[], object]) -> None:
        """Any thread may have a call made on the interface's."""
        with suppress(RuntimeError):  # the program is closing
            self._sent.emit(call)

    def _deliver(self, call: Callable[[], object]) -> None:
        call()


@cache
def courier() -> Courier:
    """It outlives every table, so a thread that finishes late has something to talk to."""
    return Courier()


class Errand:
    """One job at a time, of which only the latest asked for is answered."""

    def __init__(self) -> None:
        self._courier = courier()
        self._busy = threading.Lock()
        self._wanted: object = None

    def run(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self._wanted = ticket = object()

        def attend() -> None:
            with self._busy:
                if self._wanted is ticket:
                    result = work()
                    self._courier.send(lambda: self._wanted is ticket and done(result))

        threading.Thread(target=attend, name="coach", daemon=True).start()

    def cancel(self) -> None:
        self._wanted = None
