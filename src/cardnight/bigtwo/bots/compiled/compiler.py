"""Turning the core's functions and dataclasses into machine code and the records that it reads."""

import logging
from functools import cache
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types

import cardnight.bigtwo.bots.compiled.intrinsics  # noqa: F401
from cardnight.bigtwo.bots.compiled.cache import discard, folder
from cardnight.bigtwo.bots.core import INLINED, JITABLE, F
from cardnight.bigtwo.bots.core.simd import Rows

T = TypeVar("T")

_OPTIONS: dict[str, Any] = {"error_model": "numpy"}  # no checks for division by zero
_LAYOUTS: dict[type, Any] = {}  # of each dataclass that has been made a record
_TYPES: dict[Any, Any] = {
    int: types.int64,
    bool: types.boolean,
    float: types.float64,
    list[int]: types.CPointer(types.int64),
    list[float]: types.CPointer(types.float64),
    Rows: types.CPointer(types.float32),
}


def kernel(function: F, cached: bool = False) -> F:
    """Compile `function` when it is first called from Python. It runs without the GIL."""
    return cast(F, numba.njit(nogil=True, cache=cached, **_OPTIONS)(_linked(function)))


def cached_kernel(function: F, *samples: object) -> F:
    """A `kernel` that is compiled at once, for arguments like `samples`, and kept if it can be."""
    if place := folder():
        # Numba takes the folder from its global settings, which are not ours to keep.
        settings: Any = numba.config
        usual, settings.CACHE_DIR = settings.CACHE_DIR, str(place)
        try:
            return _compiled_for(kernel(function, cached=True), samples)
        except Exception as error:  # a damaged file can raise nearly anything
            logging.getLogger(__name__).warning("The cache in %s is unusable: %r", place, error)
            discard(place)
        finally:
            settings.CACHE_DIR = usual
    return _compiled_for(kernel(function), samples)


def records(model: T, copies: int) -> list[T]:
    """An array of copies of the dataclass `model`."""
    if type(model) not in _LAYOUTS:
        arrays = {name: np.asarray(value) for name, value in vars(model).items()}
        fields = [(name, array.dtype, array.shape) for name, array in arrays.items()]
        _LAYOUTS[type(model)] = np.dtype((np.record, np.dtype(fields, align=True)))
    return cast(list[T], np.array([tuple(vars(model).values())] * copies, _LAYOUTS[type(model)]))


def record(model: T) -> T:
    return records(model, 1)[0]


def _compiled_for(function: F, samples: tuple[object, ...]) -> F:
    dispatcher: Any = function
    dispatcher.compile(tuple(map(numba.typeof, samples)))
    dispatcher.disable_compile()
    return function


class _Globals(dict[str, Any]):
    """A module's names as Numba should see them: with the core's functions compiled.

    That happens only as they are looked up, so that a kernel found in the cache compiles nothing.
    """

    def __getitem__(self, name: str) -> Any:
        value = super().__getitem__(name)
        is_core = isinstance(value, FunctionType) and value in (*JITABLE, *INLINED)
        return _callee(value) if is_core else value


def _linked(function: Any) -> FunctionType:
    return FunctionType(function.__code__, _Globals(function.__globals__))


@cache
def _callee(function: FunctionType) -> Any:
    """Annotations give the types. Left to itself, Numba would compile one for each constant."""
    if function in INLINED:
        return numba.njit(inline="always")(_linked(function))
    wanted = [kind for name, kind in function.__annotations__.items() if name != "return"]
    kinds = tuple(_TYPES.get(kind) or numba.from_dtype(_LAYOUTS[kind]) for kind in wanted)
    return numba.njit([kinds] if kinds else None, **_OPTIONS, **_hints())(_linked(function))


@cache
def _hints() -> dict[str, Any]:
    """That only compiled code calls a function. They save time in compiling and change nothing
    else, so a Numba that no longer knows them goes without."""
    hints: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    try:
        numba.njit("void()", **hints)(lambda: None)
    except (KeyError, TypeError):
        return {}
    return hints
