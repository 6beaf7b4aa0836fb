"""Handling arrays and records. `compiled.intrinsics` has the compiled form of each function."""

from typing import TypeVar

T = TypeVar("T")


def pointer(items: T) -> T:
    """An array, as it should be passed to another function.

    Compiled, this is a bare address. Numba would count references to the array itself, which
    doubles the time taken, and would compile the function anew for each length.
    """
    return items


def copy_fields(source: T, target: T) -> None:
    for name, value in vars(source).items():
        setattr(target, name, list(value) if isinstance(value, list) else value)
