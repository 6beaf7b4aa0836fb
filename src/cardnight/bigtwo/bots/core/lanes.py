"""A layer's worth of numbers, handled as one value.

Interpreted, that is a NumPy row. `compiled.intrinsics` makes it a value held in vector registers,
which makes a small network several times faster than loops over arrays would.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

WIDTH = 128
_CACHE_LINE = 64

Lanes: TypeAlias = NDArray[np.float32]
Rows: TypeAlias = NDArray[np.float32]  # of shape (rows, WIDTH)


def load(rows: Rows, row: int) -> Lanes:
    return rows[row].copy()  # type: ignore[no-any-return]


def store(rows: Rows, row: int, lanes: Lanes) -> None:
    rows[row] = lanes


def add_scaled(lanes: Lanes, other: Lanes, scale: float) -> Lanes:
    return lanes + other * np.float32(scale)


def where_positive(test: Lanes, lanes: Lanes) -> Lanes:
    """`lanes`, with zero wherever `test` is not positive."""
    return lanes * (test > 0)


def dot(lanes: Lanes, other: Lanes) -> float:
    return float(lanes @ other)


def positives(lanes: Lanes, word: int) -> int:
    """A bit for each positive number, among the `word`th 64."""
    bits = np.packbits(lanes[64 * word : 64 * word + 64] > 0, bitorder="little")
    return int.from_bytes(bits.tobytes(), "little")


def aligned(rows: Rows) -> Rows:
    """A copy in single precision whose rows start on cache lines, so that no load straddles two."""
    room = np.empty(rows.size + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    copy = room[start : start + rows.size].reshape(-1, WIDTH)
    copy[:] = rows
    return copy
