"""Arrays of integers that both Python and Numba can index."""

import math
import mmap
import struct
from array import array
from collections.abc import Sequence
from typing import Any, Literal


def zeros(code: Literal["B", "q"], *shape: int) -> memoryview:
    """Return an array of bytes ("B") or of 64-bit integers ("q"). Unused parts take no memory."""
    memory = mmap.mmap(-1, math.prod(shape) * struct.calcsize(code), access=mmap.ACCESS_COPY)
    return memoryview(memory).cast(code, shape)


def array_of(rows: Sequence[Any]) -> memoryview:
    """Return nested lists of integers as one array."""
    shape = [len(rows)]
    while isinstance(rows[0], list):
        shape.append(len(rows[0]))
        rows = [item for row in rows for item in row]
    return memoryview(array("q", rows)).cast("B").cast("q", shape)


def as_bytes(items: memoryview) -> memoryview:
    """Return the same memory as flat bytes, which can be sliced."""
    return items.cast("B")
