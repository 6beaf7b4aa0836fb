"""Getting the networks and the compiled code ready, on a thread that nobody has to wait for."""

import atexit
import contextlib
import importlib
import os
import threading

_LONGEST_IMPORT = 5  # seconds


class _Loader:
    def __init__(self) -> None:
        self.has_networks = False
        self.has_kernels = False
        self.start_afresh()

    def start_afresh(self) -> None:
        self._started = threading.Lock()
        self._importing = threading.Lock()
        self._finished = threading.Event()

    def start(self) -> None:
        if not self.has_kernels and self._started.acquire(blocking=False):
            threading.Thread(target=self._load, name="bigtwo loader", daemon=True).start()

    def wait(self, seconds: float | None = None) -> None:
        """Until loading is over, well or badly. Whoever then imports what failed will see why."""
        self.start()
        if not self.has_kernels:
            self._finished.wait(seconds)

    def let_imports_end(self) -> None:
        """LLVM may crash if the process is torn down around it."""
        self._importing.acquire(timeout=_LONGEST_IMPORT)

    def _load(self) -> None:
        with contextlib.suppress(Exception):
            with self._importing:
                importlib.import_module(f"{__package__}.instinct")
            self.has_networks = True
            with contextlib.suppress(OSError):  # then the import below does the compiling
                importlib.import_module(f"{__package__}.compiled.cache").fill_in_background()
            with self._importing:
                importlib.import_module(f"{__package__}.thinking")
            self.has_kernels = True
        self._finished.set()


LOADER = _Loader()
atexit.register(LOADER.let_imports_end)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=LOADER.start_afresh)  # threads do not survive a fork
