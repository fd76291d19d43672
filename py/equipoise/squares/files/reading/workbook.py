"""Stages one and two for an Excel workbook: the cells of each sheet, as text."""

import datetime
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from equipoise.core import limits
from equipoise.core.jobs import Job
from equipoise.errors import InputError, excerpt
from equipoise.squares.files.reading.archive import open_sheets
from equipoise.squares.files.reading.cells import DATE_MARK, Table, unquoted
from equipoise.squares.files.reading.decoding import plain_text
from equipoise.squares.files.reading.report import Report

_MOST_SHEETS = 20
_EXCEL_DIGITS = 15
_LARGEST_DENOMINATOR = 10_000


def split_workbook(data: bytes, report: Report) -> Job[dict[str, Table]]:
    """The visible sheets that hold anything, by name."""
    try:
        visible = yield from open_sheets(data)
        tables = {}
        if len(visible) > _MOST_SHEETS:
            report.note("reading.aside.sheets", most=_MOST_SHEETS)
        for sheet in visible[:_MOST_SHEETS]:
            table = yield from _sheet(sheet)
            if any(map(any, table.rows)):
                tables[sheet.title] = table
    except (InputError, MemoryError, ImportError):
        raise
    except Exception:  # A damaged file can make zipfile and openpyxl raise nearly anything.
        raise InputError("reading.bad_workbook") from None
    return tables


def _rows(sheet: Any, *, results: bool) -> Iterator[tuple[int, tuple[Any, ...]]]:
    sheet.parent._data_only = results  # In place of formulas.
    for i, row in enumerate(sheet.iter_rows()):
        if max(i + 1, len(row)) > limits.SHEET_EXTENT:
            name = excerpt(sheet.title)
            raise InputError("reading.sheet_extent", name=name, most=limits.SHEET_EXTENT)
        yield i, row


def _sheet(sheet: Any) -> Job[Table]:
    table = Table()
    computed = False
    for _, row in _rows(sheet, results=False):
        table.add([_text(cell) for cell in row])
        computed = computed or any(cell.data_type == "f" for cell in row)
        yield None
    for i, row in _rows(sheet, results=True) if computed else ():
        for j, cell in enumerate(row):
            # A formula that was never worked out stays as it is, and is not taken for a blank.
            if cell.value is not None:
                table.rows[i][j] = _text(cell)
        yield None
    # A sheet goes on past its last number. Keep it wider than tall, so that its size is never
    # taken for the square's.
    table.rows += [[], []]
    width = max(len(table.rows), *map(len, table.rows)) + 3
    table.rows = [row + [""] * (width - len(row)) for row in table.rows]
    return table


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return "_" if _is_boxed(cell) else ""
    if isinstance(value, float):
        return _float_text(value, cell.number_format)
    if isinstance(value, datetime.date):
        return _date_text(value, cell.number_format.lower())
    return unquoted(plain_text(str(value)))


def _is_boxed(cell: Any) -> bool:
    """A ruled box with nothing in it is a blank to fill."""
    border = cell.border
    sides = (border.left, border.right, border.top, border.bottom) if border else (None,)
    return all(side is not None and side.style for side in sides)


def _float_text(value: float, number_format: str) -> str:
    text = f"{value:.{_EXCEL_DIGITS}g}"
    if "?/" in number_format or len(text) > _EXCEL_DIGITS:
        fraction = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
        if f"{float(fraction):.{_EXCEL_DIGITS}g}" == text:
            return str(fraction)
    # The extra zero keeps 1.125 from looking like a thousand and more.
    return text + "0" * (text[-4:-3] == "." and "e" not in text)


def _date_text(date: datetime.date, number_format: str) -> str:
    """Excel turns a typed 1/2 into a date shown without a year, and 5/32 into one without a day."""
    if "y" not in number_format:
        return f"{DATE_MARK}{date.month}/{date.day}"
    if "d" not in number_format:
        return f"{date.month}/{date.year % 100}"
    return f"{date:%Y-%m-%d}"
