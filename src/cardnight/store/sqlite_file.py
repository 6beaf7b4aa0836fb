"""The SQLite file: opening it, upgrading it, and setting it aside when it is damaged."""

import os
import shutil
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path, PurePath
from sqlite3 import Connection
from typing import TypeVar

from cardnight.store import locks, schema
from cardnight.store.errors import HeldElsewhere, Warn, sqlite_code
from cardnight.store.home import (
    BACKUP,
    DATABASE,
    DATABASE_FILES,
    OLD_CLUB,
    make_private,
    name_for_damaged,
)
from cardnight.words import _

T = TypeVar("T")

# Garbled bytes can also reach us inside SQLite's own message.
FAULTS = (sqlite3.Error, UnicodeDecodeError, schema.ForeignError)
_NOT_THE_FILES_FAULT = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)
_RETRY_SECONDS = 0.002


class OutOfReachError(Exception):
    """The file cannot be used for now, and is as it was."""

    def __init__(self, reason: Exception) -> None:
        self.reason = reason


class SqliteFile:
    """Each transaction has a connection to itself, so a long read never holds up a write."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self.folder, self.path = folder, folder / DATABASE
        self._warn = warn
        self._lock = threading.RLock()
        self._idle: list[Connection] = []
        self._inode: int | None = None  # of the file that is open

    @property
    def is_open(self) -> bool:
        return self._inode is not None

    def transact(self, begin: str, work: Callable[[Connection], T], seconds: float) -> T:
        """It waits that long for another program's lock. Raises `OutOfReachError`."""
        try:
            try:
                return _patiently(lambda: self._transact(begin, work, seconds), seconds)
            except FAULTS as error:
                inode = self._inode
                if not self._is_damage(error):
                    raise
            self._open(seconds, damaged=inode)
            return _patiently(lambda: self._transact(begin, work, seconds), seconds)
        except (sqlite3.Error, schema.NewerError) as error:
            if isinstance(error, schema.NewerError) or sqlite_code(error) in _NOT_THE_FILES_FAULT:
                raise OutOfReachError(error) from error
            raise

    def in_memory(self, reason: Exception | None) -> tuple[Connection, bool]:
        """A copy to work on, and whether it lacks what the file holds."""
        copy = None if isinstance(reason, schema.NewerError) else self._copy()
        if copy is not None:
            return copy, False
        empty = _connect(":memory:")
        self._migrate(empty)
        return empty, self._inode_now() is not None

    def close(self) -> None:
        with self._lock:
            for db in self._idle:
                db.close()
            self._idle, self._inode = [], None

    def _transact(self, begin: str, work: Callable[[Connection], T], seconds: float) -> T:
        with self._lock:
            # Another copy may have set the file aside, or somebody may have deleted it.
            if self._inode is None or self._inode != self._inode_now():
                self._open(seconds)
            pool = self._idle
            db = pool.pop() if pool else self._connect()
        try:
            with db:
                db.execute(begin)
                schema.known_version(db)
                return work(db)
        finally:
            with self._lock:
                if pool is self._idle:
                    pool.append(db)
                else:
                    db.close()

    def _open(self, seconds: float, damaged: int | None = None) -> None:
        """`damaged` is the inode of a file to set aside, unless another copy has just done so."""
        with self._lock:
            self.close()
            try:
                make_private(self.folder)
                if damaged is not None or not self._is_ready():
                    with locks.alone(self.folder, "database"):
                        if damaged is not None and damaged == self._inode_now():
                            self._set_aside()
                        _patiently(self._prepare, seconds)
                self._idle.append(self._connect())
            except (OSError, *FAULTS, schema.NewerError, HeldElsewhere) as error:
                raise OutOfReachError(error) from error
            self._inode = self._inode_now()

    def _is_ready(self) -> bool:
        """The usual case, which needs no turn among the running copies.

        Its tables are inspected only once a statement fails, as that would slow every launch.
        """
        with suppress(*FAULTS):
            is_latest = self._version(_version_at_a_glance) == len(schema.MIGRATIONS)
            return is_latest and not self._has_old_club()
        return False

    def _prepare(self) -> None:
        try:
            self._upgrade()
        except FAULTS as error:
            if not _proves_damage(error):
                raise
            self._set_aside()
            self._upgrade()
        if self._has_old_club():
            from cardnight.store import released

            released.put_club_away(self.folder, self._warn)

    def _upgrade(self) -> None:
        if (version := self._version(schema.inspect)) == len(schema.MIGRATIONS):
            return
        from cardnight.store import released

        with released.kept_out(self.folder):
            _create_private(self.path)
            with closing(self._connect()) as db:
                if version:
                    self._back_up(db)
                db.execute("PRAGMA journal_mode = WAL")
                self._migrate(db)

    def _migrate(self, db: Connection) -> None:
        from cardnight.store import upgrade  # most launches need none of it

        schema.migrate(db, lambda db: upgrade.fill_in(db, self.folder))

    def _back_up(self, db: Connection) -> None:
        draft = self.folder / f"{BACKUP}.part"
        for leftover in self.folder.glob(f"{draft.name}*"):
            leftover.unlink()
        try:
            _create_private(draft)
            with closing(_connect(uri_of(draft))) as backup, db:
                # `backup` would wait for ever for a lock, so take it first.
                db.execute("BEGIN")
                schema.known_version(db)
                db.backup(backup)
            draft.replace(self.folder / BACKUP)
        finally:
            draft.unlink(missing_ok=True)

    def _version(self, read: Callable[[Connection], int]) -> int:
        """It is found without changing the file."""
        if self._inode_now() is None:
            return 0
        # Closing a writer would fold a left-over log into the file; a reader would leave a new one.
        mode = "ro" if Path(f"{self.path}-wal").exists() else "rw"
        with closing(_connect(f"{uri_of(self.path)}?mode={mode}")) as db:
            return read(db)

    def _connect(self) -> Connection:
        db = _connect(f"{uri_of(self.path)}?mode=rw")
        try:
            db.execute("PRAGMA synchronous = FULL")
            # On macOS a plain fsync leaves the data in the drive's cache. Others ignore this.
            db.execute("PRAGMA fullfsync = ON")
        except FAULTS:
            db.close()
            raise
        return db

    def _copy(self) -> Connection | None:
        if copy := self._copy_of(self.path, "mode=ro"):
            return copy
        # In a read-only folder SQLite cannot make its log's index. Without a log it needs none.
        log = Path(f"{self.path}-wal")
        if not (os.path.exists(log) and log.stat().st_size):  # noqa: PTH110 - Path's can raise
            return self._copy_of(self.path, "immutable=1&mode=ro")
        self.close()  # reading it as a plain file would drop SQLite's locks on it
        with suppress(OSError), tempfile.TemporaryDirectory() as writable:
            for file in (self.path, log):
                shutil.copyfile(file, Path(writable, file.name))
            return self._copy_of(Path(writable, DATABASE), "mode=ro")
        return None

    def _copy_of(self, path: Path, options: str) -> Connection | None:
        copy = _connect(":memory:")
        with (
            suppress(*FAULTS, schema.NewerError),
            closing(_connect(f"{uri_of(path)}?{options}")) as db,
        ):
            schema.inspect(db)
            db.backup(copy)
            self._migrate(copy)
            return copy
        copy.close()
        return None

    def _is_damage(self, error: Exception) -> bool:
        if sqlite_code(error) in _NOT_THE_FILES_FAULT:
            return False
        if _proves_damage(error):
            return True
        # Neither one bad row nor a mistake of ours may cost anybody their history.
        try:
            with closing(self._connect()) as db:
                schema.inspect(db)
                return bool(db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",))
        except FAULTS as second:
            return _proves_damage(second)

    def _set_aside(self) -> None:
        aside = name_for_damaged(self.path)
        for name in DATABASE_FILES:
            with suppress(FileNotFoundError):
                (self.folder / name).rename(f"{aside}{name.removeprefix(DATABASE)}")
        told = _("The saved games were damaged. They are set aside as {file}; a new file is begun.")
        self._warn(told.format(file=aside))

    def _has_old_club(self) -> bool:
        return os.path.lexists(self.folder / OLD_CLUB)

    def _inode_now(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None


def uri_of(path: PurePath) -> str:
    """SQLite refuses `file://server/share`, so a network path's server goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _version_at_a_glance(db: Connection) -> int:
    db.execute("SELECT count(*) FROM sqlite_master").fetchone()  # raises if that is corrupt
    return schema.known_version(db)


def _proves_damage(error: Exception) -> bool:
    return (
        not isinstance(error, sqlite3.Error)
        or sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error) == "unsupported file format"
    )


def _patiently(attempt: Callable[[], T], seconds: float) -> T:
    """SQLite's own waiting backs off, and so loses every turn to copies that write fast."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return attempt()
        except sqlite3.Error as error:
            if sqlite_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(_RETRY_SECONDS)


def _create_private(path: Path) -> None:
    """SQLite gives its log the permissions of the database."""
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)


def _connect(uri: str) -> Connection:
    db = sqlite3.connect(uri, timeout=0, isolation_level=None, check_same_thread=False, uri=True)
    db.text_factory = lambda data: data.decode(errors="replace")
    db.execute("PRAGMA foreign_keys = ON")
    return db
