"""Deductions from one line, or from two that cross. They serve every order."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from equipoise.core.numerals import Number
from equipoise.squares.model.orientation import Cell
from equipoise.squares.working.sheet import Level, Sheet, Step, step


def total_from_line(sheet: Sheet) -> Iterator[Step]:
    for name, cells in sheet.lines if sheet.total is None else ():
        if not sheet.blanks(cells):
            worked = sheet.worked(sheet.filled(cells))
            yield step("total_from_line", Level.EASY, None, worked, [cells], line=name)


def total_from_list(sheet: Sheet) -> Iterator[Step]:
    if sheet.total is None and sheet.numbers and len(sheet.numbers) == len(sheet.cells):
        whole = sum(sheet.numbers)
        worked = sheet.worked([whole], parts=sheet.order)
        values = {"all": sheet.text(whole), "order": sheet.order}
        yield step("total_from_list", Level.EASY, None, worked, [], **values)


def last_cell(sheet: Sheet) -> Iterator[Step]:
    if sheet.total is None:
        return
    for name, cells in sheet.lines:
        if len(blanks := sheet.blanks(cells)) == 1:
            worked = sheet.worked([sheet.total], sheet.filled(cells))
            total = sheet.text(sheet.total)
            yield step("last_cell", Level.EASY, blanks[0], worked, [cells], line=name, total=total)


def crossing(sheet: Sheet) -> Iterator[Step]:
    """Two lines share a blank, so the rest of one makes the same as the rest of the other."""
    nearly_full = [line for line in sheet.lines if len(sheet.blanks(line.cells)) <= 2]
    for first, second in combinations(nearly_full, 2):
        one = [cell for cell in first.cells if cell not in second.cells]
        other = [cell for cell in second.cells if cell not in first.cells]
        if len(one) < sheet.order and (found := balance(sheet, one, other)):
            lit = first.cells, second.cells
            yield step("crossing", Level.MEDIUM, *found, lit, first=first.name, second=second.name)


def balance(
    sheet: Sheet, one: Sequence[Cell], other: Sequence[Cell]
) -> tuple[Cell, tuple[Number, str]] | None:
    """The only blank in two sets of cells that have the same sum, and its arithmetic."""
    blanks = sheet.blanks([*one, *other])
    if len(blanks) != 1:
        return None
    short, full = (one, other) if blanks[0] in one else (other, one)
    return blanks[0], sheet.worked(sheet.filled(full), sheet.filled(short))
