"""How the numbers of a line make its total: by adding, or by multiplying.

A product of positive numbers is a sum of logarithms, and a rational number's logarithm is a linear
form in those of the primes. So the same linear algebra solves both, exactly.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import ClassVar

from equipoise.core.numerals import Number, plain
from equipoise.figures.model.linear import ONE, Form, unknowns
from equipoise.figures.model.number_sets import prime_factors
from equipoise.words import Message


@dataclass(frozen=True)
class Addition:
    name: ClassVar[str] = "add"

    def combine(self, numbers: Iterable[Number]) -> Number:
        return plain(sum(numbers))

    def without(self, number: Number, part: Number) -> Number:
        return number - part

    def repeated(self, number: Number, times: int) -> Number:
        return number * times

    def shared(self, number: Number, parts: int) -> Number | None:
        """The number that makes this one when it is repeated, or None if that is irrational."""
        return plain(Fraction(number, parts))

    def form(self, number: Number) -> Form:
        return {ONE: number} if number else {}

    def number(self, form: Form) -> Number | None:
        """The value of a form, if it has only one and that is rational."""
        return None if len(form) > (ONE in form) else form.get(ONE, 0)

    def say(self, key: str, /, **values: object) -> Message:
        """A message that speaks of sums. Its wording for products is `product.<key>`."""
        return Message(key, **values)


@dataclass(frozen=True)
class Multiplication:
    name: ClassVar[str] = "multiply"

    def combine(self, numbers: Iterable[Number]) -> Number:
        return plain(prod(numbers))

    def without(self, number: Number, part: Number) -> Number:
        return plain(Fraction(number, part))

    def repeated(self, number: Number, times: int) -> Number:
        return plain(Fraction(number) ** times)

    def shared(self, number: Number, parts: int) -> Number | None:
        root = Fraction(_root(number.numerator, parts), _root(number.denominator, parts))
        return plain(root) if root**parts == number else None

    def form(self, number: Number) -> Form:
        exponents = Counter(prime_factors(number.numerator))
        exponents.subtract(prime_factors(number.denominator))
        return {-prime: exponent for prime, exponent in exponents.items()}

    def number(self, form: Form) -> Number | None:
        if unknowns(form) or any(exponent.denominator > 1 for exponent in form.values()):
            return None
        return self.combine(self.repeated(-key, int(exponent)) for key, exponent in form.items())

    def say(self, key: str, /, **values: object) -> Message:
        return Message(f"product.{key}", **values)


Operation = Addition | Multiplication
ADD, MULTIPLY = Addition(), Multiplication()
OPERATIONS: dict[str, Operation] = {ADD.name: ADD, MULTIPLY.name: MULTIPLY}


def _root(number: int, degree: int) -> int:
    """The whole part of a root of a positive number, by Newton's method."""
    root = 1 << -(-number.bit_length() // degree)
    while (closer := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = closer
    return root
