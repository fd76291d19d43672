"""Marking what a person types in the blanks once they have begun to ask for help.

An answer is right if some solution has it, so with several solutions the working follows theirs.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TypedDict

from equipoise.app.figures.figure_link import flat_texts
from equipoise.app.grid_link import write_grid
from equipoise.core.expressions import Entry, Expression, read_entry, substituted, weighted_sum
from equipoise.core.jobs import Job
from equipoise.core.numerals import Number
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.figures.model.question import Question
from equipoise.figures.solve.family import letters_of
from equipoise.figures.solve.solver import Solver
from equipoise.figures.teach.working import Step
from equipoise.words import Message

_SECONDS = 2
"""For finding out whether an answer belongs to another solution. Undecided, it gets no mark."""


class Marks(TypedDict):
    right: list[int]
    wrong: list[int]
    said: Message | None
    """About the first mistake."""
    without_wrong: dict[str, str | None]
    """The link's values once the mistakes are rubbed out."""


@dataclass
class Attempt:
    """The person's answers by cell, where None stands for the total."""

    question: Question
    texts: dict[int | None, str]
    values: dict[int | None, Entry] = field(default_factory=dict)
    right: dict[int | None, Entry] = field(default_factory=dict)
    wrong: dict[int | None, Message] = field(default_factory=dict)

    @classmethod
    def read(cls, params: Params, question: Question) -> "Attempt":
        typed = flat_texts(params.text("answers"), question.figure)
        texts: dict[int | None, str] = {k: text for k in question.blanks if (text := typed[k])}
        if question.total is None and (total := params.text("answer_total").strip()):
            texts[None] = total
        attempt = cls(question, texts)
        for cell, text in texts.items():
            try:
                attempt.values[cell] = read_entry(text, attempt._place(cell)).value
            except InputError as error:
                attempt.wrong[cell] = error.message
        return attempt

    @property
    def in_cells(self) -> dict[int, Entry]:
        return {cell: value for cell, value in self.values.items() if cell is not None}

    def mark_against(
        self, expected: Mapping[int | None, Entry], known: Mapping[str, Entry]
    ) -> None:
        """For values that are forced. An answer in letters is worked out with those `known`."""
        for cell in self.values.keys() & expected.keys():
            if substituted(self.values[cell], known) == substituted(expected[cell], known):
                self.right[cell] = self.values[cell]
            else:
                self._call_wrong(cell, "cell")

    def mark_by(self, steps: Sequence[Step]) -> None:
        """Against what these forced steps find."""
        found = {
            step.cell: step.value for step in steps if step.cell is not None or not step.letter
        }
        self.mark_against(found, {step.letter: step.value for step in steps if step.letter})

    def agrees_with(self, solution: Sequence[Number]) -> bool:
        known, total = letters_of(self.question, solution) or {}, self.question.total_of(solution)
        return all(
            substituted(value, known) == (total if cell is None else solution[cell])
            for cell, value in self.values.items()
        )

    def mark_among_solutions(self) -> Job[Sequence[Number] | None]:
        """Mark each number, and give a solution that has all the right ones."""
        numbers = {k: v for k, v in self.values.items() if not isinstance(v, Expression)}
        if not numbers:
            return None
        status, solution = yield from self._solved_with(numbers)
        if solution:
            self.right |= numbers
            return solution
        for cell, number in numbers.items():
            status, found = yield from self._solved_with(self.right | {cell: number})
            if found:
                self.right[cell], solution = number, found
            elif status == "none":
                alone, _ = yield from self._solved_with({cell: number})
                self._call_wrong(cell, "cell" if alone == "none" else "clash")
        return solution

    def marks(self) -> Marks:
        kept = {cell: text for cell, text in self.texts.items() if cell not in self.wrong}
        cells = [kept.get(cell) for cell in range(self.question.figure.cell_count)]
        return {
            "right": sorted(cell for cell in self.right if cell is not None),
            "wrong": sorted(cell for cell in self.wrong if cell is not None),
            "said": next((self.wrong[cell] for cell in self.texts if cell in self.wrong), None),
            "without_wrong": {
                "answers": write_grid([cells]) if any(cells) else None,
                "answer_total": kept.get(None),
            },
        }

    def _place(self, cell: int | None) -> Message:
        return (
            Message("completion.the_total")
            if cell is None
            else self.question.figure.cell_name(cell)
        )

    def _call_wrong(self, cell: int | None, how: str) -> None:
        key = f"complete.wrong.{'total' if cell is None else how}"
        self.wrong[cell] = Message(key, value=self.texts[cell], place=self._place(cell))

    def _solved_with(
        self, numbers: Mapping[int | None, Entry]
    ) -> Job[tuple[str, Sequence[Number] | None]]:
        question = replace(self.question, total=numbers.get(None, self.question.total))
        for cell, number in numbers.items():
            if cell is None:
                continue
            held = question.cells[cell]
            if isinstance(held, Expression):
                question = _with_equal(question, held, number)
            elif held is None:
                question = question.with_cells({cell: number})
            elif held != number:
                return "none", None
        solver = Solver(question)
        solution = yield from solver.solution_at(0, _SECONDS)
        return solver.answer().status, solution


def _with_equal(question: Question, expression: Expression, number: Entry) -> Question:
    """The question once an expression is known to be a number: its first letter is taken out."""
    letter, times = expression.terms[0]
    rest = substituted(expression, {letter: 0})
    known = {letter: weighted_sum([(number, Fraction(1) / times), (rest, Fraction(-1) / times)])}
    cells = {k: substituted(v, known) for k, v in enumerate(question.cells) if v is not None}
    total = None if question.total is None else substituted(question.total, known)
    return replace(question.with_cells(cells), total=total)
