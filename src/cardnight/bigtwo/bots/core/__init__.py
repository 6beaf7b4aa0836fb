"""Big Two on bit masks, in the part of Python that Numba can compile.

Nothing here imports Numba. The same functions run interpreted, on dataclasses and lists, and
compiled, on NumPy records and arrays with the same fields: `bots.compiled` sees to that. So they
allocate nothing. One that lists things appends to `out` from place `n`, and returns the new end.
"""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

JITABLE: dict[Callable[..., Any], bool] = {}  # whether each must be inlined


def jitable(function: F) -> F:
    """Let compiled code call `function`."""
    JITABLE[function] = False
    return function


def inlined(function: F) -> F:
    """`jitable`, for the innermost loops. Inlining everything would double the time to compile."""
    JITABLE[function] = True
    return function
