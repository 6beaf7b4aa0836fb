"""Slow work, one job at a time, away from the thread that asked for it."""

import threading
from collections.abc import Callable
from queue import SimpleQueue


class Worker:
    """Unlike an executor's, its thread does not keep the program from ending in mid-thought."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def do(self, job: Callable[[], None]) -> None:
        """Always from the same thread. `job` must not raise."""
        self._jobs.put(job)
        if self._thread.ident is None:
            self._thread.start()

    def stop(self) -> None:
        self._jobs.put(None)

    def _run(self) -> None:
        while job := self._jobs.get():
            job()
