"""Turning the core's functions and dataclasses into machine code and the records that it reads.

Numba copies all that a function calls into it, and optimises the lot anew at each link of a chain
of calls. That would be a third of the time to compile. So each `jitable` function is compiled
once, as a C function, and its callers know it only by name.
"""

import logging
from collections.abc import Callable
from functools import cache, partial
from types import FunctionType
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba
import numpy as np
from numba import types
from numba.core.caching import InTreeCacheLocator

import cardnight.bigtwo.bots.compiled.intrinsics  # noqa: F401
from cardnight.bigtwo.bots.compiled.cache import discard, folder
from cardnight.bigtwo.bots.core import INLINED, JITABLE, F
from cardnight.bigtwo.bots.core.endgame import Line
from cardnight.bigtwo.bots.core.inference import MOST_TURNS, Guess
from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.core.position import SEATS, Position
from cardnight.bigtwo.bots.core.scratch import Scratch
from cardnight.bigtwo.bots.core.search import Trial
from cardnight.bigtwo.bots.core.simd import Rows
from cardnight.bigtwo.rules import DEFAULT

T = TypeVar("T")

_OPTIONS: dict[str, Any] = {"error_model": "numpy"}  # no checks for division by zero


def _layout(model: object) -> Any:
    arrays = {name: np.asarray(value) for name, value in vars(model).items()}
    fields = [(name, array.dtype, array.shape) for name, array in arrays.items()]
    return np.dtype((np.record, np.dtype(fields, align=True)))


_LAYOUTS: dict[type, Any] = {
    type(model): _layout(model)
    for model in (
        pack(DEFAULT, SEATS),
        Position([0] * SEATS, turn=0),
        Guess(0, 0, 0, [0] * MOST_TURNS, [0] * SEATS, [0] * SEATS),
        Scratch(),
        Trial(),
        Line(),
    )
}
_TYPES: dict[Any, Any] = {
    None: types.none,
    int: types.int64,
    bool: types.int64,  # as in C
    float: types.float64,
    **{kind: numba.from_dtype(layout) for kind, layout in _LAYOUTS.items()},
}
_ITEMS: dict[Any, Any] = {list[int]: types.int64, list[float]: types.float64, Rows: types.float32}
_LOADED: dict[str, Any] = {}  # the C functions, whose addresses are good for as long as they live


def records(model: T, copies: int) -> list[T]:
    """An array of copies of the dataclass `model`."""
    layout = _LAYOUTS[type(model)] if type(model) in _LAYOUTS else _layout(model)
    return cast(list[T], np.array([tuple(vars(model).values())] * copies, layout))


def record(model: T) -> T:
    return records(model, 1)[0]


def kernel(function: F) -> F:
    """Compile `function`, which may call the core, when first called. It runs without the GIL."""
    return cast(F, numba.njit(nogil=True, **_OPTIONS)(_linked(function)))


def cached_kernel(function: F) -> F:
    """Compile `function` at once, for Python to call with arrays. It runs without the GIL."""
    signature = _signature(function, lambda item: item[::1])
    return cast(F, _cached(partial(numba.njit, signature, nogil=True), function))


def _signature(function: Callable[..., Any], sequence_of: Callable[[Any], Any]) -> Any:
    """From the annotations. Left to itself, Numba would compile anew for each constant."""
    *arguments, result = (
        sequence_of(_ITEMS[kind]) if kind in _ITEMS else _TYPES[kind]
        for kind in function.__annotations__.values()
    )
    return result(*arguments)


class _CacheLocator(InTreeCacheLocator):
    """Numba's own locators lose the code when the sources move, or the app's file is touched."""

    def get_cache_path(self) -> str:
        return str(folder())

    def get_source_stamp(self) -> None:
        """None is needed, since a change of the sources changes the folder."""


def _cached(compiler: Callable[..., Any], function: Callable[..., Any]) -> Any:
    linked = _linked(function)
    if place := folder():
        # Numba takes the locator from its global settings, which are not ours to keep.
        settings: Any = numba.config
        usual = settings.CACHE_LOCATOR_CLASSES
        settings.CACHE_LOCATOR_CLASSES = f"{__name__}.{_CacheLocator.__name__}"
        try:
            return compiler(cache=True, **_OPTIONS)(linked)
        except Exception as error:  # a damaged file can raise nearly anything
            logging.getLogger(__name__).warning("The cache in %s is unusable: %r", place, error)
            discard(place)
        finally:
            settings.CACHE_LOCATOR_CLASSES = usual
    return compiler(**_OPTIONS)(linked)


def _linked(function: Callable[..., Any]) -> FunctionType:
    """A copy that calls the core's functions compiled. They must be loaded before it is."""
    names = function.__globals__
    callees = {
        name: _callee(callee)
        for name in function.__code__.co_names
        if isinstance(callee := names.get(name), FunctionType) and callee in (*JITABLE, *INLINED)
    }
    return FunctionType(function.__code__, names | callees)


@cache
def _callee(function: FunctionType) -> Any:
    signature = _signature(function, types.CPointer)
    if function in INLINED:
        return _cached(partial(numba.njit, signature), function)
    symbol = f"{function.__module__}.{function.__name__}"
    _LOADED[symbol] = _cached(partial(numba.cfunc, signature), function)
    llvmlite.binding.add_symbol(symbol, _LOADED[symbol].address)
    return types.ExternalFunction(symbol, signature)
