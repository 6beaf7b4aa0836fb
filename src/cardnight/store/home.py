"""The folder that holds the data and the settings."""

import os
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from cardnight.store.files import as_path
from cardnight.words import Problem, _

DATABASE = "cardnight.db"
SETTINGS = "settings.json"
# From before the club moved into the database, and the copy that is made before that move.
OLD_CLUB = "club.json"
BACKUP = "cardnight-before-3.db"
LOCKS = "locks"
OWNERS_LINK = "owner.txt"  # there only while a club is hosted with nobody at the machine

# The database, and the files that SQLite keeps beside it.
DATABASE_FILES = tuple(DATABASE + suffix for suffix in ("-wal", "-shm", "-journal", ""))


def home() -> Path:
    chosen = os.environ.get("CARDNIGHT_HOME")
    return as_path(chosen).absolute() if chosen else user_data_path("cardnight", appauthor=False)


def outside(typed: str | Path) -> Path:
    """A path that the user named, unless it is one of our own files.

    Writing a record there would destroy it, and even reading the database as a plain file would
    drop SQLite's locks on it.
    """
    path, real = as_path(typed), None
    with suppress(OSError, ValueError):
        real = os.path.realpath(path)
    own = (*DATABASE_FILES, SETTINGS, OLD_CLUB, BACKUP)
    if any(real == os.path.realpath(home() / name) for name in own):
        raise Problem(_("{file} is one of Card Night's own files. Name another.").format(file=path))
    return path


def make_private(folder: Path) -> None:
    """Keep other accounts out of every file that may hold a token or a live hand."""
    for pattern in ("cardnight*.db*", "club*.json", ".cardnight-*.tmp"):
        with suppress(OSError):
            for file in folder.glob(pattern):
                with suppress(OSError):
                    if (mode := file.stat().st_mode) & 0o077:
                        file.chmod(mode & 0o700)


def name_for_damaged(path: Path) -> Path:
    """A free name beside `path`, under which to set it aside."""
    stem = f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_stem(stem if n == 1 else f"{stem}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())
