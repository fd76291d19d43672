"""Which cells of a table are squares.

A block is a rectangle of filled cells with no word in it. The blocks are the squares if each is
square without its margins, and the numbers outside them are accounted for, as sums or in captions.
Otherwise the table is one square with empty cells in it, and `sparse.py` looks for its edges.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from math import isqrt

from equipoise.core.jobs import Job
from equipoise.squares.files.reading import margins
from equipoise.squares.files.reading.sparse import (
    Layout,
    between_captions,
    completed_by_empty_edges,
    sparse_layout,
)
from equipoise.squares.files.reading.table.cells import (
    SMALLEST,
    Area,
    TextTable,
    is_number,
    is_word,
)
from equipoise.squares.files.reading.table.report import ReadingReport
from equipoise.squares.files.reading.values import value_of
from equipoise.words import Message

_ALL_NUMBERS = re.compile(r"(?:[+-]?[0-9][0-9.,/]*+(?:[eE][+-]?[0-9]++)?\n)*+")
_BETWEEN_PAUSES = 256
_LARGEST_CUT = 100


def tidy(table: TextTable, report: ReadingReport) -> Job[None]:
    """Put a flat list of cells into rows, and close a gap that cuts one full square in two."""
    for i in reversed(range(1, len(table.rows))):
        order = isqrt(len(table.rows[i]))
        if table.rows[i - 1] == [str(order)] and not table.at(i + 1, order):
            _fold(table, range(i, i + 1), table.rows[i], report)
    rows, columns = whole = yield from between_captions(table)
    if len(rows) == 1:
        _fold(table, rows, table.across(rows[0], columns), report)
    elif len(columns) == 1:
        cells = table.down(columns[0], rows)
        states_order = cells[:1] == [str(isqrt(len(cells)))] and isqrt(len(cells)) ** 2 < len(cells)
        _fold(table, rows, cells[states_order:], report)
    elif table.sheet or not whole.order:
        filled = [i for i in rows if any(table.rows[i])]
        if SMALLEST <= len(filled) <= min(filled[-1] - filled[0] if filled else 0, _LARGEST_CUT):
            lines = [table.rows[i] for i in filled]
            shapes = {tuple(j for j in columns if j < len(line) and line[j]) for line in lines}
            used = shapes.pop()
            if not shapes and len(used) == len(filled) == used[-1] - used[0] + 1:
                table.rows[filled[0] : filled[-1] + 1] = lines


def _fold(table: TextTable, rows: range, cells: list[str], report: ReadingReport) -> None:
    order = isqrt(len(cells))
    if order >= SMALLEST and len(cells) == order**2:
        report.note("reading.how.folded", count=len(cells), order=order)
        folded = [cells[start : start + order] for start in range(0, len(cells), order)]
        table.rows[rows.start : rows.stop] = folded


def find_squares(table: TextTable) -> Job[Layout]:
    blocks = yield from _blocks(table)
    squares: list[Area] = []
    others: list[Area] = []
    margin_texts: set[str] = set()
    for block in blocks:
        large = min(map(len, block)) >= SMALLEST
        found = (yield from margins.without_margins(table, block)) if large else []
        if len(found) > 1:
            return Layout(found, Message("reading.unclear.totals"))
        if found and found != [block]:
            margin_texts.update(table.down(block.columns[-1], block.rows))
        found = found or (_stacked(table, block) if large else [])
        squares += found
        others += [] if found else [block]
        yield None
    whole = yield from between_captions(table)
    if not squares:
        return (yield from sparse_layout(table, whole))
    strays, sums = yield from _strays(table, squares, others, margin_texts)
    # The table may itself be a square, with empty cells around a block that is full by chance.
    framed = whole.order > squares[0].order and whole not in blocks
    by_chance = len(squares) == 1 and not margins.has_equal_rows(table, squares[0])
    if strays > (not framed):
        if by_chance and framed and not margin_texts:
            return (yield from sparse_layout(table, whole))
        return Layout(squares + [whole] * framed, Message("reading.unclear.strays"))
    has_totals = margin_texts and table.at(squares[0].rows[0], squares[0].columns.stop)
    if by_chance and not sums and not has_totals:
        larger = completed_by_empty_edges(table, squares[0], whole)
        if not larger and framed and _may_be_whole(table, whole, squares[0]):
            larger = [whole]
        if larger:
            return Layout(squares + larger, Message("reading.unclear.edges"))
    return Layout(squares)


def _may_be_whole(table: TextTable, whole: Area, square: Area) -> bool:
    """Empty lines before a square are only its place on a sheet, and counting ones are labels."""
    side = table.down(square.columns[0] - 1, square.rows)
    if margins.counts(side):
        return False
    outer = side + table.across(square.rows[0] - 1, square.columns)
    return square.rows[-1] < whole.rows[-1] or any(x and not is_word(x) for x in outer)


def _blocks(table: TextTable) -> Job[list[Area]]:
    """Runs of cells that fill the same columns of one row after another, in reading order."""
    blocks: list[Area] = []
    tops: dict[range, int] = {}
    for i, row in enumerate([*table.rows, []]):
        runs = yield from _runs(row)
        blocks += [Area(range(top, i), run) for run, top in tops.items() if run not in runs]
        tops = {run: tops.get(run, i) for run in runs}
        yield None
    return sorted(blocks, key=lambda block: (block.rows.start, block.columns.start))


def _runs(row: list[str]) -> Job[set[range]]:
    if row and _ALL_NUMBERS.fullmatch("\n".join(row) + "\n"):
        return {range(len(row))}
    filled = []
    for j, cell in enumerate(row):
        filled.append(bool(cell) and not is_word(cell))
        if j % _BETWEEN_PAUSES == 0:
            yield None
    runs, start = set(), 0
    for is_filled, group in groupby(filled):
        end = start + len(list(group))
        if is_filled:
            runs.add(range(start, end))
        start = end
    return runs


def _stacked(table: TextTable, block: Area) -> list[Area]:
    """Squares of one order that a program printed with nothing between them."""
    rows, columns = block
    order = len(columns)
    parts = [Area(rows[top : top + order], columns) for top in range(0, len(rows), order)]
    return parts if parts[-1].order and margins.has_equal_rows(table, parts[0]) else []


def _strays(
    table: TextTable, squares: list[Area], others: list[Area], totals: set[str]
) -> Job[tuple[int, int]]:
    """How many numbers outside the squares nothing accounts for, and how many are their sums."""
    texts: list[str] = []
    for block in others:
        for i in block.rows:
            cells = table.across(i, block.columns)
            if not _is_remark(table, i, block.columns) and not margins.counts(cells):
                texts += filter(is_number, cells)
            yield None
    known: list[float] = []
    for square in squares if texts else ():
        known.append(square.order)
        for line in _lines(table, square):
            known += {margins.total_of(line, mark) or 0 for mark in ".,"}
            yield None
        known += [known[-1] * square.order]
    strays = 0
    for text in texts:
        value = float(value_of(text) or 0)
        strays += text not in totals and not any(margins.same(value, each) for each in known)
        if strays > 1:
            break
        yield None
    return strays, len(texts) - strays


def _is_remark(table: TextTable, i: int, columns: range) -> bool:
    """Whether numbers are in a caption such as "Total 15", or alone on a line, as "3" is."""
    row = table.rows[i]
    before = next(filter(None, reversed(row[: columns.start])), "")
    if len(row) == 1 or margins.TOTAL.fullmatch(before):
        return True
    if len(columns) > SMALLEST:
        return False
    return is_word(before) or is_word(table.at(i, columns.stop)) or _is_headed(table, i, columns)


def _is_headed(table: TextTable, i: int, columns: range) -> bool:
    return len(columns) == 1 and is_word(table.at(i - 1, columns[0]))


def _lines(table: TextTable, square: Area) -> Iterator[list[str]]:
    rows, columns = square
    for way in columns, columns[::-1]:
        yield list(map(table.at, rows, way))
    yield from (table.down(j, rows) for j in columns)
    yield from (table.across(i, columns) for i in rows)
