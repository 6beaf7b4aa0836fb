"""Big Two on bit masks, in the part of Python that Numba can compile.

Nothing here imports Numba. The same functions run interpreted, on dataclasses and lists, and
compiled, on NumPy records and pointers with the same fields: `bots.compiled` sees to that. So they
allocate nothing. One that lists things appends to `out` from place `n`, and returns the new end.
"""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

JITABLE: list[Callable[..., Any]] = []
INLINED: list[Callable[..., Any]] = []


def jitable(function: F) -> F:
    """Let compiled code call `function`."""
    JITABLE.append(function)
    return function


def inlined(function: F) -> F:
    """Like `jitable`, for a function so short that it is better copied into its callers."""
    INLINED.append(function)
    return function
