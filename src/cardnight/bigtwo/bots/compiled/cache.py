"""Where compiled code is kept, and the process that fills that place.

Numba notices a change only in the file of the function that it caches, not in those that the
function calls. So each version of the sources gets a folder of its own.
"""

import hashlib
import importlib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_HERE = Path(__file__).parent
_PREFIX = "kernels-"
_FILLED = "filled"
LOCK = "kernels.lock"


@cache
def folder() -> Path | None:
    """In Numba's own folder if one is set, else beside the sources, else among the user's."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    own = Path("cardnight", _digest(os.fsencode(_HERE)))  # installs must not clear each other's
    parents = [Path(chosen).absolute() / own] if chosen else [_HERE / "__pycache__"]
    for parent in (*parents, user_cache_path() / own):
        try:
            parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=parent).close()
        except OSError:
            continue
        return parent / f"{_PREFIX}{sys.implementation.cache_tag}-{_version()}"
    return None


def fill_in_background() -> None:
    """Wait while another process compiles, which keeps the GIL free here.

    That process finishes even if this one ends first, so that short runs get a cache too.
    """
    place = folder()
    if place is None or (place / _FILLED).exists():
        return
    with FileLock(place.parent / LOCK):  # somebody may be at it already
        pass
    if not (place / _FILLED).exists():
        subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


def _fill(place: Path) -> None:
    with FileLock(place.parent / LOCK):
        if (place / _FILLED).exists():
            return
        for outdated in place.parent.glob(f"{_PREFIX}{sys.implementation.cache_tag}-*"):
            shutil.rmtree(outdated, ignore_errors=True)
        importlib.import_module(f"{__package__}.kernels")
        (place / _FILLED).touch()


def _version() -> str:
    sources = sorted([*_HERE.glob("*.py"), *(_HERE.parent / "core").glob("*.py")])
    compilers = filter(None, map(find_spec, ("numba", "llvmlite")))
    installed = [Path(str(spec.origin)).stat().st_mtime_ns for spec in compilers]
    return _digest(b"".join([*map(Path.read_bytes, sources), repr(installed).encode()]))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


if __name__ == "__main__" and (_place := folder()):
    _fill(_place)
