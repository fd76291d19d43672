"""Evenly spaced 32-bit numbers, written a byte plane at a time and never one by one.

Plane p is byte p of every number. The low two planes of a progression repeat, so they are slices of
a table for its step; the third is the table's plus a constant, which `bytes.translate` adds.
"""

import sys
from array import array
from functools import lru_cache

LONGEST = 8192
"""The most numbers that can be written at once."""

_CYCLE = 1 << 16
_PLUS = [bytes(range(k, 256)) + bytes(range(k)) for k in range(256)]
_BYTE_0, _BYTE_1, _BYTE_2, _BYTE_3 = range(4) if sys.byteorder == "little" else range(3, -1, -1)
_COUNT, _PARTNER = 2, 7
"""In a table of both, a count's third byte is within 2 of the first, a partner's of the second."""


def write(buffer: bytearray, places: range, first: int, step: int) -> bool:
    """Put first, first + step… in these places of a zeroed buffer; False if it cannot be done."""
    count, top = len(places), first >> 24
    if not step % _CYCLE or top != (first + step * (count - 1)) >> 24:
        return False
    quotient, base = divmod(first, step & -step)
    inverse, period, _, plane_0, plane_1, plane_2 = _table(base, step)
    # The table's entry here equals `first` in its low 16 bits.
    begin = quotient * inverse % period
    end = begin + count
    start, stop, gap = 4 * places.start, 4 * places.stop, 4 * places.step
    buffer[start + _BYTE_0 : stop : gap] = plane_0[begin:end]
    buffer[start + _BYTE_1 : stop : gap] = plane_1[begin:end]
    lift = _PLUS[(first - base - step * begin) >> 16 & 255]
    buffer[start + _BYTE_2 : stop : gap] = plane_2[begin:end].translate(lift)
    if top:
        buffer[start + _BYTE_3 : stop : gap] = bytes([top]) * count
    return True


def end_to_end(runs: list[tuple[range, int, int]], length: int, largest: int) -> bytearray | None:
    """The numbers offset + slope·j of runs (places, offset, slope) that follow one another with no
    gaps and share an odd slope, or None for any others. One plain copy brings both low planes."""
    step, done = runs[0][2], 0
    if not step % 2:
        return None
    inverse, _, whole, _, _, plane_2 = _table(0, step)
    buffer, third, fourth, wide = bytearray(), bytearray(), bytearray(), largest >> 24
    for places, offset, slope in runs:
        if slope != step or places.start != done or places.step != 1:
            return None
        first, count = offset + step * done, places.stop - done
        begin = first * inverse % _CYCLE
        end = begin + count
        buffer += whole[4 * begin : 4 * end]
        third += plane_2[begin:end].translate(_PLUS[(first - step * begin) >> 16 & 255])
        if wide:
            if first >> 24 != (first + step * (count - 1)) >> 24:
                return None
            fourth += bytes([first >> 24]) * count
        done += count
    if done != length:
        return None
    buffer[_BYTE_2::4] = third
    if wide:
        buffer[_BYTE_3::4] = fourth
    return buffer


@lru_cache(maxsize=24)
def _table(base: int, step: int) -> tuple[int, int, memoryview, bytearray, bytearray, bytearray]:
    """For base, base + step…: what undoes the step, how soon the low planes repeat, the numbers
    with only those planes, and the first three planes."""
    twos = step & -step
    period = _CYCLE // twos
    numbers = array("q", range(base, base + step * (period + LONGEST), step))
    if sys.byteorder == "big":
        numbers.byteswap()
    data, whole = bytearray(numbers), bytearray(4 * len(numbers))
    whole[_BYTE_0::4], whole[_BYTE_1::4] = low = data[0::8], data[1::8]
    return pow(step // twos, -1, period), period, memoryview(whole), *low, data[2::8]


def write_two_ways(
    buffer: bytearray, places: range, first: int, step: int, kept: tuple[bool, ...], total: int
) -> None:
    """Count from `first` by 1 or −1 in places with no gaps, but write total − k in place of k
    wherever `kept`, repeated along them, is False. Its length is a power of 2."""
    begin = first * step % _CYCLE
    end = begin + len(places)
    whole, marks = _two_way_table(step, kept, begin % len(kept), total % _CYCLE)
    third, fourth = _high_bytes((first - step * begin) >> 16, total >> 16)
    start, stop = 4 * places.start, 4 * places.stop
    buffer[start:stop] = whole[4 * begin : 4 * end]
    buffer[start + _BYTE_2 : stop : 4] = marks[begin:end].translate(third)
    if total >> 24:
        buffer[start + _BYTE_3 : stop : 4] = marks[begin:end].translate(fourth)


@lru_cache(maxsize=12)
def _two_way_table(
    step: int, kept: tuple[bool, ...], phase: int, total: int
) -> tuple[bytearray, bytearray]:
    """A count from 0 woven with its partners, and the third plane, which tells the two apart."""
    size, period = _CYCLE + LONGEST, len(kept)
    numbers = array("I", [0]) * size
    for place in range(period):
        forwards = kept[(place - phase) % period]
        start, way = (_COUNT * _CYCLE, step) if forwards else (_PARTNER * _CYCLE + total, -step)
        numbers[place::period] = array("I", range(start, start + way * size, way)[place::period])
    whole = bytearray(numbers)
    return whole, whole[_BYTE_2::4]


@lru_cache(maxsize=8)
def _high_bytes(lift: int, total: int) -> tuple[bytes, bytes]:
    """What that third plane stands for, as third and fourth bytes, `lift` cycles further on."""
    highs = [middle + carry for middle in (lift, total - lift) for carry in range(-2, 3)]
    third, fourth = bytes([k & 255 for k in highs]), bytes([k >> 8 & 255 for k in highs])
    return third.ljust(256), fourth.ljust(256)
