"""One queue of jobs on one thread, which publishes an immutable state after each."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from cardnight.control.situation import Message
from cardnight.refusal import Reason, Refused
from cardnight.words import N_, Problem

S = TypeVar("S")
T = TypeVar("T")
Job: TypeAlias = Callable[[], object]

_SECONDS_AFTER_A_FAULT = 1.0  # before another chore, so that one that keeps failing cannot spin


class Chore(NamedTuple):
    """A job that nobody asked for."""

    due: float
    do: Job


class Actor(Generic[S]):
    """Any thread may call its public methods, and only `close` waits.

    A future is settled once what came of it has been published. Its exception, a `Refused` or a
    `Problem`, says why not.
    """

    now: S  # the state last published

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[tuple[Job, Future[Any] | None] | None] = SimpleQueue()
        self._listeners: list[Callable[[], None]] = []
        self._closing = False
        self._door = threading.Lock()  # no job is queued behind the last
        self._rest_until = 0.0
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` on this one's thread after every change, until the result is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def close(self) -> None:
        """What has already been asked is carried out, and nothing else."""
        with self._door:
            if not self._closing:
                self._closing = True
                self._jobs.put(None)
        self._thread.join()

    def _start(self) -> None:
        self.now = self._state()
        self._thread.start()

    def _ask(self, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()  # so that a page that goes cannot cancel it
        if not self._post(job, future):
            future.set_exception(Refused(Reason.TABLE_CLOSED))
        return future

    def _post(self, job: Job, future: Future[Any] | None = None) -> bool:
        with self._door:
            if not self._closing:
                self._jobs.put((job, future))
            return not self._closing

    def _run(self) -> None:
        try:
            while queued := self._next_job():
                self._carry_out(*queued)
        finally:
            self._finish()

    def _next_job(self) -> tuple[Job, Future[Any] | None] | None:
        """A chore that is due goes before the queue, so that busy guests cannot starve the bots."""
        chore = None if self._closing else self._outliving_faults(self._next_chore)
        if chore is None:
            return self._jobs.get()
        wait = max(chore.due, self._rest_until) - time.monotonic()
        try:
            return self._jobs.get(timeout=wait) if wait > 0 else (chore.do, None)
        except Empty:
            return chore.do, None

    def _carry_out(self, job: Job, future: Future[Any] | None) -> None:
        result, failure = None, None
        try:
            result = job()
        except (Refused, Problem) as refusal:
            failure = refusal
        except Exception as error:
            failure = Problem(_fault(error))
        if failure and future is None:
            self._tell(Message.of(failure))
            self._rest_until = time.monotonic() + _SECONDS_AFTER_A_FAULT
        self._outliving_faults(self._publish)
        if future is not None:
            future.set_exception(failure) if failure else future.set_result(result)

    def _publish(self) -> None:
        while self.now is not (state := self._state()):
            self.now = state
            for listener in list(self._listeners):
                self._outliving_faults(listener)

    def _outliving_faults(self, work: Callable[[], T]) -> T | None:
        """Were this thread to die, whoever waits for one of its futures would wait for ever."""
        try:
            return work()
        except Exception as error:
            self._tell(_fault(error))
            return None

    def _state(self) -> S:
        """Brought up to date, and saved. It is the same object unless it has changed."""
        raise NotImplementedError

    def _next_chore(self) -> Chore | None:
        return None

    def _tell(self, message: Message) -> None:
        raise NotImplementedError

    def _finish(self) -> None:
        raise NotImplementedError


def _fault(error: Exception) -> Message:
    told = N_("Something went wrong at the table ({error}). Play goes on.")
    return Message(told, {"error": type(error).__name__})
