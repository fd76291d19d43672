"""A question with a list of numbers, scaled to whole numbers for the searches."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import permutations, product
from math import gcd, lcm
from typing import TypeAlias, TypeVar

from equipoise.core.numerals import Number, plain
from equipoise.squares.completion.family import Family, fixed
from equipoise.squares.completion.question import Question

T = TypeVar("T")
Paused: TypeAlias = Generator[None, None, T]
"""A job that has nothing to report."""
Filling: TypeAlias = tuple[int, ...]
Search: TypeAlias = Iterator[Filling | None]
"""Filled squares, with None after about a millisecond's work."""

_LARGEST_SHUFFLED = 5


class Board:
    """The least listed number becomes 0, and the rest the smallest whole numbers that they can."""

    def __init__(self, question: Question, family: Family) -> None:
        numbers = question.numbers or ()
        self.question, self.family, self.least = question, family, numbers[0]
        common = lcm(*(number.denominator for number in numbers))
        lowest = int(self.least * common)

        def rise(number: Number) -> int:
            return number.numerator * (common // number.denominator) - lowest

        step = gcd(*map(rise, numbers)) or 1
        self.step = plain(Fraction(step, common))
        self.spare = [rise(number) // step for number in question.spare]
        self.cells = [0 if number is None else rise(number) // step for number in question.cells]
        self.distinct = len(set(self.spare)) == len(self.spare)
        total = fixed(family.total)
        self.total = None if total is None else self.scaled(total, question.order)
        if self.total is not None:
            self._drop_hopeless(self.total * question.order - sum(self.cells))
        self.symmetries = _symmetries(question) if self.distinct else [range(len(self.cells))]

    def _drop_hopeless(self, needed: Number) -> None:
        """Trim a long list to the numbers that can be among blanks that add up to `needed`."""
        others = len(self.question.blanks) - 1
        most = needed - sum(self.spare[:others])
        least = needed - sum(self.spare[len(self.spare) - others :])
        kept = [value for value in self.spare if least <= value <= most]
        if len(kept) > others:
            self.spare = kept

    def scaled(self, number: Number, terms: int = 1) -> Number:
        return plain(Fraction(number - terms * self.least, self.step))

    def unscaled(self, filling: Filling) -> tuple[Number, ...]:
        return tuple(self.least + self.step * value for value in filling)

    def filled(self, entries: Iterable[tuple[int, int]]) -> Filling:
        cells = self.cells.copy()
        for cell, value in entries:
            cells[cell] = value
        return tuple(cells)

    def needs(self) -> list[tuple[list[int], int]]:
        """Each unfinished line's blanks and what they must add up to, an unknown total being 0."""
        total = int(self.total or 0)
        return [
            (blanks, total - sum(self.cells[cell] for cell in line.cells))
            for line in self.question.lines
            if (blanks := self.question.open_cells(line))
        ]

    def images(self, filling: Filling) -> list[Filling]:
        """The solutions that this one turns into, in rising order."""
        return sorted(tuple(filling[cell] for cell in moved) for moved in self.symmetries)

    def rising_pairs(self, cells: list[int]) -> list[tuple[int, int]]:
        """Pairs of cells (smaller, larger) that hold in just one of each solution's images."""
        pairs, left = [], self.symmetries
        for cell in cells:
            pairs += [(cell, other) for other in sorted({moved[cell] for moved in left} - {cell})]
            left = [moved for moved in left if moved[cell] == cell]
        return pairs


def _symmetries(question: Question) -> Sequence[Sequence[int]]:
    """The group of rearrangements that take lines to lines and move no given number."""
    n = question.order
    shuffles = permutations(range(n)) if n <= _LARGEST_SHUFFLED else [range(n), range(n)[::-1]]
    balanced = [p for p in shuffles if all(p[i] + p[n - 1 - i] == n - 1 for i in range(n))]
    found = set()
    for rows, way, (down, across) in product(balanced, (1, -1), ((n, 1), (1, n))):
        moved = tuple(i * down + j * across for i in rows for j in rows[::way])
        if all(moved[cell] == cell for cell in question.givens):
            found.add(moved)
    return sorted(found)
