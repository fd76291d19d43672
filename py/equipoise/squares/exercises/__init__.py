"""Squares with blanks that have exactly one solution, graded by the deductions that they need.

A clue is dropped only while the working, limited to the level, still finishes. An exercise is kept
only if the level below does not finish it.

>>> made = exercise(3, "easy")
>>> made.total == sum(made.answer[0])
True
"""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from equipoise.core.arrays import native
from equipoise.core.jobs import Job, finish
from equipoise.core.numerals import Number, plain
from equipoise.errors import InputError, excerpt
from equipoise.squares.exercises.answers import KINDS, draw_answer
from equipoise.squares.model.display import aligned
from equipoise.squares.model.orientation import Cell
from equipoise.squares.working import Level, deduce
from equipoise.words import Message

__all__ = ["KINDS", "LARGEST", "LEVELS", "ORDERS", "Exercise", "exercise", "setting"]

ORDERS = (3, 4, 5, 6)
LEVELS = {"easy": Level.EASY, "medium": Level.MEDIUM, "hard": Level.HARD}
LARGEST = 9999
"""Longer numbers would not fit a printed cell."""
_CUTS_OF_ONE_ANSWER = 30


class Exercise(NamedTuple):
    """A square with blanks, its clues and its one solution. Printing it keeps the answer back."""

    rows: list[list[Number | None]]
    total: Number | None
    """None when the pupil must find it."""
    numbers: list[Number] | None
    """All the square's numbers in order of size, when they are a clue."""
    answer: list[list[Number]]

    @property
    def blanks(self) -> list[Cell]:
        span = range(len(self.rows))
        return [(i, j) for i in span for j in span if self.rows[i][j] is None]

    def __str__(self) -> str:
        lines: list[Message | str] = [
            aligned([["_" if cell is None else str(cell) for cell in row] for row in self.rows])
        ]
        if self.total is not None:
            lines.append(Message("exercise.total", total=str(self.total)))
        if self.numbers:
            lines.append(Message("exercise.numbers", numbers=", ".join(map(str, self.numbers))))
        return "\n".join(map(str, lines))


def exercise(
    order: int, level: str, *, seed: int = 0, kind: str = "whole", largest: int | None = None
) -> Exercise:
    """An "easy", "medium" or "hard" exercise, always the same for the same arguments.

    `kind` is "whole", "negatives", "decimals" or "fractions". The square's numbers all differ, and
    none is further from zero than `largest`.
    """
    order, seed, largest = native(order), native(seed), native(largest)
    if type(seed) is not int:
        raise InputError("link.not_whole", what=Message("worksheet.seed"), value=excerpt(seed))
    return finish(setting(order, level, kind, largest, Random(f"{seed:x}")))


def setting(
    order: int, level: str, kind: str, largest: int | None, random: Random
) -> Job[Exercise]:
    _check_choice("order", order, ORDERS)
    _check_choice("level", level, tuple(LEVELS))
    _check_choice("kind", kind, tuple(KINDS))
    largest = _checked_largest(order, kind, largest)
    while True:
        # The deductions do not depend on the denominator, and whole numbers are quicker.
        answer, denominator = draw_answer(order, KINDS[kind], largest, random)
        for _ in range(_CUTS_OF_ONE_ANSWER):
            made = yield from _cut(answer, LEVELS[level], random)
            if level == "easy" or not (yield from _finishes(made, Level(LEVELS[level] - 1))):
                return _divided(made, denominator)


def _check_choice(name: str, value: object, allowed: tuple[object, ...]) -> None:
    if type(value) is not type(allowed[0]) or value not in allowed:
        raise InputError("link.not_allowed", name=name, value=excerpt(value), allowed=allowed)


def _checked_largest(order: int, kind: str, largest: int | None) -> int:
    if largest is None:
        return KINDS[kind].usual[order]
    if type(largest) is not int:
        what = Message("worksheet.field.largest")
        raise InputError("link.not_whole", what=what, value=excerpt(largest))
    least = KINDS[kind].least_largest(order)
    if not least <= largest <= LARGEST:
        values = {"order": order, "cells": order**2, "least": least, "most": LARGEST}
        words = Message(f"worksheet.kind.{kind}")
        raise InputError("worksheet.largest_range", kind=words, value=excerpt(largest), **values)
    return largest


def _cut(answer: list[list[int]], level: Level, random: Random) -> Job[Exercise]:
    order = len(answer)
    # Past order 3 a hard deduction is seldom needed without the list of numbers. Past order 4 the
    # one medium deduction helps only while the total is unknown.
    listed = level is Level.HARD and order > 3
    hidden = level is not Level.EASY and not listed and (order > 4 or random.random() < 0.5)
    made = Exercise(
        [list(row) for row in answer],
        None if hidden else sum(answer[0]),
        sorted(number for row in answer for number in row) if listed else None,
        [list(row) for row in answer],
    )
    spare = 2 * order - 1 if level is Level.EASY else 3 * order - 2
    for place in random.sample(range(order**2), order**2):
        i, j = divmod(place, order)
        made.rows[i][j] = None
        # Once this cell is found again, the rest follows as it did before.
        if not (yield from _finds(made, level, {(i, j)})):
            made.rows[i][j] = answer[i][j]
        elif (spare := spare - 1) == 0:
            break
    return made


def _finishes(made: Exercise, level: Level) -> Job[bool]:
    return _finds(made, level, set(made.blanks))


def _finds(made: Exercise, level: Level, wanted: set[Cell]) -> Job[bool]:
    """Whether the working reaches all these cells."""
    found: set[Cell | None] = set()
    for step in deduce(made.rows, made.total, made.numbers, level=level):
        found.add(step.cell)
        yield None
        if wanted <= found:
            break
    return wanted <= found


def _divided(made: Exercise, denominator: int) -> Exercise:
    def share(number: Number) -> Number:
        return plain(Fraction(number, denominator))

    return Exercise(
        [[None if cell is None else share(cell) for cell in row] for row in made.rows],
        None if made.total is None else share(made.total),
        made.numbers and [share(number) for number in made.numbers],
        [[share(cell) for cell in row] for row in made.answer],
    )
