"""Magic squares and other shapes with blanks, as a worksheet sets and stores them.

A record is a denominator, the total, the cells, how many missing numbers are listed (none or all),
and those numbers, all as numerators. In an algebra square each cell's multiple of x comes last.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from math import lcm
from random import Random

from equipoise.app.cache import cached
from equipoise.app.homework.topics.figure_marking import LETTER, FigureTask, likeness_of
from equipoise.app.homework.topics.topic import COUNTS, Made, Offer, Record, Subject, Task, Topic
from equipoise.core.expressions import Entry, Expression
from equipoise.core.jobs import Job
from equipoise.core.numerals import Number, plain
from equipoise.figures.model.figure import Figure
from equipoise.figures.model.operations import ADD, MULTIPLY
from equipoise.figures.model.question import Question
from equipoise.figures.model.shape import Shape
from equipoise.figures.shapes import shape
from equipoise.figures.solve.solver import Solver
from equipoise.figures.teach.exercises import proved
from equipoise.squares import exercises
from equipoise.words import Message


@cached()
def _figure(name: str, size: int) -> Figure:
    return shape(name, size)


@cached()
def _solver(question: Question) -> Solver:
    return Solver(question)


class FigureTopic(Topic):
    """`contents` is what the cells hold: "numbers", "algebra" or "products"."""

    def __init__(self, shape_name: str, contents: str) -> None:
        self.shape_name, self.contents = shape_name, contents

    def setting(self, subject: Subject, largest: int | None, random: Random) -> Job[Made]:
        figure = _figure(self.shape_name, subject.size)
        made = yield from exercises.setting(
            figure,
            subject.level,
            random,
            kind=subject.kind,
            largest=largest,
            topic=self.contents,
            solver=_solver,
        )
        return Made(self._record(made.question), likeness_of(made))

    def _record(self, question: Question) -> Record:
        entries = [question.total, *question.cells, *question.spare]
        numbers = [each.constant if isinstance(each, Expression) else each for each in entries]
        bottom = lcm(*(each.denominator for each in numbers if each is not None))
        tops = [None if each is None else int(each * bottom) for each in numbers]
        tops.insert(len(question.cells) + 1, len(question.spare))
        multiples = [
            int(each.terms[0][1]) if isinstance(each, Expression) else None
            for each in (question.cells if self.contents == "algebra" else ())
        ]
        return bottom, *tops, *multiples

    def take(self, subject: Subject, codes: Iterator[int | None]) -> Record | None:
        count = _figure(self.shape_name, subject.size).cell_count
        if len(start := tuple(islice(codes, count + 3))) < count + 3:
            return None
        bottom, _, *cells, listed = start
        if not bottom or not 0 < bottom <= max(exercises.KINDS[subject.kind].denominators):
            return None
        if listed is None or listed not in (0, cells.count(None)):
            return None
        more = listed + count * (self.contents == "algebra")
        rest = list(islice(codes, more))
        small = all(abs(top or 0) <= 2 * exercises.LARGEST * bottom for top in (*cells, *rest))
        return (
            (*start, *rest) if small and len(rest) == more and None not in rest[:listed] else None
        )

    def proving(self, subject: Subject, record: Record) -> Job[Task | None]:
        question = self._question(subject, record)
        numbers = [question.total, *question.cells, *question.spare]
        if question.operation == MULTIPLY and any(
            isinstance(each, Number) and each <= 0 for each in numbers
        ):
            return None
        made = yield from proved(question)
        if not made or (LETTER in made.letters) != (self.contents == "algebra"):
            return None
        return FigureTask(made)

    def _question(self, subject: Subject, record: Record) -> Question:
        figure = _figure(self.shape_name, subject.size)
        count, listed = figure.cell_count, record[figure.cell_count + 2] or 0
        _, total, *numbers = (
            None if top is None else plain(Fraction(top, record[0] or 1)) for top in record
        )
        cells: list[Entry | None] = [*numbers[:count]]
        for cell, times in enumerate(record[count + 3 + listed :]):
            if times and (constant := numbers[cell]) is not None:
                cells[cell] = Expression(((LETTER, times),), constant)
        known = (*cells, *numbers[count + 1 : count + 1 + listed])
        return Question(
            figure,
            tuple(cells),
            total,
            tuple(sorted(each for each in known if isinstance(each, Number))) if listed else None,
            operation=MULTIPLY if self.contents == "products" else ADD,
            style="point" if subject.kind == "decimals" else "mixed",
        )


class SquareTopic(FigureTopic):
    def __init__(self, contents: str) -> None:
        super().__init__("square", contents)

    def offers(self) -> list[Offer]:
        orders, kinds = exercises.TOPICS[self.contents]
        name = "square" if self.contents == "numbers" else self.contents
        return [
            {
                "title": Message(f"worksheet.topic.{name}"),
                "size": order,
                "label": Message("worksheet.size.square", size=order),
                "levels": list(exercises.LEVELS),
                "usual": {
                    kind: exercises.largest_range(order, kind, self.contents)[1] for kind in kinds
                },
                "counts": list(COUNTS),
                "example": True,
            }
            for order in orders
        ]


class ShapeTopic(FigureTopic):
    def __init__(self, family: Shape) -> None:
        super().__init__(family.name, "numbers")
        self.family = family

    def offers(self) -> list[Offer]:
        sizes = sorted(self.family.sizes, key=lambda size: size != self.family.usual)
        return [self._offer(_figure(self.shape_name, size)) for size in sizes]

    def _offer(self, figure: Figure) -> Offer:
        return {
            "title": self.family.title,
            "size": figure.size,
            "label": Message("worksheet.size.shape", cells=figure.cell_count),
            "levels": exercises.levels_of(figure),
            "usual": {},
            "counts": list(COUNTS),
            # The hexagon has one solution, so an example would be the key.
            "example": figure.name != "hexagon",
        }
