"""Reads and writes that carry on while the file is locked, full, read-only or too new.

A write that the file cannot take waits in a queue. Meanwhile reads go to a copy in memory, to
which the queue is applied. Once the file can be written again it takes the whole queue, in order.
So a write may be run twice, on the copy and on the file, and must depend only on its arguments.
"""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeAlias, TypeVar

from cardnight.store import locks, schema
from cardnight.store.claims import Claims
from cardnight.store.errors import (
    HeldElsewhere,
    Unavailable,
    Warn,
    cannot_write,
    cause,
    sqlite_code,
    too_new,
    warn_once,
    warn_unsaved,
)
from cardnight.store.rows import GARBLED
from cardnight.store.sqlite_file import FAULTS, OutOfReachError, SqliteFile
from cardnight.words import Problem, _

T = TypeVar("T")
Write: TypeAlias = Callable[[Connection], object]

# How long a move waits for another program's lock. After that, play goes on and saving catches up.
_BRIEF_SECONDS = 0.2
# Opening the file may mean upgrading it, which is too slow to try at every move.
_SECONDS_BETWEEN_OPENINGS = 2.0
_BAD_ROW = (*FAULTS, *GARBLED)


class _Copy:
    def __init__(self, db: Connection, incomplete: bool, writes: list[Write]) -> None:
        self.incomplete = incomplete  # the file could not be read
        self.writes = deque(writes)  # not yet applied
        self._db = db
        self._lock = threading.Lock()

    def __del__(self) -> None:
        self._db.close()

    def read(self, work: Callable[[Connection], T]) -> T:
        with self._lock:
            while self.writes:
                with suppress(*_BAD_ROW), self._db as db:
                    db.execute("BEGIN")
                    self.writes.popleft()(db)
            return work(self._db)


