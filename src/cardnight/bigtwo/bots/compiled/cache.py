"""Where compiled code is kept, and the process that fills that place.

Numba notices a change only in the file of the function that it caches, not in those that the
function calls. So each version of the sources gets a folder of its own, where a marker names
each processor that has been compiled for.
"""

import gc
import hashlib
import importlib
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_HERE = Path(__file__).parent
_USERS = user_cache_path("cardnight", appauthor=False)
_IN_THE_APP = getattr(sys, "frozen", False)
_ANY_PROCESSOR = "*"
LOCK = "kernels.lock"
_QUICK_TO_COMPILE = {"NUMBA_OPT": "1", "NUMBA_LOOP_VECTORIZE": "0"}
# Windows allows a path 259 characters, and Numba adds up to 100 to that of the folder.
LONGEST_FOLDER = 150


@cache
def folder() -> Path | None:
    """In Numba's own folder if one is set, else beside the sources, else among the user's."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        first = Path(chosen).absolute() / "cardnight"
    else:  # a file added to a Mac's app breaks its signature
        first = _USERS if _IN_THE_APP else _HERE / "__pycache__"
    for parent in (first, _USERS):
        place = parent / f"{_install()}-{_version()}"
        if len(str(place)) <= LONGEST_FOLDER and _is_writable(place):
            return place
    return None


def discard(place: Path) -> None:
    shutil.rmtree(place, ignore_errors=True)


def this_processor() -> str:
    """All that Numba tells processors apart by. It loads LLVM."""
    from llvmlite import binding

    traits = [binding.get_process_triple(), binding.get_host_cpu_name()]
    with suppress(RuntimeError):  # on some systems LLVM cannot list them
        traits.append(binding.get_host_cpu_features().flatten())
    traits += [os.environ.get(f"NUMBA_{name}") for name in ("CPU_NAME", "CPU_FEATURES")]
    return _digest(repr(traits).encode())


def fill_in_background(processor: str = _ANY_PROCESSOR) -> None:
    """Unless there is code for `processor`, wait while another process compiles, which keeps the
    GIL free here.

    That process finishes even if this one ends first, so that short runs get a cache too. If it
    fails, importing the kernels here meets the same error and reports it.
    """
    place = folder()
    if place is None or _is_filled(place, processor):
        return
    try:
        _run_filler(place, processor)
    except OSError as error:
        logging.getLogger(__name__).warning("Cannot compile in another process: %r", error)


def _is_filled(place: Path, processor: str) -> bool:
    return any(place.glob(f"filled-{processor}"))


def _run_filler(place: Path, processor: str) -> None:
    with FileLock(place.parent / LOCK):  # somebody may be at it already
        pass
    if not _is_filled(place, processor):
        subprocess.run(
            [sys.executable, "-m", __name__],  # the app answers to this as Python does
            env={
                **os.environ,
                **_QUICK_TO_COMPILE,
                "PYTHONSAFEPATH": "1",
                "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
            },
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


def _fill(place: Path) -> None:
    processor = this_processor()
    with FileLock(place.parent / LOCK):
        if _is_filled(place, processor):
            return
        for outdated in place.parent.glob(f"{_install()}-*"):
            if outdated != place:
                discard(outdated)
        importlib.import_module(f"{__package__}.kernels")
        (place / f"filled-{processor}").touch()


def _is_writable(place: Path) -> bool:
    try:
        place.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=place).close()
    except OSError:
        return False
    return True


def _install() -> str:
    """Installs that share a parent folder must not clear each other's caches.

    The app is one install wherever it lies: people move it, and so may macOS at each launch.
    """
    return "app" if _IN_THE_APP else _digest(os.fsencode(f"{_HERE} {sys.prefix}"))


def _version() -> str:
    sources = sorted([*_HERE.glob("*.py"), *(_HERE.parent / "core").glob("*.py")])
    installed = sys.version, *map(metadata.version, ("numba", "llvmlite"))
    return _digest(b"".join([*map(Path.read_bytes, sources), repr(installed).encode()]))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8]


if __name__ == "__main__" and (_place := folder()):
    gc.disable()  # a tenth of the time, in a process that is about to end
    _fill(_place)
