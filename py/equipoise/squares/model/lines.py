"""The lines and cells of a square, listed and named as they are in the middle of a sentence."""

from functools import lru_cache
from typing import NamedTuple

from equipoise.squares.model.orientation import Cell
from equipoise.words import Message


class NamedLine(NamedTuple):
    """Cells that add up to the total."""

    name: Message
    cells: tuple[Cell, ...]


@lru_cache(maxsize=8)
def lines_of(order: int) -> tuple[NamedLine, ...]:
    """The rows, the columns, the diagonal from the top left, then the other one."""
    span = range(order)
    return (
        *(NamedLine(Message("working.row", k=i + 1), tuple((i, j) for j in span)) for i in span),
        *(NamedLine(Message("working.column", k=j + 1), tuple((i, j) for i in span)) for j in span),
        NamedLine(Message("working.falling"), tuple((k, k) for k in span)),
        NamedLine(Message("working.rising"), tuple((k, order - 1 - k) for k in span)),
    )


def lines_through(order: int, cell: Cell) -> list[int]:
    """The places in `lines_of` of the lines that hold a cell."""
    (i, j), n = cell, order
    return [i, n + j, *[2 * n] * (i == j), *[2 * n + 1] * (i + j == n - 1)]


def cell_name(cell: Cell) -> Message:
    return Message("numeral.cell", row=cell[0] + 1, column=cell[1] + 1)