class Database:
    """Any thread may use it."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self.claims = Claims(folder)
        self.obstacle: Exception | None = None  # why the file is out of reach
        self.closed = False
        self._file, self._warn = SqliteFile(folder, warn), warn
        self._writing = threading.RLock()
        self._queue: dict[Hashable, Write] = {}
        self._copy: _Copy | None = None
        self._failed_at = self._tried_at = 0.0
        try:
            self._file.transact("BEGIN", lambda db: None, locks.PATIENCE)
        except OutOfReachError as error:
            self._fall_behind(error.reason, waited=True)

    def read(self, work: Callable[[Connection], T]) -> T:
        """It sees every write so far."""
        self._check_open()
        if self.obstacle:
            self._retry()
        try:
            if not self.obstacle:
                try:
                    return self._file.transact("BEGIN", work, locks.PATIENCE)
                except OutOfReachError as error:
                    self._fall_behind(error.reason, waited=True)
            return self._the_copy().read(work)
        except _BAD_ROW as error:
            raise Unavailable(self._bad_row(error)) from error

    def write(self, work: Write, replaces: Hashable = None) -> None:
        """One transaction, now or later. It never raises.

        A write that is still waiting is dropped if it was given the same `replaces`.
        """
        with self._writing:
            if self.closed:
                return
            name = object() if replaces is None else replaces
            self._queue.pop(name, None)
            self._queue[name] = work
            if self._copy:
                self._copy.writes.append(work)
            if self.obstacle:
                self._retry()
            else:
                self.catch_up(_BRIEF_SECONDS)

    def write_now(self, work: Callable[[Connection], T]) -> T:
        """For work that is pointless unless it outlasts the run. Raises `Unavailable`."""
        self._check_open()
        # Waiting for a lock while holding `_writing` would hold up every table.
        deadline = time.monotonic() + locks.PATIENCE
        while True:
            with self._writing:
                self.catch_up()
                try:
                    if not (obstacle := self.obstacle):
                        return self._file.transact("BEGIN IMMEDIATE", work, 0)
                except OutOfReachError as error:
                    obstacle = error.reason
                except _BAD_ROW as error:
                    raise Unavailable(self._bad_row(error)) from error
            if not _is_a_lock(obstacle) or time.monotonic() > deadline:
                raise Unavailable(self._explain(obstacle))
            time.sleep(0.005)

    def catch_up(self, seconds: float = 0) -> None:
        """Give the file all that is waiting, if it will take it."""
        with self._writing:
            if self.closed or not (self._queue or self.obstacle):
                return
            try:
                self.claims.take_missing_locks()
                if not self._queue:
                    self._file.transact("BEGIN", lambda db: None, seconds)
                # The first goes alone, so that an attempt that fails costs little.
                self._commit(list(self._queue)[:1], seconds)
                self._commit(list(self._queue), seconds)
            except (OutOfReachError, OSError) as error:
                reason = error.reason if isinstance(error, OutOfReachError) else error
                self._fall_behind(reason, waited=seconds >= locks.PATIENCE)
                return
            self.obstacle = self._copy = None
            self.claims.free_unwanted()

    def release(self, owner: Hashable) -> None:
        """Its locks are kept until all is saved, so that no other copy plays on from old rows."""
        with self._writing:
            self.claims.drop(owner)
            if not self._queue:
                self.claims.free_unwanted()

    def check_readable(self) -> None:
        if (obstacle := self.obstacle) and self._the_copy().incomplete:
            raise Unavailable(self._explain(obstacle))

    def check_not_shared(self) -> None:
        """Refuse while an earlier release is using the file, as it knows nothing of our locks."""
        if isinstance(self.obstacle, HeldElsewhere):
            self.catch_up()
        if isinstance(obstacle := self.obstacle, HeldElsewhere):
            raise HeldElsewhere(*obstacle.args)

    def close(self) -> None:
        with self._writing:
            if self._queue:
                self.catch_up(locks.PATIENCE)
            self.closed, self._copy = True, None
            self._file.close()
            self.claims.close()

    def _commit(self, names: list[Hashable], seconds: float) -> None:
        if not names:
            return
        try:
            self._file.transact(
                "BEGIN IMMEDIATE", lambda db: [self._queue[name](db) for name in names], seconds
            )
        except _BAD_ROW as error:
            # Such a write would fail for ever, and must not block those behind it.
            if len(names) > 1:
                for name in names:
                    self._commit([name], seconds)
                return
            warn_once(self._warn, self._bad_row(error), (self._file.path, "row"))
        for name in names:
            del self._queue[name]

    def _retry(self) -> None:
        if self._file.is_open or time.monotonic() - self._tried_at > _SECONDS_BETWEEN_OPENINGS:
            self.catch_up()

    def _fall_behind(self, reason: Exception, waited: bool) -> None:
        self._tried_at = time.monotonic()
        if not self.obstacle:
            self._failed_at = self._tried_at
        self.obstacle = reason
        # Another copy's lock passes, and is not worth a word.
        passing = not waited and self._tried_at - self._failed_at < locks.PATIENCE
        if isinstance(reason, HeldElsewhere):
            warn_once(self._warn, str(reason), (self._file.path, "shared"))
        elif not (passing and _is_a_lock(reason)):
            warn_unsaved(self._warn, self._file.folder, self._explain(reason))

    def _the_copy(self) -> _Copy:
        with self._writing:
            if self._copy:
                return self._copy
            copy = _Copy(*self._file.in_memory(self.obstacle), list(self._queue.values()))
            if self.obstacle:
                self._copy = copy
            return copy

    def _check_open(self) -> None:
        if self.closed:
            raise Unavailable(_("Card Night is closing."))

    def _explain(self, reason: Exception) -> str:
        if isinstance(reason, schema.NewerError):
            return too_new(self._file.path)
        if isinstance(reason, Problem):
            return str(reason)
        return cannot_write(self._file.folder, reason)

    def _bad_row(self, error: Exception) -> str:
        told = _("A row of {file} is damaged: {cause}.")
        return told.format(file=self._file.path, cause=cause(error))


def _is_a_lock(reason: Exception) -> bool:
    return sqlite_code(reason) == sqlite3.SQLITE_BUSY
