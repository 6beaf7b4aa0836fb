"""What the player is told when the disk lets them down, and how often."""

import errno
import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from cardnight.words import N_, Problem, _

Warn: TypeAlias = Callable[[str], None]

_FULL, _READ_ONLY = N_("the disk is full"), N_("it is read-only")
_IN_THE_WAY = N_("a file stands where a folder should")
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: N_("permission is denied"),
    errno.ENOENT: N_("there is no such file or folder"),
    errno.EFBIG: _FULL,
    errno.EISDIR: N_("it is a folder"),
    errno.ENOTDIR: _IN_THE_WAY,
    errno.EEXIST: _IN_THE_WAY,
}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_BUSY: N_("another program has locked the database"),
    sqlite3.SQLITE_CANTOPEN: N_("the database cannot be opened"),
    sqlite3.SQLITE_IOERR: N_("the disk is full or failing"),
}

_warned: set[object] = set()


class Unavailable(Problem):
    """The database did not do the work, and is as it was."""


class HeldElsewhere(Problem):
    """Another running copy has the match, the wallet or the club. It may be free later."""


class OpenHere(Problem):
    """This copy has that match open. Close its table, release `key`, and ask again."""

    def __init__(self, key: str, number: int) -> None:
        told = _("Match {id} is being played. Leave its table first.")
        super().__init__(told.format(id=number))
        self.key = key


def sqlite_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 if the error has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def cause(error: Exception) -> str:
    """What went wrong, as the end of a sentence."""
    if isinstance(error, OSError):
        # Windows answers a folder that is opened as a file by denying permission.
        is_folder = (
            os.name == "nt" and error.errno == errno.EACCES and Path(error.filename or "?").is_dir()
        )
        known, raw = _CAUSES.get(errno.EISDIR if is_folder else error.errno or 0), error.strerror
    else:
        known, raw = _SQLITE_CAUSES.get(sqlite_code(error)), None
    return _(known) if known else raw or str(error).rstrip(".")


def cannot_write(folder: Path, error: Exception) -> str:
    return _("Cannot save in {folder}: {cause}.").format(folder=folder, cause=cause(error))


def too_new(path: Path) -> str:
    newer = _("{file} is from a newer Card Night, and is left as it is. Upgrade to use it.")
    return newer.format(file=path)


def warn_once(warn: Warn, sentence: str, about: object) -> None:
    """Say it unless something `about` the same thing has been said in this run."""
    if about not in _warned:
        _warned.add(about)
        warn(sentence)


def warn_unsaved(warn: Warn, folder: Path, reason: str) -> None:
    """One warning serves for moves and settings alike."""
    warn_once(warn, _("{reason} You can play on without saving.").format(reason=reason), folder)
