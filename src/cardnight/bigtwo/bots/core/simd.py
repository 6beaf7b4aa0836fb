"""A row of `WIDTH` numbers, handled as one value.

Interpreted, that is a NumPy array. `compiled.intrinsics` makes it a value held in vector registers,
so that summing the rows of a network's table touches memory only to read them.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

WIDTH = 128
WORD_BITS = 64
_HUGE_PAGE = 1 << 21  # bytes

Vector: TypeAlias = NDArray[np.float32]
Rows: TypeAlias = NDArray[np.float32]  # flat: one row after another


def load(rows: Rows, row: int) -> Vector:
    return rows[row * WIDTH : (row + 1) * WIDTH].copy()


def store(rows: Rows, row: int, vector: Vector) -> None:
    rows[row * WIDTH : (row + 1) * WIDTH] = vector


def add_scaled(vector: Vector, other: Vector, scale: float) -> Vector:
    return vector + other * np.float32(scale)


def where_positive(test: Vector, vector: Vector) -> Vector:
    """`vector`, with zero wherever `test` is not positive."""
    return vector * (test > 0)


def dot(vector: Vector, other: Vector) -> float:
    return float(vector @ other)


def positives(rows: Rows, word: int) -> int:
    """A bit for each positive number, among the `word`th `WORD_BITS` of them."""
    bits = np.packbits(rows[word * WORD_BITS : (word + 1) * WORD_BITS] > 0, bitorder="little")
    return int.from_bytes(bits.tobytes(), "little")


def aligned(rows: Rows) -> Rows:
    """A flat copy in single precision that starts on a huge page, which is quicker to read."""
    room = np.empty(rows.size + _HUGE_PAGE, np.float32)
    start = -room.ctypes.data % _HUGE_PAGE // room.itemsize
    copy = room[start : start + rows.size]
    copy[:] = rows.ravel()
    return copy
