"""Turning the core's functions and dataclasses into machine code and the records that it reads."""

from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

import cardnight.bigtwo.bots.compiled.intrinsics  # noqa: F401
from cardnight.bigtwo.bots.compiled.cache import folder
from cardnight.bigtwo.bots.core import JITABLE, F

T = TypeVar("T")

# Nothing is allocated, so nothing need count references, which would double the time taken.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compile `function`, to be called from Python. It runs without the GIL."""
    while JITABLE:
        callee, inline = JITABLE.popitem()
        register_jitable(forceinline=inline, no_cpython_wrapper=True, **_OPTIONS)(callee)
    return cast(F, numba.njit(nogil=True, **_OPTIONS)(function))


def cached_kernel(function: F, *samples: object) -> F:
    """A `kernel` that is compiled at once, for arguments like `samples`, and kept on disk."""
    compiled: Any = kernel(function)
    if place := folder():
        # Numba takes the folder from its global settings, but only during this call.
        settings: Any = numba.config
        usual, settings.CACHE_DIR = settings.CACHE_DIR, str(place)
        try:
            compiled.enable_caching()
        finally:
            settings.CACHE_DIR = usual
    compiled.compile(tuple(map(compiled.typeof_pyval, samples)))
    compiled.disable_compile()
    return cast(F, compiled)


def records(model: T, copies: int) -> list[T]:
    """An array of copies of the dataclass `model`."""
    fields = {name: np.asarray(value) for name, value in vars(model).items()}
    layout = np.dtype([(name, value.dtype, value.shape) for name, value in fields.items()], True)
    one: Any = np.array([tuple(fields.values())], (np.record, layout))
    return cast(list[T], one.repeat(copies))


def record(model: T) -> T:
    return records(model, 1)[0]
