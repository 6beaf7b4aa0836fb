"""The sole right, among running copies, to play a match, spend a wallet or host the club."""

import threading
from collections.abc import Hashable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from cardnight.store import locks

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Claims:
    """Each claim has an owner, such as an open match. Owners in one copy may share a lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._wanted: dict[Hashable, set[str]] = {}
        self._held: dict[str, BaseFileLock | None] = {}  # None if the folder took no lock file
        self._spent: set[str] = set()

    def take(self, owner: Hashable, kind: str, key: object) -> bool:
        """False if another copy has it."""
        name = _lock_name(kind, key)
        with self._lock:
            if name not in self._held:
                try:
                    self._held[name] = locks.take(self._folder, name)
                except TimeoutError:
                    return False
                except OSError:
                    self._held[name] = None
            self._wanted.setdefault(owner, set()).add(name)
            return True

    def take_missing_locks(self) -> None:
        """Raises `OSError` if it cannot. Writing without them could undo another copy's work."""
        with self._lock:
            for name, lock in self._held.items():
                if lock is None:
                    self._held[name] = locks.take(self._folder, name)

    def spend(self, kind: str, key: object) -> None:
        """Nobody will want this lock again, so its file goes when it is freed."""
        with self._lock:
            self._spent |= self._held.keys() & {_lock_name(kind, key)}

    def drop(self, owner: Hashable) -> None:
        with self._lock:
            self._wanted.pop(owner, None)

    def free_unwanted(self) -> None:
        with self._lock:
            for name in set(self._held).difference(*self._wanted.values()):
                if lock := self._held.pop(name):
                    lock.release()
                    if name in self._spent:
                        with suppress(OSError):
                            Path(lock.lock_file).unlink()
                self._spent.discard(name)

    def close(self) -> None:
        self._wanted = {}
        self.free_unwanted()


def _lock_name(kind: str, key: object) -> str:
    """Earlier releases have a hyphen for the dot, which is how their locks are recognised."""
    return f"{kind}.{sha256(str(key).encode()).hexdigest()[:32]}"
