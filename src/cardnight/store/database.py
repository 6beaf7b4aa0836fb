"""The SQLite file, and what is done when it is damaged, too new or cannot be written."""

import os
import shutil
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from msgspec import ValidationError

from cardnight.store import locks, schema
from cardnight.store.errors import Warn, cannot_write, sqlite_code, too_new, warn_unsaved
from cardnight.store.home import DATABASE, DATABASE_FILES, name_for_damaged
from cardnight.words import Problem, _

T = TypeVar("T")

# Garbled bytes can also reach us as a value of the wrong kind, or inside SQLite's own message.
_FAULTS = (sqlite3.Error, ValidationError, UnicodeDecodeError, schema.ForeignError)
_NOT_THE_FILES_FAULT = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)
_RETRY_SECONDS = 0.002


class Unavailable(Problem):
    """The database did not do the work, and is as it was."""


class Locked(Unavailable):
    """Another program has its lock."""


class Database:
    """Any thread may use it. Where the file cannot be used, one in memory serves for the run."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self.folder = folder
        self.path = folder / DATABASE
        self.obstacle: str | None = None  # why what is written will not last
        self.unreadable = False  # and what the file holds is out of reach too
        self.last_write_failed = False
        self._warn = warn
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._patience = locks.PATIENCE
        self._open()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run("BEGIN", work)

    def write(self, work: Callable[[sqlite3.Connection], T], seconds: float | None = None) -> T:
        """All of `work` is on the disk when this returns, and none of it if this raises.

        With `seconds`, it waits no longer than that for another program's lock.
        """
        with self._lock:
            try:
                done = self._run("BEGIN IMMEDIATE", work, seconds)
            except BaseException:
                self.last_write_failed = True
                raise
            self.last_write_failed, self._patience = False, locks.PATIENCE
            return done

    def write_for_good(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """For work that is pointless unless it outlasts the run."""

        def lasting(db: sqlite3.Connection) -> T:
            if self.obstacle:
                raise Unavailable(self.obstacle)
            return work(db)

        return self.write(lasting)

    def warn_unsaved(self, reason: str) -> None:
        warn_unsaved(self._warn, self.folder, reason)

    def go_on_in_memory(self, error: Exception) -> None:
        """Leave the file alone from now on, and work on a copy of it if it can be read."""
        with self._lock:
            self.close()
            copy = None if isinstance(error, schema.NewerError) else self._copy()
            self.unreadable = copy is None and self._inode_now() is not None
            self._connection = copy or _connect(":memory:")
            schema.migrate(self._connection)
            self.obstacle = self._explain(error)
            self.warn_unsaved(self.obstacle)

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
            self._connection = None

    def _run(
        self, begin: str, work: Callable[[sqlite3.Connection], T], seconds: float | None = None
    ) -> T:
        with self._lock:
            try:
                try:
                    return self._patiently(lambda: self._transact(begin, work), seconds)
                except _FAULTS as error:
                    if self.obstacle or not self._is_damage(error):
                        raise
                self._open(damaged=True)
                return self._patiently(lambda: self._transact(begin, work), seconds)
            except (*_FAULTS, schema.NewerError) as error:
                kind = Locked if sqlite_code(error) == sqlite3.SQLITE_BUSY else Unavailable
                raise kind(self._explain(error)) from error

    def _patiently(self, attempt: Callable[[], T], seconds: float | None = None) -> T:
        """SQLite's own waiting backs off, and so loses every turn to copies that write fast."""
        deadline = time.monotonic() + (self._patience if seconds is None else seconds)
        while True:
            try:
                return attempt()
            except sqlite3.Error as error:
                if sqlite_code(error) != sqlite3.SQLITE_BUSY:
                    raise
                if time.monotonic() > deadline:
                    if seconds is None:  # a program that keeps its lock is waited for once
                        self._patience = 0
                    raise
            time.sleep(_RETRY_SECONDS)

    def _transact(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        # Another copy may have set the file aside, or somebody may have deleted it.
        if self._connection is None or (not self.obstacle and self._inode != self._inode_now()):
            self._open()
        assert self._connection is not None
        with self._connection as db:
            db.execute(begin)
            schema.known_version(db)
            return work(db)

    def _open(self, damaged: bool = False) -> None:
        self.close()
        self.obstacle, self.unreadable = None, False
        try:
            if damaged or not self._open_if_ready():
                with locks.alone(self.folder, "database"):
                    # Unless another copy has just done so.
                    if damaged and self._inode == self._inode_now():
                        self._set_aside()
                    self._patiently(self._prepare)
        except (OSError, *_FAULTS, schema.NewerError) as error:
            self.go_on_in_memory(error)

    def _open_if_ready(self) -> bool:
        """The usual case, which needs no turn among the running copies."""
        with suppress(*_FAULTS):
            if self._inode_now() is not None and self._inspect() == len(schema.MIGRATIONS):
                self._connect_to_file()
                return True
        return False

    def _prepare(self) -> None:
        self.close()
        try:
            if self._inode_now() is not None:
                self._inspect()
        except _FAULTS as error:
            if sqlite_code(error) in _NOT_THE_FILES_FAULT:
                raise
            self._set_aside()
        db = self._connect_to_file()
        db.execute("PRAGMA journal_mode = WAL")
        schema.migrate(db)

    def _inspect(self) -> int:
        """The file's version, found without changing it."""
        # Closing a writer would fold a left-over log into the file; a reader would leave a new one.
        mode = "ro" if Path(f"{self.path}-wal").exists() else "rw"
        with closing(_connect(f"{self.path.as_uri()}?mode={mode}")) as db:
            return schema.inspect(db)

    def _connect_to_file(self) -> sqlite3.Connection:
        self._connection = _connect(self.path.as_uri())
        self._inode = self._inode_now()
        self._connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Others ignore this.
        self._connection.execute("PRAGMA fullfsync = ON")
        return self._connection

    def _copy(self) -> sqlite3.Connection | None:
        if copy := _in_memory(self.path, "mode=ro"):
            return copy
        # In a read-only folder SQLite cannot make its log's index. Without a log it needs none.
        log = Path(f"{self.path}-wal")
        if not (os.path.exists(log) and log.stat().st_size):  # noqa: PTH110 - Path's can raise
            return _in_memory(self.path, "immutable=1&mode=ro")
        with suppress(OSError), tempfile.TemporaryDirectory() as writable:
            for file in (self.path, log):
                shutil.copyfile(file, Path(writable, file.name))
            return _in_memory(Path(writable, DATABASE), "mode=ro")
        return None

    def _is_damage(self, error: Exception) -> bool:
        code = sqlite_code(error)
        if code in _NOT_THE_FILES_FAULT or self._connection is None:
            return False
        if code == sqlite3.SQLITE_CORRUPT or not isinstance(error, sqlite3.Error):
            return True
        # A mistake of our own must not cost anybody their history, so ask for proof.
        try:
            return bool(self._connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",))
        except _FAULTS as second:
            return sqlite_code(second) not in _NOT_THE_FILES_FAULT

    def _set_aside(self) -> None:
        aside = name_for_damaged(self.path)
        for name in DATABASE_FILES:
            with suppress(FileNotFoundError):
                (self.folder / name).rename(f"{aside}{name.removeprefix(DATABASE)}")
        told = _("The saved games were damaged. They are set aside as {file}; a new file is begun.")
        self._warn(told.format(file=aside))

    def _explain(self, error: Exception) -> str:
        if isinstance(error, schema.NewerError):
            return too_new(self.path)
        return cannot_write(self.folder, error)

    def _inode_now(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None


def _in_memory(path: Path, options: str) -> sqlite3.Connection | None:
    copy = _connect(":memory:")
    with (
        suppress(*_FAULTS, schema.NewerError),
        closing(_connect(f"{path.as_uri()}?{options}")) as db,
    ):
        schema.inspect(db)
        db.backup(copy)
        schema.migrate(copy)
        return copy
    copy.close()
    return None


def _connect(uri: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri, timeout=0, isolation_level=None, check_same_thread=False, uri=True)
    db.text_factory = lambda data: data.decode(errors="replace")
    db.execute("PRAGMA foreign_keys = ON")
    return db
