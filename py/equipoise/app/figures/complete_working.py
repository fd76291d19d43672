"""A solution and its working, or the working that shows there is none, for the Complete page."""

from collections.abc import Iterable
from dataclasses import replace

from equipoise.app.grid_link import write_grid
from equipoise.app.operations import Data
from equipoise.core.jobs import Job
from equipoise.core.numerals import write_numeral
from equipoise.squares.completion import Question, Reason, after_step, dead_end
from equipoise.squares.model.grids import Rows
from equipoise.squares.model.margins import margin
from equipoise.squares.model.orientation import Cell
from equipoise.squares.working import Level, Step, deduce
from equipoise.words import Message

LARGEST_WORKED = 12
"""Past this order nobody works by hand, and the steps would keep the answer waiting."""


def margins(question: Question) -> list[Data]:
    """Each line's sum so far. It is judged only when the line is full and the total is known."""
    total = question.total
    return [
        margin(
            question.given_sum(line),
            total or 0,
            total is not None and not question.open_cells(line),
            question.style,
        )
        for line in question.lines
    ]


def lit_by(reason: Reason, order: int) -> list[list[Cell]]:
    lines = [[divmod(cell, order) for cell in line.cells] for line in reason.lines]
    return [*lines, *([cell] for cell in reason.cells)]


def solution_data(question: Question, rows: Rows) -> Data:
    total, style = sum(rows[0]), question.style
    found = [
        [write_numeral(rows[i][j], style) if given is None else None for j, given in enumerate(row)]
        for i, row in enumerate(question.rows)
    ]
    return {
        "found": found,
        "rows": write_grid(rows, style),
        "total": write_numeral(total, style),
        "sums": margins(replace(question, rows=tuple(map(tuple, rows)), total=total)),
    }


def steps_to_solution(question: Question, rows: Rows) -> Job[list[Data]]:
    if question.order > LARGEST_WORKED:
        return []
    total, numbers, style = question.total, question.numbers, question.style
    steps = deduce(question.rows, total, numbers, style=style, solution=rows)
    return (yield from _steps_data(question, steps))


def steps_to_dead_end(question: Question) -> Job[list[Data]]:
    """The last step writes nothing: it points at the fault."""
    end = (yield from dead_end(question)) if question.order <= LARGEST_WORKED else None
    if end is None:
        return []
    last = {
        "deadEnd": True,
        "nudge": Message("complete.dead_end.nudge"),
        "text": Message("complete.dead_end.text", fault=end.fault.message),
        "lit": lit_by(end.fault, question.order),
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
        told = {"nudge": step.nudge, "text": step.text, "lit": step.lit, "sums": changed}
        found = {"cell": step.cell, "value": question.written(step.value)}
        shown.append({**found, **told, "forced": step.level < Level.SEARCH})
        before = after
        yield None
    return shown
