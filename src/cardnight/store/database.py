"""The SQLite file, and what is done when it is damaged, too new or cannot be written."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from msgspec import ValidationError

from cardnight.store import locks, schema
from cardnight.store.home import DATABASE, DATABASE_FILES, name_for_damaged
from cardnight.store.trouble import Warn, cannot_write, sqlite_code, too_new, warn_unsaved
from cardnight.words import Problem, _

T = TypeVar("T")

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Unavailable(Problem):
    """The database did not do the work, and is as it was."""


class _NotOursError(Exception):
    pass


class _NewerError(Exception):
    pass


class Database:
    """Any thread may use it. Where the file cannot be used, one in memory serves for the run."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self.folder = folder
        self.path = folder / DATABASE
        self.obstacle: str | None = None  # why what is written will not last
        self.unreadable = False  # and what the file holds is out of reach too
        self._warn = warn
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._open()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run("BEGIN", work)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """All of `work` is on the disk when this returns, and none of it if this raises."""
        return self._run("BEGIN IMMEDIATE", work)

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
            copy = self._copy()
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

    def _run(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            try:
                try:
                    return self._transact(begin, work)
                except (sqlite3.Error, ValidationError) as error:
                    if not _is_damage(error) or self.obstacle:
                        raise
                self._open(damaged=True)
                return self._transact(begin, work)
            except (sqlite3.Error, ValidationError, _NewerError) as error:
                raise Unavailable(self._explain(error)) from error

    def _transact(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        # Another copy may have set the file aside, or somebody may have deleted it.
        if self._connection is None or (not self.obstacle and self._inode != self._inode_now()):
            self._open()
        assert self._connection is not None
        with self._connection as db:
            db.execute(begin)
            if schema.is_newer(db):
                raise _NewerError
            return work(db)

    def _open(self, damaged: bool = False) -> None:
        self.close()
        self.obstacle, self.unreadable = None, False
        try:
            if damaged or not self._open_if_ready():
                with locks.alone(self.folder, "database"):
                    self._prepare(damaged and self._inode == self._inode_now())
        except (OSError, sqlite3.Error, _NewerError) as error:
            self.go_on_in_memory(error)

    def _open_if_ready(self) -> bool:
        """The usual case, which needs no turn among the running copies."""
        with suppress(sqlite3.Error, _NotOursError):
            if self._inode_now() is not None and self._inspect() == len(schema.MIGRATIONS):
                self._connect_to_file()
                return True
        return False

    def _prepare(self, damaged: bool) -> None:
        self.close()
        try:
            if self._inode_now() is not None:
                self._inspect()
        except (sqlite3.Error, _NotOursError) as error:
            if not _is_damage(error):
                raise
            damaged = True
        if damaged:
            self._set_aside()
        db = self._connect_to_file()
        db.execute("PRAGMA journal_mode = WAL")
        schema.migrate(db)

    def _inspect(self) -> int:
        """The file's version, found without changing it."""
        # Closing a writer would fold a left-over log into the file; a reader would leave a new one.
        mode = "ro" if Path(f"{self.path}-wal").exists() else "rw"
        with closing(_connect(f"{self.path.as_uri()}?mode={mode}")) as db:
            return _checked_version(db)

    def _connect_to_file(self) -> sqlite3.Connection:
        self._connection = _connect(self.path.as_uri())
        self._connection.execute("PRAGMA synchronous = FULL")
        self._inode = self._inode_now()
        return self._connection

    def _copy(self) -> sqlite3.Connection | None:
        # In a read-only folder SQLite cannot make its log's index, unless told that it needs none.
        for option in ("mode=ro", "immutable=1&mode=ro"):
            copy = _connect(":memory:")
            with (
                suppress(sqlite3.Error, _NotOursError, _NewerError),
                closing(_connect(f"{self.path.as_uri()}?{option}")) as db,
            ):
                _checked_version(db)
                db.backup(copy)
                return copy
            copy.close()
        return None

    def _set_aside(self) -> None:
        aside = name_for_damaged(self.path)
        for name in DATABASE_FILES:
            with suppress(FileNotFoundError):
                (self.folder / name).rename(f"{aside}{name.removeprefix(DATABASE)}")
        told = _("The saved games were damaged. They are set aside as {file}; a new file is begun.")
        self._warn(told.format(file=aside))

    def _explain(self, error: Exception) -> str:
        if isinstance(error, _NewerError):
            return too_new(self.path)
        return cannot_write(self.folder, error)

    def _inode_now(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None


def _connect(uri: str) -> sqlite3.Connection:
    db = sqlite3.connect(
        uri, timeout=locks.PATIENCE, isolation_level=None, check_same_thread=False, uri=True
    )
    db.text_factory = lambda data: data.decode(errors="replace")
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _checked_version(db: sqlite3.Connection) -> int:
    with db:
        db.execute("BEGIN")
        if schema.is_newer(db):
            raise _NewerError
        if not schema.is_ours(db):
            raise _NotOursError
        return schema.version(db)


def _is_damage(error: Exception) -> bool:
    return isinstance(error, _NotOursError | ValidationError) or sqlite_code(error) in _DAMAGE
