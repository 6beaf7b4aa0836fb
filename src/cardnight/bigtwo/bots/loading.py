"""Getting the networks and the compiled code ready, on a thread that nobody has to wait for."""

import atexit
import importlib
import os
import threading
import warnings
from importlib.util import find_spec

from cardnight.refusal import Reason, Refused
from cardnight.scheduler import start_thread

_LONGEST_IMPORT = 5  # seconds


class WeakerBots(RuntimeWarning):
    """Given once, by a bot or an appraisal that has to do without compiled code."""


class _Loader:
    def __init__(self) -> None:
        self.has_networks = False
        self.has_kernels = False
        self._failure: Refused | None = None
        self._warned = False
        self.start_afresh()

    def start_afresh(self) -> None:
        self._started = threading.Lock()
        self._importing = threading.Lock()
        self._finished = threading.Event()

    @property
    def is_finished(self) -> bool:
        return self.has_kernels or self._finished.is_set()

    @property
    def weakness(self) -> Refused | None:
        if self._failure is None and not self.has_kernels and find_spec("numba") is None:
            return Refused(Reason.NO_COMPILER)
        return self._failure

    def start(self) -> None:
        if not self.has_kernels and self._started.acquire(blocking=False):
            start_thread("bigtwo loader", self._load)

    def wait(self, seconds: float | None = None) -> None:
        """Until loading is over. If it has failed, the first to wait is warned."""
        self.start()
        if not self.has_kernels:
            self._finished.wait(seconds)
        if self._failure is not None and not self._warned:
            self._warned = True
            warnings.warn(str(self._failure), WeakerBots, stacklevel=3)

    def let_imports_end(self) -> None:
        """LLVM may crash if the process is torn down around it."""
        self._importing.acquire(timeout=_LONGEST_IMPORT)

    def _load(self) -> None:
        try:
            with self._importing:
                importlib.import_module(f"{__package__}.choosing")
            self.has_networks = True
            self._failure = self.weakness
            if self._failure is None:
                cache = importlib.import_module(f"{__package__}.compiled.cache")
                with self._importing:
                    processor = cache.this_processor()
                cache.fill_in_background(processor)
                with self._importing:
                    importlib.import_module(f"{__package__}.search_context").compiled()
                self.has_kernels = True
        except Exception as error:  # whatever it is, the game goes on, and `weakness` tells of it
            first_line = str(error).strip().partition("\n")[0]
            self._failure = Refused(
                Reason.COMPILER_FAILED, error=f"{type(error).__name__}: {first_line}"
            )
            self._failure.__cause__ = error
        finally:
            self._finished.set()


LOADER = _Loader()
atexit.register(LOADER.let_imports_end)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=LOADER.start_afresh)  # threads do not survive a fork
