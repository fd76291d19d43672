"""Exact linear equations, solved in rational numbers or in whole numbers."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import gcd
from typing import TypeAlias

from equipoise.core.jobs import Job
from equipoise.core.numerals import Number, plain

Form: TypeAlias = dict[int, Number]
"""A sum of unknowns: each one's coefficient, never 0. The constant term is under `ONE`."""

ONE = -1


def add_to(form: Form, other: Form, times: Number) -> None:
    for unknown, coefficient in other.items():
        if value := form.get(unknown, 0) + times * coefficient:
            form[unknown] = plain(value)
        else:
            form.pop(unknown, None)


def unknowns(form: Form) -> list[int]:
    return [unknown for unknown in form if unknown != ONE]


def evaluate(form: Form, values: Mapping[int, Number]) -> Number:
    return plain(sum(times * (1 if key == ONE else values[key]) for key, times in form.items()))


def isolate(equation: Form, unknown: int) -> Form:
    """What the unknown equals, if the equation's form is 0."""
    form: Form = {}
    add_to(form, equation, plain(Fraction(-1, equation[unknown])))
    del form[unknown]
    return form


def substitute(form: Form, unknown: int, value: Form) -> None:
    if unknown in form:
        add_to(form, value, form.pop(unknown))


def eliminate(equations: Iterable[Form], whole: bool = False) -> Job[dict[int, Form] | None]:
    """Make every form 0: some unknowns in terms of the free rest, or None if that cannot be.

    Low-numbered unknowns stay free where that brings in no fraction. With `whole` the coefficients
    must be whole, and whole values of the free unknowns give exactly the whole solutions; new free
    unknowns, numbered below `ONE`, may then appear.
    """
    solved: dict[int, Form] = {}
    for given in equations:
        equation = dict(given)
        for unknown in [unknown for unknown in given if unknown in solved]:
            substitute(equation, unknown, solved[unknown])
            yield None
        while present := unknowns(equation):
            pivot = min(present, key=lambda unknown: (abs(equation[unknown]), -unknown))
            value = isolate(equation, pivot)
            if whole and any(part.denominator > 1 for part in value.values()):
                if equation.get(ONE, 0) % gcd(*(int(equation[key]) for key in present)):
                    return None
                # A step of Euclid's algorithm: it is reversible and leaves smaller coefficients.
                value = {key: round(part) for key, part in value.items() if round(part)}
                value[ONE - 1 - len(solved)] = 1
            substitute(equation, pivot, value)
            for form in solved.values():
                if pivot in form:
                    substitute(form, pivot, value)
                    yield None
            solved[pivot] = value
        if equation:
            return None
    return solved
