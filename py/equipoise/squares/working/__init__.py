"""The working of a square with blanks, as a teacher would show it: simplest deduction first.

>>> first = next(deduce([[7, None, None], [None, 6, None], [None, 10, None]], total=18))
>>> first.technique, first.cell, first.value
('last_cell', (0, 1), 2)
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from equipoise.core.numerals import Number, Style
from equipoise.squares.model.grids import Rows
from equipoise.squares.working import algebra, fitting, lines, small_orders
from equipoise.squares.working.sheet import Level, Sheet, Step

__all__ = ["Level", "Step", "deduce"]

Technique: TypeAlias = Callable[[Sheet], Iterator[Step]]

_SIMPLEST_FIRST: tuple[tuple[Level, Technique], ...] = (
    (Level.EASY, lines.total_from_line),
    (Level.EASY, lines.total_from_list),
    (Level.EASY, lines.last_cell),
    (Level.MEDIUM, fitting.last_number),
    (Level.MEDIUM, small_orders.centre),
    (Level.MEDIUM, lines.crossing),
    (Level.MEDIUM, small_orders.fours),
    (Level.HARD, small_orders.corner),
    (Level.HARD, small_orders.twos),
    (Level.HARD, fitting.only_fit),
    (Level.ALGEBRA, algebra.combination),
)


def deduce(
    rows: Sequence[Sequence[Number | None]],
    total: Number | None = None,
    numbers: Sequence[Number] | None = None,
    *,
    style: Style = "fraction",
    level: Level = Level.SEARCH,
    solution: Rows | None = None,
) -> Iterator[Step]:
    """Steps of at most this level, each found only when it is asked for, until none applies.

    Up to the first of `Level.SEARCH`, a step holds in every solution; so if the steps fill the
    square and it is magic, it is the only solution. A search step copies one cell from `solution`,
    and there are none without it. Nothing here checks that a solution exists.
    """
    sheet = Sheet(rows, total, numbers, style)
    techniques = [technique for needed, technique in _SIMPLEST_FIRST if needed <= level]
    while sheet.blanks(sheet.cells):
        step = next((step for technique in techniques for step in technique(sheet)), None)
        if step is None and solution is not None and level is Level.SEARCH:
            step = fitting.searched(sheet, solution)
        if step is None:
            return
        sheet.write(step)
        yield step
