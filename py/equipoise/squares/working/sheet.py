"""A square part of the way through its working, and the arithmetic that is written beside it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from equipoise.core.numerals import Number, Style, plain, write_numeral
from equipoise.squares.model.lines import cell_name, lines_of
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message


class Level(IntEnum):
    EASY = 1
    """The total from a full line or from the list; the last cell of a line."""
    MEDIUM = 2
    """Two lines that cross; order 3's centre; order 4's sets of four; the last number left."""
    HARD = 3
    """Order 3's corner rule; order 4's equal pairs; the only number that fits."""
    ALGEBRA = 4
    SEARCH = 5


class Step(NamedTuple):
    technique: str
    level: Level
    cell: Cell | None
    """None when it is the total that is found."""
    value: Number
    nudge: Message
    """Where to look, without the number."""
    text: Message
    """The reason and the arithmetic."""
    lit: tuple[tuple[Cell, ...], ...]
    """The lines, or other sets of cells, that the step uses."""

    def __str__(self) -> str:
        return self.text.text()

    def __repr__(self) -> str:
        return f"<Step {self.technique!r}: cell={self.cell}, value={self.value!r}>"


def divided(number: Number, parts: int) -> Number:
    return plain(Fraction(number, parts))


class Sheet:
    def __init__(
        self,
        rows: Sequence[Sequence[Number | None]],
        total: Number | None,
        numbers: Sequence[Number] | None,
        style: Style,
    ) -> None:
        self.order = len(rows)
        self.lines = lines_of(self.order)
        self.cells = [(i, j) for i in range(self.order) for j in range(self.order)]
        self.known = {(i, j): number for i, j in self.cells if (number := rows[i][j]) is not None}
        self.total = total
        self.numbers = numbers
        self.unused = Counter(numbers or ()) - Counter(self.known.values())
        self.style = style

    def write(self, step: Step) -> None:
        if step.cell is None:
            self.total = step.value
        else:
            self.known[step.cell] = step.value
            self.unused[step.value] -= 1
            if self.unused[step.value] <= 0:
                del self.unused[step.value]

    def blanks(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell not in self.known]

    def filled(self, cells: Iterable[Cell]) -> list[Number]:
        return [self.known[cell] for cell in cells if cell in self.known]

    def text(self, number: Number) -> str:
        return write_numeral(number, self.style).replace("-", "−")

    def sum_text(self, added: Sequence[Number], taken: Sequence[Number] = ()) -> str:
        """Such as "5 + (−3) − 2"."""
        first, *others = added or [0]
        terms = [("+", number) for number in others] + [("−", number) for number in taken]
        return self.text(first) + "".join(f" {sign} {self.term(number)}" for sign, number in terms)

    def term(self, number: Number) -> str:
        return f"({self.text(number)})" if number < 0 else self.text(number)

    def worked(
        self, added: Sequence[Number], taken: Sequence[Number] = (), parts: int = 1
    ) -> tuple[Number, str]:
        """A sum shared into equal parts: its value, and a text such as "(7 + 5) ÷ 2 = 6"."""
        value = divided(sum(added) - sum(taken), parts)
        left = self.sum_text(added, taken)
        if parts != 1:
            left = f"({left}) ÷ {parts}" if len(added) + len(taken) > 1 else f"{left} ÷ {parts}"
        return value, f"{left} = {self.text(value)}"


def step(
    technique: str,
    level: Level,
    cell: Cell | None,
    worked: tuple[Number, str],
    lit: Iterable[Sequence[Cell]],
    **values: object,
) -> Step:
    """A step worded by its technique's two texts. Only the full one is told the `sum`."""
    if cell is not None:
        values["place"] = cell_name(cell)
    nudge = Message(f"working.nudge.{technique}", **values)
    text = Message(f"working.step.{technique}", **values, sum=worked[1])
    return Step(technique, level, cell, worked[0], nudge, text, tuple(map(tuple, lit)))
