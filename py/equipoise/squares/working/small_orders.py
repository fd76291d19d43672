"""Rules that hold in every magic square of order 3, or of order 4."""

from collections.abc import Iterator

from equipoise.core.numerals import plain
from equipoise.squares.model.lines import Group
from equipoise.squares.working.lines import balance
from equipoise.squares.working.sheet import Level, Sheet, Step, step
from equipoise.words import Message

_CENTRE = 1, 1
_FOURS = (
    Group(Message("working.corners"), ((0, 0), (0, 3), (3, 0), (3, 3))),
    Group(Message("working.middle"), ((1, 1), (1, 2), (2, 1), (2, 2))),
    Group(Message("working.top_and_bottom"), ((0, 1), (0, 2), (3, 1), (3, 2))),
    Group(Message("working.sides"), ((1, 0), (2, 0), (1, 3), (2, 3))),
)
# Each row, column and diagonal of order 4, with its partner: the ends of one equal the middle of
# the other. The numbers are places in `Sheet.lines`.
_PARTNERS = (0, 3), (3, 0), (1, 2), (2, 1), (4, 7), (7, 4), (5, 6), (6, 5), (8, 9), (9, 8)


def centre(sheet: Sheet) -> Iterator[Step]:
    """Order 3: the centre is a third of the total, so it is halfway between opposite cells."""
    if sheet.order != 3:
        return
    if _CENTRE in sheet.known:
        if sheet.total is None:
            total = plain(3 * sheet.known[_CENTRE])
            worked = total, f"3 × {sheet.term(sheet.known[_CENTRE])} = {sheet.text(total)}"
            yield step("total_from_centre", Level.MEDIUM, None, worked, [[_CENTRE]])
    elif sheet.total is not None:
        worked = sheet.worked([sheet.total], parts=3)
        yield step("centre_third", Level.MEDIUM, _CENTRE, worked, [[_CENTRE]])
    else:
        for name, cells in sheet.lines:
            if sheet.blanks(cells) == [_CENTRE]:
                worked = sheet.worked(sheet.filled(cells), parts=2)
                yield step("centre_halfway", Level.MEDIUM, _CENTRE, worked, [cells], line=name)


def corner(sheet: Sheet) -> Iterator[Step]:
    """Order 3: a corner is halfway between the two edge cells far from it."""
    for i, j in ((0, 0), (0, 2), (2, 0), (2, 2)) if sheet.order == 3 else ():
        far = (2 - i, 1), (1, 2 - j)
        lit = [(i, j)], far
        blanks = sheet.blanks([(i, j), *far])
        if blanks == [(i, j)]:
            worked = sheet.worked(sheet.filled(far), parts=2)
            yield step("corner", Level.HARD, (i, j), worked, lit)
        elif len(blanks) == 1:
            worked = sheet.worked([sheet.known[i, j]] * 2, sheet.filled(far))
            yield step("far_edge", Level.HARD, blanks[0], worked, lit)


def groups_of_four(sheet: Sheet) -> tuple[Group, ...]:
    return _FOURS if sheet.order == 4 else ()


def fours(sheet: Sheet) -> Iterator[Step]:
    """Order 4: the corners make the total, and so do three more sets of four."""
    for name, cells in groups_of_four(sheet):
        blanks = sheet.blanks(cells)
        if sheet.total is None and not blanks:
            worked = sheet.worked(sheet.filled(cells))
            yield step("total_from_four", Level.MEDIUM, None, worked, [cells], four=name)
        elif sheet.total is not None and len(blanks) == 1:
            worked = sheet.worked([sheet.total], sheet.filled(cells))
            yield step("four", Level.MEDIUM, blanks[0], worked, [cells], four=name)


def twos(sheet: Sheet) -> Iterator[Step]:
    """Order 4: the ends of a line make the same as the middle of its partner."""
    for one, other in _PARTNERS if sheet.order == 4 else ():
        first, second = sheet.lines[one], sheet.lines[other]
        lit = first.cells[::3], second.cells[1:3]
        if found := balance(sheet, *lit):
            yield step("twos", Level.HARD, *found, lit, first=first.name, second=second.name)
