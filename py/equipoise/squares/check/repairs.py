"""The one change or the one swap that makes a square magic, found from its lines' sums."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from equipoise.core.numerals import Number
from equipoise.squares.check.cell_groups import share
from equipoise.squares.check.flat_square import FlatSquare
from equipoise.squares.model.lines import lines_through

Errors: TypeAlias = dict[int, Number]
"""How far each line that is off is over the total. Lines count as in `cell_groups.lines`."""


def find_change(flat: FlatSquare, sums: Sequence[Number]) -> tuple[int, Number, Number] | None:
    """A place, the value that it should hold, and the total that every line then has."""
    n = flat.order
    # One change leaves at least one of the first two rows alone.
    for total in sums[:2]:
        errors = _errors(sums, total)
        rows, columns = _crossing(errors, n)
        if len(rows) == len(columns) == 1:
            place, excess = rows[0] * n + columns[0], errors[rows[0]]
            if errors == dict.fromkeys(_lines_through(place, n), excess):
                return place, flat.values[place] - excess, total
    return None


def find_swap(flat: FlatSquare, sums: Sequence[Number]) -> tuple[int, int, Number] | None:
    """Two places whose numbers should trade, and the total that every line then has."""
    n = flat.order
    total = share(sum(sums[:n]), 1, n)
    errors = _errors(sums, total)
    for one, other in _suspects(*_crossing(errors, n), n):
        excess = flat.values[one] - flat.values[other]
        gains, loses = _lines_through(one, n), _lines_through(other, n)
        if errors == dict.fromkeys(gains - loses, excess) | dict.fromkeys(loses - gains, -excess):
            return one, other, total
    return None


def _errors(sums: Sequence[Number], total: Number) -> Errors:
    return {line: found - total for line, found in enumerate(sums) if found != total}


def _crossing(errors: Errors, n: int) -> tuple[list[int], list[int]]:
    return [k for k in errors if k < n], [k - n for k in errors if n <= k < 2 * n]


def _lines_through(place: int, n: int) -> set[int]:
    return set(lines_through(n, divmod(place, n)))


def _suspects(rows: list[int], columns: list[int], n: int) -> Iterator[tuple[int, int]]:
    """A swap upsets two rows, two columns, or two of each."""
    match rows, columns:
        case [top, bottom], [left, right]:
            yield top * n + left, bottom * n + right
            yield top * n + right, bottom * n + left
        case [top, bottom], []:
            yield from ((top * n + j, bottom * n + j) for j in range(n))
        case [], [left, right]:
            yield from ((i * n + left, i * n + right) for i in range(n))
