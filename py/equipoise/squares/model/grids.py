"""Where a square's numbers come from: a formula for any row, or rows that are kept."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Protocol, TypeAlias

from equipoise.core.jobs import Job, finish
from equipoise.core.numerals import Number
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow

Rows: TypeAlias = Sequence[Sequence[Number]]


class NumberSource(Protocol):
    order: int

    def stretch(self, row: int, columns: range) -> Sequence[Number]:
        """The numbers of one row in these rising columns."""

    def find(self, number: Number) -> Cell | None:
        """The first cell that holds a number."""

    def extremes(self) -> tuple[Number, Number]:
        """The least number and the greatest."""

    def constant(self) -> Number:
        """What the first row adds up to."""

    def kept(self) -> Job["NumberSource"]:
        """The same numbers with every row in memory."""


class Computed:
    """A normal magic square of which any part can be computed alone."""

    def __init__(
        self, order: int, row: Callable[[int, int], RunRow], locate: Callable[[int, int], Cell]
    ) -> None:
        self.order = order
        self._row = row
        self._locate = locate
        self._kept: list[Sequence[Number]] = []

    def stretch(self, row: int, columns: range) -> Sequence[Number]:
        if self._kept:
            return self._kept[row][columns.start : columns.stop : columns.step]
        return self._row(self.order, row).stretch(columns)

    def find(self, number: Number) -> Cell | None:
        if number.denominator != 1 or not 1 <= number <= self.order**2:
            return None
        return self._locate(self.order, int(number))

    def extremes(self) -> tuple[Number, Number]:
        return 1, self.order**2

    def constant(self) -> Number:
        return self.order * (self.order**2 + 1) // 2

    def kept(self) -> Job[NumberSource]:
        copy = Computed(self.order, self._row, self._locate)
        for row in range(self.order):
            copy._kept.append(self.stretch(row, range(self.order)))
            yield None
        return copy


class Stored:
    """Any numbers at all, made when they are first needed and then kept."""

    def __init__(self, order: int, make: Callable[[], Rows]) -> None:
        self.order = order
        self._make = make

    @cached_property
    def _rows(self) -> Rows:
        return self._make()

    def stretch(self, row: int, columns: range) -> Sequence[Number]:
        return self._rows[row][columns.start : columns.stop : columns.step]

    def find(self, number: Number) -> Cell | None:
        found = ((i, row.index(number)) for i, row in enumerate(self._rows) if number in row)
        return next(found, None)

    def extremes(self) -> tuple[Number, Number]:
        return min(map(min, self._rows)), max(map(max, self._rows))

    def constant(self) -> Number:
        return sum(self._rows[0])

    def kept(self) -> Job[NumberSource]:
        yield None
        return self


class Searched(Stored):
    """Numbers that take a while to find. `kept` finds them with pauses."""

    def __init__(self, order: int, search: Callable[[], Iterator[Rows | None]]) -> None:
        super().__init__(order, self._found)
        self._search = search

    def _finding(self) -> Job[Rows]:
        search = self._search()
        while not (rows := next(search)):
            yield None
        return rows

    def _found(self) -> Rows:
        return finish(self._finding())

    def kept(self) -> Job[NumberSource]:
        return Stored(self.order, partial(list, (yield from self._finding())))
