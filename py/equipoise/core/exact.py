"""The numbers and rows that a program gives, checked to be exact and not too long."""

from fractions import Fraction
from typing import Any

from equipoise.core import limits
from equipoise.core.arrays import cells_of, native
from equipoise.core.numerals import Number, plain
from equipoise.errors import InputError, excerpt

_BOUND: int = 10**limits.DIGITS


def exact(given: Number) -> Number:
    number = native(given)
    if not _is_exact(number):
        raise InputError("square.not_exact", value=excerpt(number), digits=limits.DIGITS)
    return plain(number)


def listed(given: object) -> list[Any] | tuple[Any, ...]:
    """The rows of a square, or the cells of a row, from a list, an array or a DataFrame."""
    items = cells_of(given)
    if not isinstance(items, list | tuple):
        raise InputError("square.not_rows")
    return items


def exact_rows(given: object) -> list[list[Number]]:
    rows = [[native(cell) for cell in listed(row)] for row in listed(given)]
    if not rows:
        raise InputError("square.not_rows")
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows):
            raise InputError("square.ragged", row=i, length=len(row), order=len(rows))
        for j, number in enumerate(row, 1):
            if not _is_exact(number):
                value = excerpt(number)
                raise InputError(
                    "square.bad_cell", row=i, column=j, value=value, digits=limits.DIGITS
                )
    return [[plain(number) for number in row] for row in rows]


def _is_exact(number: object) -> bool:
    if isinstance(number, bool) or not isinstance(number, int | Fraction):
        return False
    return max(abs(number.numerator), number.denominator) < _BOUND
