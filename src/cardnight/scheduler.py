"""All work in the background. Threads start here and in the faces, and nowhere else."""

import contextvars
import os
import sched
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

_IDLE_SECONDS = 5.0  # after which a worker's thread ends
_SECONDS_A_TURN = 0.0002


def take_short_turns() -> None:
    """Python runs one thread at a time, and a busy one usually keeps the others waiting for 5 ms.

    A move changes threads and calls SQLite dozens of times, so beside a review it would crawl.
    """
    sys.setswitchinterval(_SECONDS_A_TURN)


def start_thread(name: str, work: Callable[[], object]) -> threading.Thread:
    """For work that lasts. Unlike an executor's, the thread never keeps the program from ending."""
    thread = threading.Thread(target=work, name=name, daemon=True)
    thread.start()
    return thread


class _Job(NamedTuple):
    work: Callable[[], Any]
    future: Future[Any]
    context: contextvars.Context  # it holds the language of whoever asked


class Workers:
    """Owners take turns, a job each, and one owner's jobs run one at a time and in order.

    A job that somebody is waiting for goes before any that nobody is. So a long piece of work is
    given as many short jobs, and nobody waits for more than one job of each other owner.
    """

    def __init__(self, name: str, count: int) -> None:
        self._name, self._most = name, count
        self._queues: dict[tuple[Hashable, bool], deque[_Job]] = {}  # the next in turn is first
        self._busy: set[Hashable] = set()
        self._threads = self._idle = 0
        self._news = threading.Condition()

    def submit(self, owner: Hashable, work: Callable[[], T], awaited: bool = True) -> Future[T]:
        """Any thread may call it. A job whose future is cancelled before it starts is dropped."""
        job = _Job(work, Future(), contextvars.copy_context())
        with self._news:
            self._queues.setdefault((owner, awaited), deque()).append(job)
            owners = {waiting for waiting, _awaited in self._queues} - self._busy
            if len(owners) > self._idle and self._threads < self._most:
                self._threads += 1
                start_thread(self._name, self._serve)
            self._news.notify()
        return job.future

    def _serve(self) -> None:
        while taken := self._take():
            owner, job = taken
            if job.future.set_running_or_notify_cancel():
                try:
                    result = job.context.run(job.work)
                except Exception as error:
                    job.future.set_exception(error)
                else:
                    job.future.set_result(result)
            self._finish(owner)

    def _take(self) -> tuple[Hashable, _Job] | None:
        with self._news:
            self._idle += 1
            key = self._news.wait_for(self._next_in_turn, _IDLE_SECONDS)
            self._idle -= 1
            if key is None:
                self._threads -= 1
                return None
            job = self._queues[key].popleft()
            if not self._queues[key]:
                del self._queues[key]
            self._busy.add(key[0])
            return key[0], job

    def _next_in_turn(self) -> tuple[Hashable, bool] | None:
        free = (key for key in self._queues if key[0] not in self._busy)
        return max(free, key=lambda key: key[1], default=None)

    def _finish(self, owner: Hashable) -> None:
        """Its other jobs go to the back of the line."""
        with self._news:
            self._busy.remove(owner)
            for key in ((owner, True), (owner, False)):
                with suppress(KeyError):
                    self._queues[key] = self._queues.pop(key)
            self._news.notify()


class _Timers:
    """One thread for all of them, which ends when none is left."""

    def __init__(self) -> None:
        self._added = threading.Event()
        self._due = sched.scheduler(time.monotonic, self._wait)
        self._workers = Workers("timers", 1)

    def call_later(self, seconds: float, work: Callable[[], object]) -> None:
        """`work` must be brief, and must not raise."""
        self._due.enter(seconds, 0, work)
        self._added.set()
        self._workers.submit(self, self._due.run)

    def _wait(self, seconds: float) -> None:
        self._added.wait(seconds)
        self._added.clear()


call_later = _Timers().call_later

# Each kind of work has threads of its own, so that no page or review stands in the way of a move.
BOTS = Workers("bots", 1)
STRONG_BOTS = Workers("strong bots", max(1, (os.cpu_count() or 2) // 2))
PAGES = Workers("pages", 3)
COACH = Workers("coach", 1)
