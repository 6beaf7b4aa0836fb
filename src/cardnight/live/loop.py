"""The room's thread: a queue of jobs, and timers."""

import contextvars
import heapq
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, TypeAlias, TypeVar

from cardnight import scheduler
from cardnight.live.evenings import steady_seconds
from cardnight.live.state import Message
from cardnight.refusal import Reason, Refused
from cardnight.words import N_, Problem

T = TypeVar("T")
Job: TypeAlias = Callable[[], object]

SECONDS_OF_SLEEP = 5.0  # the room has a timer due every second, so a longer gap was not play

_LARGEST_BATCH = 16  # so that the first job's result is not held back for long


class Timer(NamedTuple):
    due: float  # as `time.monotonic` gives it
    job: Job  # it must not raise


class Loop:
    """It runs the timers that are due and the jobs that are waiting, and then calls `commit`.

    A job's future is settled after that, so whoever waits for it finds the result saved and shown.
    """

    def __init__(self, commit: Job, wake: Callable[[float], object]) -> None:
        """Neither may raise. `wake` is told how far `time.monotonic` has moved during a sleep."""
        self._commit, self._wake = commit, wake
        self._jobs: SimpleQueue[tuple[Job, Future[Any]]] = SimpleQueue()
        self._timers: dict[int, Timer] = {}
        self._due: list[tuple[float, int]] = []  # a heap, which also holds timers since replaced
        self._closing = False
        self._lock = threading.Lock()  # so that no job is queued behind the last
        self._thread = scheduler.start_thread("room", self._run)

    def ask(self, job: Callable[[], T]) -> Future[T]:
        """From any thread. The job runs in the asker's language, and may return another future.

        The future's exception, a `Refused` or a `Problem`, says why it was not done.
        """
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()  # so that an asker who goes away cannot cancel it
        with self._lock:
            if self._closing:
                future.set_exception(Refused(Reason.TABLE_CLOSED))
            else:
                self._jobs.put((partial(contextvars.copy_context().run, job), future))
        return future

    def set_timer(self, key: int, timer: Timer | None) -> None:
        """From the loop's own thread. It replaces any timer with that key."""
        before = self._timers.pop(key, None)
        if timer is not None:
            self._timers[key] = timer
            if before is None or before.due != timer.due:
                heapq.heappush(self._due, (timer.due, key))

    def close(self) -> None:
        """Carry out what has already been asked, and end the thread."""
        with self._lock:
            self._closing = True
            self._jobs.put((lambda: None, Future()))
        self._thread.join()

    def _run(self) -> None:
        now, steady = time.monotonic(), steady_seconds()
        while not (self._closing and self._jobs.empty()):
            batch = self._next_batch()
            before, steady_before = now, steady
            now, steady = time.monotonic(), steady_seconds()
            if steady - steady_before > SECONDS_OF_SLEEP:
                self._wake(now - before)  # and the commit sets the tables' timers anew
            else:
                self._run_timers(now)
            outcomes = [(_outcome(job), future) for job, future in batch]
            self._commit()
            for outcome, future in outcomes:
                _settle(future, outcome)

    def _next_batch(self) -> list[tuple[Job, Future[Any]]]:
        wait = max(self._due[0][0] - time.monotonic(), 0) if self._due else None
        try:
            batch = [self._jobs.get(timeout=wait)]
        except Empty:
            return []
        while len(batch) < _LARGEST_BATCH and not self._jobs.empty():
            batch.append(self._jobs.get())
        return batch

    def _run_timers(self, now: float) -> None:
        while self._due and self._due[0][0] <= now:
            due, key = heapq.heappop(self._due)
            if key in self._timers and self._timers[key].due == due:
                self._timers.pop(key).job()


def message_about(error: Exception) -> Message:
    """Of a fault of our own it names only the kind, as the text might name somebody's cards."""
    if isinstance(error, Refused | Problem):
        return Message.of(error)
    told = N_("Something went wrong at the table ({error}). Play goes on.")
    return Message(told, {"error": type(error).__name__})


def _outcome(job: Job) -> object:
    """What the job returns, or else what it raises."""
    try:
        return job()
    except Exception as error:
        return error


def _settle(future: Future[Any], outcome: object) -> None:
    if isinstance(outcome, Future):
        outcome.add_done_callback(lambda done: _settle(future, _outcome(done.result)))
    elif isinstance(outcome, Refused | Problem):
        future.set_exception(outcome)
    elif isinstance(outcome, Exception):
        problem = Problem(message_about(outcome))
        problem.__cause__ = outcome
        future.set_exception(problem)
    else:
        future.set_result(outcome)
