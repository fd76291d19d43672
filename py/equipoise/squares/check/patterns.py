"""The properties that are about where the numbers sit. Each test stops at its first failure."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from equipoise.core.jobs import Job
from equipoise.core.numerals import Number
from equipoise.squares.check import shapes
from equipoise.squares.check.shapes import Family
from equipoise.squares.check.sheet import Sheet
from equipoise.squares.model.orientation import ORIENTATIONS, Orientation


class Pattern(NamedTuple):
    """The families that a property needs and, if it fails, the last one's group that misses."""

    families: list[Family]
    miss: int | None


def find_patterns(sheet: Sheet, total: Number, magic: bool) -> Job[dict[str, Pattern]]:
    """Test every property that a semi-magic square of this order could have."""
    n = sheet.order
    found: dict[str, Pattern] = {}
    misses: dict[Family, int | None] = {}

    def test(name: str, families: Iterable[Family]) -> Job[bool]:
        tried = []
        miss = None
        for family in families:
            tried.append(family)
            if family not in misses:
                misses[family] = yield from family.first_off(sheet)
            if (miss := misses[family]) is not None:
                break
        found[name] = Pattern(tried, miss)
        return miss is None

    blocks = shapes.blocks(sheet, total)
    if magic:
        yield from test("associative", [shapes.opposite_pairs(sheet, total)])
        yield from test("pandiagonal", [shapes.broken_diagonals(n, total)])
        if n % 4 == 0:
            yield from test("most_perfect", [blocks, shapes.diagonal_pairs(sheet, total)])
        if n >= 5:
            yield from test("bordered", _inner_squares(sheet, total))
        if (yield from test("bimagic", [shapes.powered_lines(sheet, 2)])):
            yield from test("trimagic", [shapes.powered_lines(sheet, 3)])
    yield from test("compact", [blocks])
    if n % 2 == 0:
        halves, bends = shapes.half_lines(n, total), shapes.bent_diagonals(n, total)
        yield from test("franklin", [halves, blocks, bends])
    return found


def _inner_squares(sheet: Sheet, total: Number) -> Iterator[Family]:
    for depth in range(1, (sheet.order - 1) // 2):
        family = shapes.inner_lines(sheet, depth, total)
        yield family
        total = family.target


def find_complement(sheet: Sheet, pair: Number) -> Job[Orientation | None]:
    """The turn or flip that puts `pair` − x wherever x was."""
    n = sheet.order
    for change in ORIENTATIONS:
        down, across = change.direction((0, 1))
        step = down * n + across
        for i in range(n):
            row, column = change.place(n, (i, 0))
            places = range(row * n + column, row * n + column + step * n, step)
            if any(x + sheet.values[k] != pair for x, k in zip(sheet.row(i), places, strict=True)):
                break
            yield None
        else:
            return change
    return None
