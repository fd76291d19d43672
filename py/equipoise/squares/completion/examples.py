"""Pleasant members of an infinite family: different, positive, tidy and close together."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from math import lcm
from random import Random
from typing import NamedTuple

from equipoise.core.numerals import Number
from equipoise.squares.completion.family import Family, fixed
from equipoise.squares.completion.question import Question
from equipoise.squares.linear import ONE, evaluate, unknowns

_TRIES_PER_LETTER = 500
_MOST_WORK = 300_000


def examples(question: Question, family: Family) -> Iterator[tuple[Number, ...] | None]:
    """Solutions without end, some more than once, with None for a pause."""
    known = [number for number in map(fixed, family.cells) if number is not None]
    size, total = len(family.cells), fixed(family.total)
    if total is not None:
        middle = Fraction(total, question.order)
    else:
        middle = Fraction(sum(known), len(known)) if known else Fraction(size + 1, 2)
    # Letters move in the unit of the numbers that are there, and cells are counted in a finer one.
    unit = lcm(*(number.denominator for number in [*known, total or 0]))
    finer = lcm(*(part.denominator for form in family.cells for part in form.values()))
    scale = unit * finer
    moves: dict[int, list[tuple[int, int]]] = {unknown: [] for unknown in family.free}
    for cell, form in enumerate(family.cells):
        for unknown in unknowns(form):
            moves[unknown].append((cell, int(form[unknown] * finer)))
        yield None
    # A letter below ONE is not a cell, so the middle says nothing about it.
    letters = {key: Fraction(round(middle * unit) * (key > ONE), unit) for key in family.free}
    start = []
    for form in family.cells:
        start.append(int(evaluate(form, letters) * scale))
        yield None
    positive = middle > 0 and all(number > 0 for number in known)
    taste = _Taste(finer, round(middle * scale), positive)
    tries = min(_TRIES_PER_LETTER * len(moves), _MOST_WORK // size)
    for attempt in count():
        for cells in _improved(start, list(moves.values()), taste, tries, attempt):
            yield None if cells is None else tuple(Fraction(cell, scale) for cell in cells)


class _Taste(NamedTuple):
    unit: int
    middle: int
    positive: bool

    def faults(self, cells: list[int]) -> tuple[int, int, int]:
        untidy = sum(cell % self.unit > 0 for cell in cells) if self.unit > 1 else 0
        low = sum(1 - cell // self.unit for cell in cells if cell <= 0) if self.positive else 0
        repeats = len(cells) - len(set(cells))
        return untidy, 2 * repeats + low, sum(abs(cell - self.middle) for cell in cells)


def _improved(
    start: list[int], moves: list[list[tuple[int, int]]], taste: _Taste, tries: int, attempt: int
) -> Iterator[list[int] | None]:
    """Pauses, and at last the best square that nudging the letters has reached."""
    draw = Random(attempt).random
    reach = len(start) // 2 + 1 + attempt

    def nudged(cells: list[int], letters: int) -> list[int]:
        cells = cells.copy()
        for _ in range(letters):
            by = round((2 * draw() - 1) * draw() * 2 * reach)
            for cell, times in moves[int(draw() * len(moves))]:
                cells[cell] += by * times
        return cells

    best = nudged(start, len(moves))
    least = taste.faults(best)
    for turn in range(tries):
        cells = nudged(best, 1 + turn % 3)
        faults = taste.faults(cells)
        # Only the first example is drawn tight, or the later ones would all come back to it.
        tighten = attempt == 0 and least[1] == 0
        if faults <= least or (faults[:2] == least[:2] and not tighten):
            best, least = cells, faults
        if attempt and least[:2] == (0, 0):
            break
        yield None
    yield best
