"""A solution and its working, or the working that shows there is none, for the Complete page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from equipoise.app.grid_link import write_grid
from equipoise.app.operations import Data
from equipoise.core.jobs import Job
from equipoise.core.numerals import Number, write_numeral
from equipoise.figures.model.figure import Level, Reason
from equipoise.figures.model.question import Question
from equipoise.figures.teach.dead_end import dead_end
from equipoise.figures.teach.working import Step, after_step, deduce
from equipoise.squares.model.margins import margin
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message

LARGEST_WORKED = 12
"""Past this order nobody works by hand, and the steps would keep the answer waiting."""


def margins(question: Question) -> list[Data]:
    """Each line's sum so far. It is judged only when the line is full and the total is known."""
    total = question.total if isinstance(question.total, Number) else None
    return [
        margin(
            question.line_value(line),
            total or 0,
            total is not None and not question.open_cells(line),
            question.style,
        )
        for line in question.figure.lines
    ]


def lit_by(reason: Reason, question: Question) -> list[list[Cell]]:
    lines = [question.figure.lines[k] for k in reason.lines]
    return _places(question, [*lines, *([cell] for cell in reason.cells)])


def _places(question: Question, groups: Iterable[Sequence[int]]) -> list[list[Cell]]:
    return [[divmod(cell, question.figure.size) for cell in group] for group in groups]


def solution_data(question: Question, cells: Sequence[Number]) -> Data:
    total, style, arranged = question.total_of(cells), question.style, question.figure.arranged
    found = [None if k in question.givens else question.written(x) for k, x in enumerate(cells)]
    return {
        "found": arranged(found),
        "rows": write_grid(arranged(cells), style),
        "total": write_numeral(total, style),
        "sums": margins(replace(question, cells=tuple(cells), total=total)),
    }


def steps_to_solution(question: Question, cells: Sequence[Number]) -> Job[list[Data]]:
    if question.figure.size > LARGEST_WORKED:
        return []
    steps = deduce(question, solution=cells)
    return (yield from _steps_data(question, steps))


def steps_to_dead_end(question: Question) -> Job[list[Data]]:
    """The last step writes nothing: it points at the fault."""
    end = (yield from dead_end(question)) if question.figure.size <= LARGEST_WORKED else None
    if end is None:
        return []
    last = {
        "deadEnd": True,
        "nudge": Message("complete.dead_end.nudge"),
        "text": Message("complete.dead_end.text", fault=end.fault.message),
        "lit": lit_by(end.fault, question),
    }
    return [*(yield from _steps_data(question, end.steps)), last]


def _steps_data(question: Question, steps: Iterable[Step]) -> Job[list[Data]]:
    """Each step, with the margins that it changes."""
    shown: list[Data] = []
    before = margins(question)
    for step in steps:
        question = after_step(question, step)
        after = margins(question)
        changed = {k: sum_ for k, sum_ in enumerate(after) if sum_ != before[k]}
        told = {
            "nudge": step.nudge,
            "text": step.text,
            "lit": _places(question, step.lit),
            "sums": changed,
        }
        cell = None if step.cell is None else divmod(step.cell, question.figure.size)
        found = {"cell": cell, "value": question.written(step.value)}
        shown.append({**found, **told, "forced": step.level < Level.SEARCH})
        before = after
        yield None
    return shown
