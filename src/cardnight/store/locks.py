"""Locks between running copies. The system frees them when a process ends, however it ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from cardnight.store.home import LOCKS

if TYPE_CHECKING:
    from filelock import BaseFileLock

PATIENCE = 5.0  # seconds to wait for another copy's brief work


def take(folder: Path, name: str, seconds: float = 0) -> "BaseFileLock":
    """Raises `TimeoutError` if another has it, and other `OSError`s if there can be no lock."""
    # It brings asyncio with it, which is too slow for the launch path.
    from filelock import FileLock

    # The folder is private, as it holds the cards in play and the guests' tokens.
    folder.mkdir(0o700, parents=True, exist_ok=True)
    (folder / LOCKS).mkdir(exist_ok=True)
    lock = FileLock(folder / LOCKS / name, thread_local=False)
    lock.acquire(timeout=seconds)
    return lock


@contextmanager
def alone(folder: Path, name: str) -> Iterator[None]:
    """Wait for a turn at something brief."""
    lock = take(folder, name, PATIENCE)
    try:
        yield
    finally:
        lock.release()
