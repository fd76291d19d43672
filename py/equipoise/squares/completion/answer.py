"""What comes back."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from equipoise.core.numerals import Number, plain
from equipoise.squares.completion.formula import Formula
from equipoise.squares.completion.question import Line, Question
from equipoise.squares.model.display import aligned
from equipoise.squares.model.orientation import Cell
from equipoise.squares.working import Step, deduce
from equipoise.words import Message

Status: TypeAlias = Literal["unique", "several", "none", "found", "unknown"]


class Reason(NamedTuple):
    """Why there is no solution, with the cells (row, column) and the lines that show it."""

    message: Message
    cells: tuple[Cell, ...] = ()
    lines: tuple[Line, ...] = ()

    def __str__(self) -> str:
        return self.message.text()


class Count(NamedTuple):
    """How many solutions there are, turned and mirrored ones too; at least so many if not exact."""

    solutions: int
    exact: bool


@dataclass(frozen=True, repr=False)
class Completion:
    """What `complete` found: a `status`, and in `rows` a solution or None."""

    question: Question
    status: Status
    rows: list[list[Number]] | None = None
    reason: Reason | None = None
    """Given when the status is "none"."""
    formula: Formula | None = None
    """Given when there are infinitely many solutions; `rows` is then an example."""

    @property
    def total(self) -> Number | None:
        return None if self.rows is None else plain(sum(self.rows[0]))

    @cached_property
    def steps(self) -> list[Step]:
        """The working that leads to `rows`, simplest deduction first; empty without a solution."""
        if self.rows is None:
            return []
        asked = self.question
        return list(
            deduce(asked.rows, asked.total, asked.numbers, style=asked.style, solution=self.rows)
        )

    @property
    def verdict(self) -> Message:
        """The status as a sentence."""
        if self.reason:
            return Message("completion.status.none", reason=self.reason.message)
        return Message(f"completion.status.{'infinite' if self.formula else self.status}")

    def __repr__(self) -> str:
        detail = f"reason={str(self.reason)!r}" if self.reason else f"rows={self.rows}"
        return f"Completion(status={self.status!r}, {detail})"

    def __str__(self) -> str:
        if self.rows is None:
            return str(self.verdict)
        return f"{self.verdict}\n{aligned(self.question.texts(self.rows))}"
