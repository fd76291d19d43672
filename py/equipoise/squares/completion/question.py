"""What is asked, checked. Inside this package a cell is its place in reading order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import lcm
from typing import NamedTuple

from equipoise.core import limits
from equipoise.core.exact import exact, exact_rows, listed
from equipoise.core.numerals import Number, Style, plain, write_numeral
from equipoise.errors import InputError, excerpt
from equipoise.squares.model.grids import Rows
from equipoise.squares.model.lines import lines_of
from equipoise.squares.model.square import Square
from equipoise.words import Message

LARGEST_ORDER = 60
MOST_NUMBERS = 10_000


class Line(NamedTuple):
    name: Message
    cells: tuple[int, ...]


@dataclass(frozen=True)
class Question:
    rows: tuple[tuple[Number | None, ...], ...]
    total: Number | None
    numbers: tuple[Number, ...] | None
    """In rising order. Each may be used as often as it is listed."""
    whole: bool
    style: Style

    def __hash__(self) -> int:
        # Hashing thousands of fractions takes long, and comparing settles the rest.
        return hash((self.rows[0], self.total))

    @property
    def order(self) -> int:
        return len(self.rows)

    @cached_property
    def cells(self) -> list[Number | None]:
        return [cell for row in self.rows for cell in row]

    @cached_property
    def blanks(self) -> list[int]:
        return [cell for cell, number in enumerate(self.cells) if number is None]

    @cached_property
    def givens(self) -> dict[int, Number]:
        return {cell: number for cell, number in enumerate(self.cells) if number is not None}

    @cached_property
    def spare(self) -> list[Number]:
        """The listed numbers that are not yet in the square, in rising order."""
        return list((Counter(self.numbers) - Counter(self.givens.values())).elements())

    @cached_property
    def uses_all(self) -> bool:
        return self.numbers is not None and len(self.numbers) == self.order**2

    @cached_property
    def lines(self) -> list[Line]:
        n = self.order
        return [Line(name, tuple(i * n + j for i, j in cells)) for name, cells in lines_of(n)]

    def open_cells(self, line: Line) -> list[int]:
        return [cell for cell in line.cells if cell not in self.givens]

    def given_sum(self, line: Line) -> Number:
        return sum(self.givens.get(cell, 0) for cell in line.cells)

    def shaped(self, cells: Sequence[Number]) -> list[list[Number]]:
        n = self.order
        return [[plain(number) for number in cells[i : i + n]] for i in range(0, n * n, n)]

    def written(self, number: Number) -> str:
        return write_numeral(number, self.style)

    def texts(self, rows: Rows) -> list[list[str]]:
        return [[self.written(number) for number in row] for row in rows]


def ask(
    rows: Sequence[Sequence[Number | None]] | Square,
    total: Number | None = None,
    numbers: Iterable[Number] | None = None,
    whole: bool = False,
    style: Style = "fraction",
) -> Question:
    """Check a question. Without `numbers` a blank takes any number, or any `whole` one.

    There may be more `numbers` than cells. Reasons and formulas are written in `style`.
    """
    checked = _checked_rows(rows)
    if not isinstance(whole, bool):
        raise InputError("completion.bad_whole", value=excerpt(whole))
    pool = None if numbers is None else _checked_numbers(numbers, len(checked), whole)
    question = Question(checked, None if total is None else exact(total), pool, whole, style)
    _require_alike([question.total, *question.cells, *(pool or ())])
    return question


def _checked_rows(
    rows: Sequence[Sequence[Number | None]] | Square,
) -> tuple[tuple[Number | None, ...], ...]:
    if isinstance(rows, Square):
        _require_order(rows.order)
        return tuple(map(tuple, rows))
    given = [listed(row) for row in listed(rows)]
    _require_order(len(given))
    filled = exact_rows([[0 if cell is None else cell for cell in row] for row in given])
    return tuple(
        tuple(None if cell is None else filled[i][j] for j, cell in enumerate(row))
        for i, row in enumerate(given)
    )


def _require_order(order: int) -> None:
    if order == 2:
        raise InputError("square.order_two")
    if order > LARGEST_ORDER:
        raise InputError("completion.too_large", order=order, most=LARGEST_ORDER)


def _checked_numbers(numbers: Iterable[Number], order: int, whole: bool) -> tuple[Number, ...]:
    if isinstance(numbers, str | bytes) or not isinstance(numbers, Iterable):
        raise InputError("completion.not_numbers", value=excerpt(numbers))
    pool = sorted(map(exact, islice(numbers, MOST_NUMBERS + 1)))
    if len(pool) > MOST_NUMBERS:
        raise InputError("completion.too_many", most=MOST_NUMBERS)
    if len(pool) < order**2:
        raise InputError("completion.too_few", count=len(pool), cells=order**2)
    if whole and any(number.denominator > 1 for number in pool):
        raise InputError("completion.list_not_whole")
    return tuple(pool)


def _require_alike(numbers: Iterable[Number | None]) -> None:
    """Sums of unlike fractions grow without limit, and so would the time that each takes."""
    common = 1
    for denominator in {number.denominator for number in numbers if number}:
        common = lcm(common, denominator)
        if common >= 10 ** (2 * limits.DIGITS):
            raise InputError("completion.denominators", digits=2 * limits.DIGITS)
