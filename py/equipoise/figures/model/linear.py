"""Exact linear equations, solved in rational or in whole numbers by Gauss-Jordan elimination."""

from collections.abc import Container, Iterable, Mapping
from fractions import Fraction
from math import gcd
from typing import TypeAlias

from equipoise.core.jobs import Job
from equipoise.core.numerals import Number, plain

Form: TypeAlias = dict[int, Number]
"""A sum of terms: each one's coefficient, never 0. Keys from 0 up are unknowns, and negative keys
are constants: `ONE` is the number 1, and −p is the logarithm of the prime p."""

ONE = -1
FRESH = 10**9
"""The unknowns that elimination brings in are numbered from here."""


def add_to(form: Form, other: Form, times: Number) -> None:
    for key, coefficient in other.items():
        if value := form.get(key, 0) + times * coefficient:
            form[key] = plain(value)
        else:
            form.pop(key, None)


def summed(parts: Iterable[tuple[Form, Number]]) -> Form:
    form: Form = {}
    for other, times in parts:
        add_to(form, other, times)
    return form


def unknowns(form: Form) -> list[int]:
    return [key for key in form if key >= 0]


def constant_part(form: Form) -> Form:
    return {key: times for key, times in form.items() if key < 0}


def evaluate(form: Form, values: Mapping[int, Number]) -> Number:
    return plain(sum(times * (1 if key == ONE else values[key]) for key, times in form.items()))


def isolate(equation: Form, unknown: int) -> Form:
    """What the unknown equals, if the equation's form is 0."""
    form = summed([(equation, plain(Fraction(-1, equation[unknown])))])
    del form[unknown]
    return form


def substitute(form: Form, unknown: int, value: Form) -> None:
    if unknown in form:
        add_to(form, value, form.pop(unknown))


def resolved(form: Form, solved: Mapping[int, Form]) -> Form:
    """The form in terms of the unknowns that `eliminate` left free."""
    return summed((solved.get(key, {key: 1}), times) for key, times in form.items())


def eliminate(
    equations: Iterable[Form], whole: bool = False, kept: Container[int] = ()
) -> Job[dict[int, Form] | None]:
    """Make every form 0: some unknowns in terms of the free rest, or None if that cannot be.

    The `kept` unknowns stay free if they can. So do low-numbered ones, where that brings in no
    fraction. With `whole` the coefficients must be whole and nothing may be kept. Whole values of
    the free unknowns then give exactly the whole solutions, and some of them may be `FRESH`.
    """
    solved: dict[int, Form] = {}
    for given in equations:
        equation = dict(given)
        for unknown in [unknown for unknown in given if unknown in solved]:
            substitute(equation, unknown, solved[unknown])
            yield None
        while present := unknowns(equation):
            pivot = min(
                present, key=lambda k: (k in kept, abs(equation[k]), k if k >= FRESH else -k)
            )
            value = isolate(equation, pivot)
            if whole and any(part.denominator > 1 for part in value.values()):
                common = gcd(*(int(equation[key]) for key in present))
                if any(part % common for part in constant_part(equation).values()):
                    return None
                # A step of Euclid's algorithm: it is reversible and leaves smaller coefficients.
                value = {key: round(part) for key, part in value.items() if round(part)}
                value[FRESH + len(solved)] = 1
            substitute(equation, pivot, value)
            for form in solved.values():
                if pivot in form:
                    substitute(form, pivot, value)
                    yield None
            solved[pivot] = value
        if equation:
            return None
    return solved
