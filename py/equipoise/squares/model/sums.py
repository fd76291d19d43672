"""Every line of a square, added up from its cells."""

from array import array
from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from equipoise.core.jobs import Job, Progress
from equipoise.core.numerals import Number, plain
from equipoise.squares.model import packed_sums
from equipoise.squares.model.orientation import Orientation
from equipoise.squares.model.square import Square
from equipoise.words import Message

_ROWS_PER_REPORT = 64


class Sums(NamedTuple):
    rows: list[Number]
    columns: list[Number]
    diagonal: Number
    """From the top left to the bottom right."""
    antidiagonal: Number
    """From the top right to the bottom left."""

    def all(self) -> list[Number]:
        return [*self.rows, *self.columns, self.diagonal, self.antidiagonal]


def line_sums(square: Square) -> Job[Sums]:
    """Add up every row, every column and both diagonals."""
    n = square.order
    # Rows come quickest the way they were built; the sums are turned and renumbered afterwards.
    built = square.oriented(square.orientation.inverse()).renumbered(1, 1)
    built.require_whole()
    # A window keeps rows packed, and unpacking them would make this fifteen times as slow.
    rows = built.window(range(n), range(n))
    adder = _Adder(n, built.extremes()[1])
    row_sums: list[Number] = []
    diagonal: Number = 0
    antidiagonal: Number = 0
    for i, row in enumerate(rows):
        row_sums.append(adder.add(row))
        diagonal += row[i]
        antidiagonal += row[n - 1 - i]
        yield None if i % _ROWS_PER_REPORT else Progress(Message("square.adding"), i, n)
    sums = Sums(row_sums, adder.columns(), diagonal, antidiagonal)
    return _oriented(_renumbered(sums, square), square.orientation)


def _renumbered(sums: Sums, square: Square) -> Sums:
    before = square.order * (square.first - square.step)
    new = {total: plain(before + square.step * total) for total in set(sums.all())}
    rows, columns = ([new[total] for total in totals] for totals in (sums.rows, sums.columns))
    return Sums(rows, columns, new[sums.diagonal], new[sums.antidiagonal])


def _oriented(sums: Sums, orientation: Orientation) -> Sums:
    down, across = sum(orientation.direction((1, 0))), sum(orientation.direction((0, 1)))
    rows, columns = sums.rows[::down], sums.columns[::across]
    if orientation.transposes:
        rows, columns = columns, rows
    diagonal, antidiagonal = (sums.diagonal, sums.antidiagonal)[:: down * across]
    return Sums(rows, columns, diagonal, antidiagonal)


class _Adder:
    """Running column totals. Packed rows are piled up in lanes for as long as none can overflow."""

    def __init__(self, order: int, largest: Number) -> None:
        self._totals: list[Number] = [0] * order
        self._code = packed_sums.code_for(order**2)
        self._headroom = (256 ** array(self._code).itemsize - 1) // max(1, largest)
        self._pile = self._piled = 0

    def add(self, row: Sequence[Number]) -> Number:
        """Add a row to the columns, and give its own sum."""
        if not isinstance(row, array):
            self._totals = list(map(add, self._totals, row))
            return sum(row)
        if self._piled == self._headroom:
            self._empty_pile()
        joined = packed_sums.join(row)
        self._pile += joined
        self._piled += 1
        return packed_sums.total(joined, len(row), self._code, self._headroom)

    def columns(self) -> list[Number]:
        self._empty_pile()
        return self._totals

    def _empty_pile(self) -> None:
        pile = packed_sums.split(self._pile, len(self._totals), self._code)
        self._totals = list(map(add, self._totals, pile))
        self._pile = self._piled = 0
