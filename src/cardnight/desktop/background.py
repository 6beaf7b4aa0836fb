"""Work that may keep a thread waiting, and the way back to the interface's."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")

# Most work is over by then, and so its result is shown with no step in between.
BRIEF_SECONDS = 0.1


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


class Background:
    """One job at a time, in order, so that a table is closed before the next needs its wallet."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "background")
        self._call = main_thread().call
        self._finished = False

    def run(self, work: Callable[[], T], then: Callable[[Future[T], bool], object]) -> None:
        """`then` is called on the interface's thread, with whether the work took long."""
        done = self._thread.submit(work)
        if wait([done], BRIEF_SECONDS).done:
            then(done, False)
        else:
            done.add_done_callback(lambda _: self._call(lambda: self._finished or then(done, True)))

    def finish(self) -> None:
        self._finished = True
        self._thread.shutdown()
