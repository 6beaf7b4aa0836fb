"""Reading a file up to a limit, and writing one whole or not at all."""

import errno
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

from cardnight.store.errors import cause
from cardnight.words import Problem, _

_TRIES, _PAUSE = 10, 0.02  # seconds


class Unreadable(Problem):
    """A file that cannot be read for now, though nothing is known to be wrong with it."""


def as_path(typed: str | Path) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises on ~nobody


def read_bytes(path: Path, limit: int) -> bytes:
    """A file of at most `limit` bytes. Raises `Problem`."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(
            _("Cannot read {file}: {cause}.").format(file=path, cause=cause(error))
        ) from error
    if len(data) > limit:
        raise Problem(
            _("{file} is too large: the limit is {limit:,} bytes.").format(file=path, limit=limit)
        )
    return data


def write_whole(path: Path, data: bytes) -> None:
    """The file holds what it held or all of `data`, even after a crash. Raises `OSError`."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a pipe or a device, which must not be replaced
        return
    path = Path(os.path.realpath(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EROFS, os.strerror(errno.EROFS))
    draft = path.with_name(f".cardnight-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        _replace(path, draft)
    finally:
        draft.unlink(missing_ok=True)


def write_chosen_file(path: Path, data: bytes) -> None:
    """As `write_whole`, for a file that the user named. Raises `Problem`."""
    try:
        write_whole(path, data)
    except (OSError, ValueError) as error:
        failed = _("Cannot write {file}: {cause}.")
        raise Problem(failed.format(file=path, cause=cause(error))) from error


def _replace(path: Path, draft: Path) -> None:
    """Windows cannot replace a file that is open. One that stays open is written over instead."""
    if sys.platform != "win32":
        draft.replace(path)
        return
    for _try in range(_TRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_PAUSE)
    shutil.copyfile(draft, path)
