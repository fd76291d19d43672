"""Deductions from the numbers that are still unused, and the search when there is none."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from equipoise.core.numerals import Number
from equipoise.squares.model.grids import Rows
from equipoise.squares.model.lines import Group
from equipoise.squares.working.sheet import Level, Sheet, Step, step
from equipoise.squares.working.small_orders import groups_of_four
from equipoise.words import Message

_FEW_ENOUGH_FOR_PAIRS = 40
_FEW_ENOUGH_FOR_THREES = 16
"""A person lists the ways to fill two or three blanks only when few numbers are left."""


def last_number(sheet: Sheet) -> Iterator[Step]:
    blanks = sheet.blanks(sheet.cells)
    if len(blanks) == 1 and len(unused := list(sheet.unused)) == 1:
        worked = unused[0], sheet.text(unused[0])
        yield step("last_number", Level.MEDIUM, blanks[0], worked, [blanks])


def only_fit(sheet: Sheet) -> Iterator[Step]:
    """Each line through a blank allows only some of the unused numbers, and one suits them all."""
    if sheet.total is None or not 0 < (unused := sheet.unused).total() <= _FEW_ENOUGH_FOR_PAIRS:
        return
    most = 3 if unused.total() <= _FEW_ENOUGH_FOR_THREES else 2
    needs = {
        group: sheet.total - sum(sheet.filled(group.cells))
        for group in (*sheet.lines, *groups_of_four(sheet))
        if 2 <= len(sheet.blanks(group.cells)) <= most
    }
    allowed = {
        group: _parts(need, len(sheet.blanks(group.cells)), unused) for group, need in needs.items()
    }
    for count in 1, 2, 3:
        for cell in sheet.blanks(sheet.cells):
            for groups in combinations([group for group in needs if cell in group.cells], count):
                if len(common := set.intersection(*(allowed[group] for group in groups))) == 1:
                    value = common.pop()
                    clues = [_clue(sheet, group, needs[group], allowed[group]) for group in groups]
                    names = [group.name for group in groups]
                    lit = [group.cells for group in groups]
                    worked = value, sheet.text(value)
                    yield step("only_fit", Level.HARD, cell, worked, lit, lines=names, clues=clues)


def _parts(need: Number, count: int, unused: Counter[Number]) -> set[Number]:
    """Every number that belongs to some `count` of the unused ones that add up to `need`."""
    parts: set[Number] = set()
    for others in combinations(unused.elements(), count - 1):
        last = need - sum(others)
        if unused[last] > others.count(last):
            parts.update(others, [last])
    return parts


def _clue(sheet: Sheet, group: Group, need: Number, allowed: set[Number]) -> Message:
    choices = ("; " if sheet.style == "comma" else ", ").join(map(sheet.text, sorted(allowed)))
    return Message("working.clue", line=group.name, need=sheet.text(need), choices=choices)


def searched(sheet: Sheet, solution: Rows) -> Step:
    """One cell of a solution, in the line nearest to full, so that deductions soon follow."""
    open_lines = [blanks for line in sheet.lines if (blanks := sheet.blanks(line.cells))]
    i, j = min(open_lines, key=len)[0]
    worked = solution[i][j], sheet.text(solution[i][j])
    # Without a list, algebra finds every cell that has only one value.
    return step("search" if sheet.numbers else "choice", Level.SEARCH, (i, j), worked, [[(i, j)]])
