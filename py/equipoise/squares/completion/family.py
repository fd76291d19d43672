"""All the ways to make the lines agree, whatever numbers that takes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from equipoise.core.jobs import Job
from equipoise.core.numerals import Number, plain
from equipoise.squares.completion.question import Line, Question
from equipoise.squares.linear import ONE, Form, add_to, eliminate, unknowns


class Family(NamedTuple):
    """Every cell, and the total, in terms of unknowns that are free to take any value."""

    cells: list[Form]
    total: Form
    free: list[int]


def fixed(form: Form) -> Number | None:
    """The form's value, if it has only one."""
    return None if len(form) > (ONE in form) else form.get(ONE, 0)


def known_total(question: Question) -> Number | None:
    """The total that was given, or else the one that a full list of numbers demands."""
    if question.total is None and question.uses_all:
        return plain(Fraction(sum(question.numbers or ()), question.order))
    return question.total


def family_of(
    question: Question, lines: Sequence[Line] | None = None, whole: bool = False
) -> Job[Family | None]:
    """The solutions for these lines (all by default), or None if there is none."""
    n, total = question.order, known_total(question)
    # People write the centre of an order 3 as a letter, so it comes first.
    centre = 4 if n == 3 else None
    forms: list[Form] = [
        {0 if cell == centre else cell + 1: 1} if number is None else _constant(number)
        for cell, number in enumerate(question.cells)
    ]
    forms.append({n * n + 1: 1} if total is None else _constant(total))
    equations = []
    for line in question.lines if lines is None else lines:
        equation: Form = {}
        add_to(equation, forms[-1], -1)
        for cell in line.cells:
            add_to(equation, forms[cell], 1)
        equations.append(equation)
        yield None
    solved = yield from eliminate(equations, whole)
    if solved is None:
        return None
    forms = [solved.get(min(unknowns(form), default=ONE), form) for form in forms]
    free = sorted({unknown for form in forms for unknown in unknowns(form)})
    return Family(forms[:-1], forms[-1], free)


def _constant(number: Number) -> Form:
    return {ONE: number} if number else {}
