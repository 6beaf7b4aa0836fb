"""The file in which a club waits for its host to come back."""

from contextlib import suppress
from typing import TYPE_CHECKING, Generic, TypeVar

import msgspec

from cardnight.store import locks, strict_json
from cardnight.store.errors import Warn, cannot_write, too_new, warn_unsaved
from cardnight.store.files import Unreadable, read_text, write_whole
from cardnight.store.home import CLUB, home, name_for_damaged
from cardnight.words import Problem, _

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")

UPGRADES: list[strict_json.Upgrade] = []
MAX_BYTES = 50_000_000


class ClubFile(Generic[T]):
    """Only one running copy has it open."""

    def __init__(self, kind: type[T], warn: Warn) -> None:
        """Raises `Problem` if another copy has it, or if it must be left alone."""
        self._path, self._warn = home() / CLUB, warn
        self._lock: BaseFileLock | None = None
        try:
            self._lock = locks.take(home(), "club")
        except TimeoutError:
            busy = _("Another copy of Card Night is hosting the club. Close it there first.")
            raise Problem(busy) from None
        except OSError as error:
            self._cannot_write(error)
        try:
            self.saved = self._read(kind)
        except Problem:
            self.close()
            raise

    def write(self, club: T) -> None:
        if club == self.saved or self._lock is None:
            return
        document = {"version": len(UPGRADES) + 1} | msgspec.to_builtins(club)
        try:
            write_whole(self._path, msgspec.json.encode(document))
            self.saved = club
        except OSError as error:
            self._cannot_write(error)

    def close(self) -> None:
        if self._lock is not None:
            self._lock.release()

    def _read(self, kind: type[T]) -> T | None:
        if not self._path.exists():
            return None
        try:
            document = strict_json.parse(read_text(self._path, MAX_BYTES))
            document = strict_json.upgraded(
                strict_json.convert(document, strict_json.Document), UPGRADES
            )
            # Not `convert`: JSON's keys are text, and only decoding reads them as numbers.
            return msgspec.json.decode(msgspec.json.encode(document), type=kind)
        except strict_json.Newer:
            raise Problem(too_new(self._path)) from None
        except Unreadable:
            raise
        except (Problem, msgspec.MsgspecError, UnicodeError):
            aside = name_for_damaged(self._path)
            with suppress(OSError):  # then the first write says why
                self._path.rename(aside)
            told = _("The club's file was damaged. It is set aside as {file}, and the link is new.")
            self._warn(told.format(file=aside))
            return None

    def _cannot_write(self, error: OSError) -> None:
        warn_unsaved(self._warn, home(), cannot_write(home(), error))
