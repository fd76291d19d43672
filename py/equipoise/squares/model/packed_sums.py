"""Many numbers side by side in one big integer, so that one addition moves them all.

This is "SIMD within a register". A lane is one number's share of the bits, as wide as an item of an
`array` with the same type code.
"""

import sys
from array import array
from functools import lru_cache
from typing import TypeAlias

Packed: TypeAlias = "array[int]"
_FEW = 48
"""Fewer numbers than this are quicker to add one by one."""


def code_for(largest: int) -> str:
    """The type code of the narrowest lane that holds this number."""
    return "I" if largest < 2**32 else "Q"


def join(numbers: Packed) -> int:
    return int.from_bytes(numbers, sys.byteorder)


def split(lanes: int, count: int, code: str) -> Packed:
    numbers = array(code)
    numbers.frombytes(lanes.to_bytes(count * numbers.itemsize, sys.byteorder))
    return numbers


def total(lanes: int, count: int, code: str, headroom: int) -> int:
    """The sum of the lanes, `headroom` of which can be added without overflowing one."""
    bits = 8 * array(code).itemsize
    while headroom >= 2 and count > _FEW:
        count, headroom = (count + 1) // 2, headroom // 2
        lanes = (lanes >> count * bits) + (lanes & _ones(count * bits))
    return sum(split(lanes, count, code))


@lru_cache(maxsize=32)
def _ones(bits: int) -> int:
    return (1 << bits) - 1
