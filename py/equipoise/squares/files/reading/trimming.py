"""Stage three: set aside what surrounds the square. Totals wait until the numbers are read."""

import re
from collections import Counter
from math import isqrt

from equipoise.core.jobs import Job
from equipoise.errors import InputError
from equipoise.squares.files.reading.cells import Cells, is_number, is_word
from equipoise.squares.files.reading.edges import without_empty_edges
from equipoise.squares.files.reading.report import Report

_SAMPLE = 40
_MOST_CAPTION_LINES = 200
_TOTAL = re.compile(r"(?:row |col(?:umn)? )?(?:totals?|sums?|Σ|합계?):?|=SUM\(.*", re.IGNORECASE)
_SIZE = re.compile(r"(\d{1,4}) ?[x×]? ?\1")


def trim(rows: Cells, report: Report) -> Job[Cells]:
    """Rows that are still to be checked for length, with at most a row and a column of totals."""
    rows = [row for row in rows if row]
    if not any(map(any, rows)) and len(rows) < 3:
        raise InputError("reading.empty")
    rows = _without_side_notes(rows, report)
    yield None
    above, rows = yield from _without_captions(rows, report)
    rows = _without_named_totals(above, _evened(rows), report)
    yield None
    rows = _without_labels(rows, report)
    rows = yield from without_empty_edges(rows, report)
    yield None
    rows = _folded(_without_labels(rows, report), report)
    yield None
    return rows


def usual_width(rows: Cells) -> int:
    """The commonest length of a row; in a tie, the one nearest to making a square."""
    counts = Counter(map(len, rows))
    return max(counts, key=lambda width: (counts[width], -abs(width - len(rows))))


def _filled(row: list[str]) -> list[str]:
    return list(filter(None, row[: 50 * _SAMPLE]))[:_SAMPLE]


