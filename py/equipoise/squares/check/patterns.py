"""The properties that are about where the numbers sit. Each test stops at its first failure."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from equipoise.core.jobs import Job
from equipoise.core.numerals import Number
from equipoise.squares.check import cell_groups
from equipoise.squares.check.cell_groups import CellGroups
from equipoise.squares.check.flat_square import FlatSquare
from equipoise.squares.model.orientation import ORIENTATIONS, Orientation


class Pattern(NamedTuple):
    """The families that a property needs and, if it fails, the last one's group that misses."""

    families: list[CellGroups]
    miss: int | None


def find_patterns(flat: FlatSquare, total: Number, magic: bool) -> Job[dict[str, Pattern]]:
    """Test every property that a semi-magic square of this order could have."""
    n = flat.order
    found: dict[str, Pattern] = {}
    misses: dict[CellGroups, int | None] = {}

    def test(name: str, families: Iterable[CellGroups]) -> Job[bool]:
        tried = []
        miss = None
        for family in families:
            tried.append(family)
            if family not in misses:
                misses[family] = yield from family.first_off(flat)
            if (miss := misses[family]) is not None:
                break
        found[name] = Pattern(tried, miss)
        return miss is None

    blocks = cell_groups.blocks(flat, total)
    if magic:
        yield from test("associative", [cell_groups.opposite_pairs(flat, total)])
        yield from test("pandiagonal", [cell_groups.broken_diagonals(n, total)])
        if n % 4 == 0:
            yield from test("most_perfect", [blocks, cell_groups.diagonal_pairs(flat, total)])
        if n >= 5:
            yield from test("bordered", _inner_squares(flat, total))
        if (yield from test("bimagic", [cell_groups.powered_lines(flat, 2)])):
            yield from test("trimagic", [cell_groups.powered_lines(flat, 3)])
    yield from test("compact", [blocks])
    if n % 2 == 0:
        halves, bends = cell_groups.half_lines(n, total), cell_groups.bent_diagonals(n, total)
        yield from test("franklin", [halves, blocks, bends])
    return found


def _inner_squares(flat: FlatSquare, total: Number) -> Iterator[CellGroups]:
    for depth in range(1, (flat.order - 1) // 2):
        family = cell_groups.inner_lines(flat, depth, total)
        yield family
        total = family.target


def find_complement(flat: FlatSquare, pair: Number) -> Job[Orientation | None]:
    """The turn or flip that puts `pair` − x wherever x was."""
    n = flat.order
    for change in ORIENTATIONS:
        down, across = change.direction((0, 1))
        step = down * n + across
        for i in range(n):
            row, column = change.place(n, (i, 0))
            places = range(row * n + column, row * n + column + step * n, step)
            if any(x + flat.values[k] != pair for x, k in zip(flat.row(i), places, strict=True)):
                break
            yield None
        else:
            return change
    return None
