"""Stage four: cells to exact numbers."""

import re
from fractions import Fraction

from equipoise.core import limits
from equipoise.core.jobs import Job, Progress
from equipoise.core.numerals import Number, Numeral, Style, plain, read_numeral, shared_style
from equipoise.errors import InputError, excerpt
from equipoise.squares.files.reading.cells import (
    DATE_MARK,
    LONGEST_CELL,
    Cells,
    is_blank,
    is_number,
)
from equipoise.squares.files.reading.report import Report
from equipoise.squares.model.lines import cell_name
from equipoise.words import Message

Numbers = list[list[Number | None]]

_BETWEEN_PAUSES = 64
_WHOLE_FLOAT = re.compile(r"(?<=\d)\.0{0,2}$", re.MULTILINE)
_MARKED = re.compile(r"^[+-]?\d*+[.,][\d.,]++", re.MULTILINE)
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_SPACED = re.compile(r"[+-]?\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?")
# Short enough to be within the limits on digits and exponents.
_PLAIN_DECIMAL = re.compile(r"(-?[0-9]{1,30})(?:([.,])([0-9]{1,30}))?(?:[eE]([+-]?[0-2]?[0-9]))?")
_OTHER_MARK = {".": ",", ",": "."}


def read_numbers(cells: Cells, scale: str, report: Report) -> Job[tuple[Numbers, Style]]:
    """Each row of `cells` is let go once it is read, so that a large square is not held twice."""
    point = yield from _decimal_mark(cells, report)
    day_first = yield from _is_day_first(cells, report)
    rows: Numbers = []
    styles: set[Style] = set()
    for i, line in enumerate(cells):
        row = _whole_numbers(line)
        if not row and (row := _plain_decimals(line, point)):
            broken = set(map(type, row)) != {int}
            styles.add(("point" if point == "." else "comma") if broken else "whole")
        for j in range(len(row), len(line)):
            numeral = _numeral(line[j], i, j, point, day_first)
            row.append(numeral and numeral.value)
            if numeral and numeral.value.denominator > 1:
                styles.add(numeral.style)
            if j % _BETWEEN_PAUSES == 0:
                yield None
        rows.append(row if scale == "1" else _scaled(row, scale))
        cells[i] = []
        yield Progress(Message("reading.reading"), i, len(cells)) if i % 50 == 49 else None
    if scale != "1":
        report.note("reading.how.scale", factor=scale)
        styles.add("point")
    return rows, shared_style(styles)


def _whole_numbers(line: list[str]) -> list[Number | None]:
    """The whole row at once if it is all plain whole numbers, else nothing."""
    joined = "\n".join(line)
    if "_" in joined or max(map(len, line)) > limits.DIGITS or joined.count("\n") >= len(line):
        return []
    try:
        return list(map(int, _WHOLE_FLOAT.sub("", joined).split("\n") if "." in joined else line))
    except ValueError:
        return []


def _plain_decimals(line: list[str], point: str | None) -> list[Number | None]:
    """The whole row at once if it is all like -12.5 or 1.25e+01, else nothing."""
    row: list[Number | None] = []
    for cell in line if point else ():
        if not (match := _PLAIN_DECIMAL.fullmatch(cell)) or match[2] not in (point, None):
            return []
        whole, _, decimals, exponent = match.groups("")
        digits, shift = int(whole + decimals), int(exponent or 0) - len(decimals)
        if shift >= 0:
            row.append(digits * 10**shift)
        else:
            unit = 10**-shift
            row.append(Fraction(digits, unit) if digits % unit else digits // unit)
    return row


def _numeral(cell: str, i: int, j: int, point: str | None, day_first: bool) -> Numeral | None:
    if is_blank(cell):
        return None
    place = cell_name((i, j))
    if cell.startswith("="):
        raise InputError("reading.formula", value=excerpt(cell), place=place)
    if cell.startswith(DATE_MARK):
        cell = "/".join(cell[1:].split("/")[:: -1 if day_first else 1])
    elif _SPACED.fullmatch(cell):
        cell = cell.replace(" ", "").replace("'", "")
    return read_numeral(cell.replace("//", "/"), place, point)


def _scaled(row: list[Number | None], scale: str) -> list[Number | None]:
    factor = Fraction(read_numeral(scale, Message("reading.scale_line")).value)
    return [None if number is None else plain(number * factor) for number in row]


def _decimal_mark(cells: Cells, report: Report) -> Job[str | None]:
    """The mark that some number shows to be the decimal one. If none shows it, ask."""
    shown: set[str] = set()
    doubtful = ""
    for line in cells:
        joined = "\n".join(line)
        for number in _MARKED.findall(joined) if "," in joined or "." in joined else ():
            last = "," if number.rfind(",") > number.rfind(".") else "."
            if last in shown and number.count(last) == 1:
                continue
            if _EITHER.fullmatch(number):
                doubtful = number if not doubtful or last == "," else doubtful
            elif len(number) <= LONGEST_CELL and is_number(number):
                shown.add(_OTHER_MARK[last] if number.count(last) > 1 else last)
        yield None
    if shown == {","}:
        report.note("reading.how.decimal_comma")
    if len(shown) == 1:
        return shown.pop()
    return _asked_mark(doubtful, report) if doubtful and not shown else None


def _asked_mark(number: str, report: Report) -> str:
    mark = "," if "," in number else "."
    readings = {"whole": number.replace(mark, ""), "decimal": number.replace(mark, ".")}
    whole = {"whole": Message("reading.ask.mark.whole", value=readings["whole"])}
    decimal = {"decimal": Message("reading.ask.mark.decimal", value=readings["decimal"])}
    question = Message("reading.ask.mark", value=number)
    if mark == ".":
        answer = report.ask("mark", question, decimal | whole)
    else:
        refusal = Message("reading.mark_unclear", value=number, **readings)
        answer = report.ask("mark", question, whole | decimal, refusal)
    return mark if answer == "decimal" else _OTHER_MARK[mark]


def _is_day_first(cells: Cells, report: Report) -> Job[bool]:
    """Whether the fractions that Excel took for dates were typed as day/month."""
    date = ""
    for line in cells:
        if not date and DATE_MARK in "".join(line):
            date = next((cell[1:] for cell in line if cell.startswith(DATE_MARK)), "")
        yield None
    if not date:
        return False
    month, day = date.split("/")
    first, second = f"{month}/{day}", f"{day}/{month}"
    choices = {
        "month": Message("reading.ask.dates.typed", value=first),
        "day": Message("reading.ask.dates.typed", value=second),
    }
    question = Message("reading.ask.dates", month=month, day=day)
    refusal = Message("reading.dates_unclear", first=first, second=second)
    return report.ask("dates", question, choices, refusal) == "day"