def _middle(rows: Cells) -> Cells:
    """Some of the rows that have more numbers and blanks than words."""
    start = max(0, (len(rows) - _SAMPLE) // 2)
    return [row for row in rows[start : start + _SAMPLE] if _is_mostly_numbers(row)]


def _is_mostly_numbers(row: list[str]) -> bool:
    cells = _filled(row)
    return 2 * sum(map(is_word, cells)) < len(cells)


def _without_side_notes(rows: Cells, report: Report) -> Cells:
    """Remarks in a sheet, to the right of an empty column that has a whole square on its left."""
    if len(rows) > _SAMPLE or (width := max(map(len, rows))) > _SAMPLE:
        return rows
    for j in range(3, width - 1):
        left = [row[:j] for row in rows]
        right = [cell for row in rows for cell in row[j + 1 :] if cell]
        gap = not any(row[j] for row in rows if len(row) > j)
        if gap and right and is_word(right[0]) and 3 <= len(_middle(left)) <= j + 1:
            report.set_aside(right)
            return left
    return rows


def _without_captions(rows: Cells, report: Report) -> Job[tuple[list[str], Cells]]:
    """The last line that was set aside above the square, and the rows between the captions."""
    body = _middle(rows) or rows
    width = usual_width(body)
    labelled = 2 * sum(any(map(is_word, _filled(row)[:1])) for row in body) > len(body)
    above: list[str] = []
    # Plain words go first, so that what is left can be counted against the width.
    for doubtful in False, True:
        for end in 0, -1:
            for _ in range(_MOST_CAPTION_LINES):
                at = _outermost(rows, end)
                spare = doubtful and sum(map(any, rows)) > width - labelled
                if at is None or not _is_caption(rows[at], body, width, labelled, spare):
                    break
                rest = rows[at + 1 :] if end == 0 else rows[:at]
                if not rest:
                    break
                above = rows[at] if end == 0 else above
                report.set_aside(_filled(rows[at]))
                rows = rest
                yield None
    return above, rows


def _outermost(rows: Cells, end: int) -> int | None:
    places = range(len(rows))
    return next((i for i in (places if end == 0 else reversed(places)) if any(rows[i])), None)


def _is_caption(row: list[str], body: Cells, width: int, labelled: bool, spare: bool) -> bool:
    """`spare` says that there are rows enough without this one; else it may be one with a slip."""
    cells = _filled(row)
    # Beside a lone number, a line that starts with a digit is a row with a slip in it.
    if not cells or (width == len(body) == 1 and cells[0][0].isdecimal()):
        return False
    if _TOTAL.fullmatch(cells[0]):
        return True
    fits = len(row) == width
    inner = cells[1:] if labelled and fits else cells
    inner = [cell for cell in inner if not (_TOTAL.fullmatch(cell) and is_number(inner[0]))]
    if any(map(is_word, inner)) or not inner:
        return spare or not fits or all(map(is_word, inner))
    if not spare or width < 3:
        return False
    others_full = all(all(other[:_SAMPLE]) for other in body if other is not row)
    alone = len(cells) == 1 and (others_full or not fits)
    return alone or bool(_SIZE.fullmatch(" ".join(cells)) and (not fits or cells[1] in "x×"))


def _evened(rows: Cells) -> Cells:
    """Without a separator left at the end of some lines, and with the corner that pandas omits."""
    width = usual_width(rows)
    if len(rows[0]) == width - 1 and _counts(rows[0]) and _are_labels([r[0] for r in rows[1:]]):
        return [["", *rows[0]], *rows[1:]]
    if min(map(len, rows)) == len(rows) and not any(any(row[len(rows) :]) for row in rows):
        return [row if len(row) == len(rows) else row[: len(rows)] for row in rows]
    return rows


def _without_named_totals(heading: list[str], rows: Cells, report: Report) -> Cells:
    """Without a last column that is headed "Total", or is made of sums never worked out."""
    ends = [_filled(row[::-1])[:1] for row in rows[:_SAMPLE] if any(row)]
    formulas = len(ends) > 1 and all(end and _TOTAL.fullmatch(end[0]) for end in ends)
    last = _filled(heading[::-1])[:1]
    headed = len(_filled(heading)) > 2 and _TOTAL.fullmatch(last[0])
    width = max(_reach(row) for row in rows[:_SAMPLE])
    if not (formulas or headed) or width <= sum(map(any, rows)):
        return rows
    report.note("reading.aside.row_totals")
    return [row[: width - 1] + row[width:] for row in rows]


def _reach(row: list[str]) -> int:
    return next((j for j in range(len(row), 0, -1) if row[j - 1]), 0)


def _counts(cells: list[str]) -> bool:
    """Whether these are 0, 1, 2… or 1, 2, 3…"""
    starts = (0, 1) if len(cells) > 1 else ()
    return any(all(_is(k, cell) for k, cell in enumerate(cells, first)) for first in starts)


def _is(number: int, cell: str) -> bool:
    try:
        return float(cell) == number
    except ValueError:
        return False


def _are_labels(cells: list[str]) -> bool:
    return _counts(cells) or (len(cells) > 1 and all(map(is_word, cells)))


def _without_labels(rows: Cells, report: Report) -> Cells:
    """Numbers are taken for labels only if they count up and the square has no room for them."""
    height, width = len(rows), usual_width(rows)
    top, side = rows[0], ["".join(row[:1]) for row in rows]
    corner = height == width > 2 and (not side[0] or is_word(side[0]))
    both = corner and _counts(top[1:]) and _are_labels(side[1:])
    if both or (height == width + 1 > 2 and _counts(top) and not _counts(top + rows[1])):
        report.note("reading.aside.column_labels")
        rows = rows[1:]
    if both or (1 < height < width < height + 3 and _are_labels(side)):
        report.note("reading.aside.row_labels")
        rows = [row[1:] for row in rows]
    return rows


def _folded(rows: Cells, report: Report) -> Cells:
    """One long row or column as a square."""
    if len(rows) > 1 and any(len(row) > 1 for row in rows):
        return rows
    cells = rows[0] if len(rows) == 1 else [cell for row in rows for cell in row]
    order = isqrt(len(cells))
    if order < 3 or order**2 != len(cells):
        return rows
    report.note("reading.how.folded", count=len(cells), order=order)
    return [cells[start : start + order] for start in range(0, len(cells), order)]
