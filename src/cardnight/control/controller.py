"""The only owner of a live table: one queue of commands, taken on one thread."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from cardnight.control.chores import Chores
from cardnight.control.coaching import Adviser
from cardnight.control.guests import Visitor
from cardnight.control.keys import Keys
from cardnight.control.live_table import LiveTable
from cardnight.control.scenes import preview_for, scene_for
from cardnight.control.situation import Message
from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.scene import Preview, Scene, commands
from cardnight.store import Store
from cardnight.table import Setup, Table
from cardnight.table.rounds import Rounds
from cardnight.table.spec import Typed
from cardnight.words import N_, Problem

T = TypeVar("T")

_SECONDS_AFTER_A_FAULT = 1.0  # before another chore, so that one that keeps failing cannot spin


class Controller:
    """Any thread may call it, and only `close` waits.

    A future is settled once the scenes show what came of it. Its exception, a `Refused` or a
    `Problem`, says why not. A `viewer` or `sender` left out is the screen at this machine.
    """

    def __init__(self, table: Table, store: Store, pause: float = 0) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any] | None] | None] = SimpleQueue()
        self._listeners: list[Callable[[], None]] = []
        self._closing = False
        self._door = threading.Lock()  # no job is queued behind the last
        self._live = LiveTable(table, store)
        self._chores = Chores(self._live, self._queue)
        self._chores.pause = pause
        self._adviser = Adviser(self._live, self._queue)
        self._rest_until = 0.0
        self._now = self._live.now
        self._publish()
        self._thread = threading.Thread(target=self._run, name="controller", daemon=True)
        self._thread.start()

    @property
    def id(self) -> int | None:
        """The match's number in the history, if it is being saved. It changes at a rematch."""
        return self._live.table.id

    @property
    def setup(self) -> Setup:
        return self._now.match.setup

    @property
    def moment(self) -> str:
        return self._now.moment

    @property
    def in_round(self) -> bool:
        return self._now.match.turn is not None

    @property
    def keys(self) -> Keys:
        return self._now.guests.keys

    def scene(self, viewer: Visitor | None = None) -> Scene:
        """In the language of the thread or task that asks."""
        return scene_for(viewer, self._now)

    def preview(self, move: str, viewer: Visitor | None = None) -> Preview:
        return preview_for(viewer, self._now, move)

    def read_typed(self, line: str) -> Typed:
        """What a line means, typed at this machine. Raises `Refused` or `Problem`."""
        match, seat = self._now.match, self._now.viewpoint.seat
        if match.state is None or seat is None or seat != match.turn:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        return match.setup.game.read_typed(line, match.state.view(seat))

    def rounds(self) -> Rounds:
        """Those finished. Raises `Refused` if there are none."""
        return Rounds(self._now.match)

    def is_admitted(self, visitor: Visitor) -> bool:
        """No longer, once another page has taken its seat over or hosting has stopped."""
        return visitor in self._now.guests.visitors

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` on the controller's thread after every change, until the result is."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def send(self, command: commands.Command, sender: Visitor | None = None) -> Future[None]:
        return self._ask(partial(self._obey, command, sender))

    def open_to_guests(self, address: str, port: int) -> Future[None]:
        return self._ask(partial(self._live.open_to_guests, address, port))

    def close_to_guests(self) -> Future[None]:
        return self._ask(self._live.close_to_guests)

    def admit(self, tab: str, token: str, insisting: bool) -> Future[Visitor]:
        """`insisting` says that somebody is looking at the page."""
        return self._ask(partial(self._live.admit, tab, token, insisting))

    def see_out(self, visitor: Visitor) -> None:
        self._queue(partial(self._live.see_out, visitor))

    def close(self) -> None:
        """Commands already sent are carried out, and nothing else. The match can be resumed."""
        with self._door:
            if not self._closing:
                self._closing = True
                self._jobs.put(None)
        self._thread.join()

    def _obey(self, command: commands.Command, sender: Visitor | None) -> None:
        match command:
            case commands.Pace(seconds) if sender is None:
                self._chores.pause = seconds
            case commands.Shown() if sender is None:
                self._chores.note_shown(command)
            case _:
                self._live.obey(command, sender)

    def _ask(self, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()  # so that a page that goes cannot cancel it
        if not self._queue(job, future):
            future.set_exception(Refused(Reason.TABLE_CLOSED))
        return future

    def _queue(self, job: Callable[[], Any], future: Future[Any] | None = None) -> bool:
        with self._door:
            if not self._closing:
                self._jobs.put((job, future))
            return not self._closing

    def _run(self) -> None:
        try:
            while queued := self._next_job():
                self._carry_out(*queued)
        finally:
            self._chores.stop()
            self._adviser.stop()
            self._live.table.close()

    def _next_job(self) -> tuple[Callable[[], Any], Future[Any] | None] | None:
        """A chore that is due goes before the queue, so that busy guests cannot starve the bots."""
        chore = None if self._closing else self._chores.next()
        if chore is None:
            return self._jobs.get()
        wait = max(chore.due, self._rest_until) - time.monotonic()
        try:
            return self._jobs.get(timeout=wait) if wait > 0 else (chore.do, None)
        except Empty:
            return chore.do, None

    def _carry_out(self, job: Callable[[], Any], future: Future[Any] | None) -> None:
        result, failure = None, None
        try:
            result = job()
        except (Refused, Problem) as refusal:
            failure = refusal
        except Exception as error:
            failure = Problem(_fault(error))
        if failure and future is None and not self._live.table.closed:
            self._live.tell(Message("{problem}", {"problem": str(failure)}))
            self._rest_until = time.monotonic() + _SECONDS_AFTER_A_FAULT
        self._publish()
        if future is not None:
            future.set_exception(failure) if failure else future.set_result(result)

    def _publish(self) -> None:
        self._chores.follow()
        self._adviser.follow()
        while self._now is not self._live.now:
            self._now = self._live.now
            for listener in list(self._listeners):
                try:
                    listener()
                except Exception as error:
                    self._live.tell(_fault(error))


def _fault(error: Exception) -> Message:
    told = N_("Something went wrong at the table ({error}). Play goes on.")
    return Message(told, {"error": type(error).__name__})
