"""Labels and totals along the sides of a block of numbers."""

import re
from collections.abc import Iterator
from functools import partial
from math import isclose

from equipoise.core.jobs import Job
from equipoise.core.numerals import is_blank
from equipoise.squares.files.reading.table.cells import SMALLEST, Area, TextTable, is_algebra
from equipoise.squares.files.reading.values import value_of

TOTAL = re.compile(r"(?:row |col(?:umn)? )?(?:totals?|sums?|Σ|합계?):?", re.IGNORECASE)
_SIZE = re.compile(r"(\d{1,4}) ?[x×]? ?\1")
_SAMPLE = 24
"""In a larger square, so many lines are evidence enough."""
_MARKS = ".,"
"""The decimal mark is settled later, so a sum may come out by either."""

# Spreadsheets add in floating point.
same = partial(isclose, rel_tol=1e-9, abs_tol=1e-12)


def without_margins(table: TextTable, area: Area) -> Job[list[Area]]:
    """Each square that is plausibly left once labels and totals are taken off."""
    rows, columns = area
    if abs(len(rows) - len(columns)) > 2 or not rows or not columns:
        return []
    if not area.order:
        found = []
        for smaller in _without_one_margin(table, area):
            yield None
            found += yield from without_margins(table, smaller)
        return [square for square in dict.fromkeys(found) if square.order >= SMALLEST]
    if area.order <= SMALLEST:
        return [area]
    top, side = table.across(rows[0], columns[1:]), table.down(columns[0], rows[1:])
    if not table.at(rows[0], columns[0]) and counts(side) and are_labels(top):
        return (yield from without_margins(table, Area(rows[1:], columns[1:])))
    inner = Area(rows[:-1], columns[:-1])
    lines = [table.across(i, columns) for i in inner.rows[:_SAMPLE]]
    if not any(map(_ends_in_its_sum, lines[:SMALLEST])) and not _end_alike(lines):
        return [area]
    yield None
    lines += [table.down(j, rows) for j in inner.columns[:_SAMPLE]]
    if all(map(_ends_in_its_sum, lines)) and any(value_of(line[-1]) for line in lines):
        return [inner]
    return [area, inner] if _end_alike(lines) else [area]


def _without_one_margin(table: TextTable, area: Area) -> Iterator[Area]:
    """The area without the first or the last line on its longer side, if that is a margin."""
    rows, columns = area
    wide = len(columns) > len(rows)
    if wide:
        lines = [table.across(i, columns) for i in rows[:_SAMPLE]]
        heading = table.at(rows[0] - 1, columns[-1])
    else:
        lines = [table.down(j, rows) for j in columns[:_SAMPLE]]
        heading = table.at(rows[-1], columns[0] - 1)
    first, second = ([line[k] for line in lines] for k in (0, 1))
    labels = are_labels(first) and not counts(first + second)
    if labels or _SIZE.fullmatch(" ".join(first)) or _mostly_sums([x[::-1] for x in lines]):
        yield Area(rows, columns[1:]) if wide else Area(rows[1:], columns)
    if TOTAL.fullmatch(heading) or _mostly_sums(lines) or _end_alike(lines, wholly=True):
        yield Area(rows, columns[:-1]) if wide else Area(rows[:-1], columns)


def ends_in_sums(table: TextTable, area: Area) -> bool:
    """Whether the last column, or the last row, is mostly the sums of the lines that end there."""
    across = [table.across(i, area.columns) for i in area.rows[:_SAMPLE]]
    down = [table.down(j, area.rows) for j in area.columns[:_SAMPLE]]
    for lines in across, down:
        summed = [line for line in lines if any(map(value_of, line[:-1])) and value_of(line[-1])]
        if len(summed) > 1 and _mostly_sums(summed):
            return True
    return False


def counts(cells: list[str]) -> bool:
    """Whether these are 0, 1, 2… or 1, 2, 3…"""
    first = value_of(cells[0]) if len(cells) > 1 else None
    return first in (0, 1) and all(value_of(cell) == k for k, cell in enumerate(cells, first == 1))


def are_labels(cells: list[str]) -> bool:
    """Whether these count up, or are letters in the order of the alphabet."""
    letters = len(cells) > 1 and all(cell.isalpha() and is_algebra(cell) for cell in cells)
    return counts(cells) or (letters and cells == sorted(set(cells)))


def total_of(cells: list[str], mark: str) -> float | None:
    """None if a cell is no number."""
    values = [value_of(cell, mark) for cell in cells]
    return None if None in values else float(sum(filter(None, values)))


def has_equal_rows(table: TextTable, area: Area) -> bool:
    for mark in _MARKS:
        totals = [total_of(table.across(i, area.columns), mark) for i in area.rows[:_SAMPLE]]
        if all(total is not None and same(total, totals[0] or 0) for total in totals):
            return True
    return False


def _ends_in_its_sum(line: list[str]) -> bool:
    """As a spreadsheet adds, which skips the blanks."""
    given = [cell for cell in line[:-1] if not is_blank(cell)]
    pairs = ((total_of(given, mark), total_of(line[-1:], mark)) for mark in _MARKS)
    return any(total is not None and end is not None and same(total, end) for total, end in pairs)


def _mostly_sums(lines: list[list[str]]) -> bool:
    return 2 * sum(map(_ends_in_its_sum, lines)) > len(lines)


def _end_alike(lines: list[list[str]], wholly: bool = False) -> bool:
    """Whether the lines end in one number that they do not hold: what each of them should make."""
    ends = [line[-1] for line in lines]
    usual = max(ends, key=ends.count)
    if is_blank(usual) or not value_of(usual) or any(usual in line[:-1] for line in lines):
        return False
    return ends.count(usual) >= (len(ends) if wholly else 2 * len(ends) / 3)
