"""The sole right to play a match or to spend a wallet."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Self

from cardnight.store import locks
from cardnight.store.database import Database
from cardnight.store.matches import Entry
from cardnight.store.profiles import key_of
from cardnight.words import Problem, _

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Claims:
    """Held until released; as a context, released if the block raises."""

    def __init__(self, database: Database, vacate: Callable[[str], None]) -> None:
        """`vacate` puts away any table of this copy's own that has the lock of that name."""
        self._database = database
        self._vacate = vacate
        self._held: dict[str, BaseFileLock | None] = {}

    @property
    def any(self) -> bool:
        return bool(self._held)

    def __contains__(self, name: str) -> bool:
        return name in self._held

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if error is not None:
            self.release()

    def match(self, entry: Entry) -> None:
        if not self._take(_lock_name("match", entry.token)):
            busy = _("Match {id} is open in another copy of Card Night. Close it there first.")
            raise Problem(busy.format(id=entry.id))

    def wallet(self, name: str) -> None:
        if not self._take(_lock_name("wallet", key_of(name))):
            busy = _(
                "{name}'s wallet is in use in another copy of Card Night. Close it there first."
            )
            raise Problem(busy.format(name=name))

    def discard(self, token: str) -> None:
        """Remove the lock of a match that nobody can play again, so that files do not pile up."""
        if lock := self._held.pop(_lock_name("match", token), None):
            lock.release()
            with suppress(OSError):
                Path(lock.lock_file).unlink()

    def release(self) -> None:
        while self._held:
            if lock := self._held.popitem()[1]:
                lock.release()

    def _take(self, name: str) -> bool:
        if name in self._held:
            return True
        self._vacate(name)
        lock = None
        try:
            if not self._database.obstacle:
                lock = locks.take(self._database.folder, name)
        except TimeoutError:
            return False
        except OSError as error:
            # Without a lock, writing could undo another copy's work.
            self._database.go_on_in_memory(error)
        self._held[name] = lock
        return True


def _lock_name(kind: str, key: str) -> str:
    return f"{kind}-{sha256(key.encode()).hexdigest()[:32]}"
