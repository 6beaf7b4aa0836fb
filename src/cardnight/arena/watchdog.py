"""Finding the user's bot that has stopped answering.

The watching is done from outside the worker, since a loop in compiled code lets no thread or signal
of its own process run.
"""

import ctypes
import multiprocessing
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.context import SpawnContext

from cardnight.words import Problem, _

ANSWER_SECONDS = 60
LOOK_SECONDS = 0.25
_NAME_BYTES = 255


class _Report(ctypes.Structure):
    """What a worker is doing, in shared memory."""

    _fields_ = (
        ("pid", ctypes.c_int64),
        ("calls", ctypes.c_int64),
        ("bot", ctypes.c_char * _NAME_BYTES),  # empty between calls
    )


_own_report = _Report()


@contextmanager
def watched(bot: str) -> Iterator[None]:
    """Around each call to a user's bot."""
    _own_report.calls += 1
    _own_report.bot = bot.encode(errors="replace")[:_NAME_BYTES]
    try:
        yield
    finally:
        _own_report.bot = b""


class Watchdog:
    def __init__(self, context: SpawnContext, workers: int) -> None:
        self._reports = context.RawArray(_Report, workers)
        self._enrolled = context.Value("i", 0)
        self._dismissed = context.RawValue(ctypes.c_bool)
        self._looks: Counter[tuple[int, int]] = Counter()

    def enrol(self) -> None:
        """Each worker calls this as it starts."""
        global _own_report
        with self._enrolled.get_lock():
            _own_report = self._reports[self._enrolled.value]
            self._enrolled.value += 1
        _own_report.pid = os.getpid()
        if self._dismissed.value:
            os._exit(1)  # it would wait for ever on a lock that a killed worker held

    def look(self) -> None:
        """Call it every `LOOK_SECONDS`. Looks are counted, so time spent suspended is not."""
        for report in self._reports:
            if bot := report.bot.decode(errors="replace"):
                self._looks[call := (report.pid, report.calls)] += 1
                if self._looks[call] * LOOK_SECONDS > ANSWER_SECONDS:
                    stuck = _(
                        "The bot {name} gave no answer in {seconds} seconds, and was stopped."
                    )
                    raise Problem(stuck.format(name=bot, seconds=ANSWER_SECONDS))

    def kill_workers(self) -> None:
        """Those that are still starting end as they enrol."""
        self._dismissed.value = True
        enrolled = {report.pid for report in self._reports}
        for process in multiprocessing.active_children():
            if process.pid in enrolled:
                process.kill()
