"""Turning the core's functions and dataclasses into machine code and the records that it reads."""

from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

import cardnight.bigtwo.bots.compiled.intrinsics  # noqa: F401
from cardnight.bigtwo.bots.core import JITABLE, F
from cardnight.bigtwo.bots.core.lanes import WIDTH, Rows

T = TypeVar("T")

# Nothing is allocated, so nothing need count references, which would double the time taken.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_CACHE_LINE = 64


def kernel(function: F) -> F:
    """Compile `function`, to be called from Python. It runs without the GIL."""
    while JITABLE:
        register_jitable(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(JITABLE.pop())
    return cast(F, numba.njit(nogil=True, **_OPTIONS)(function))


def records(model: T, copies: int) -> list[T]:
    """An array of copies of the dataclass `model`."""
    fields = {name: np.asarray(value) for name, value in vars(model).items()}
    layout = np.dtype([(name, value.dtype, value.shape) for name, value in fields.items()], True)
    one: Any = np.array([tuple(fields.values())], (np.record, layout))
    return cast(list[T], one.repeat(copies))


def record(model: T) -> T:
    return records(model, 1)[0]


def aligned(rows: Rows) -> Rows:
    """A copy whose rows start on cache lines, so that no load straddles two."""
    room = np.empty(rows.size + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    copy = room[start : start + rows.size].reshape(-1, WIDTH)
    copy[:] = rows
    return copy
