"""The Complete page: a square with blanks, its verdict, one solution and the working."""

import re
from dataclasses import replace

from equipoise.app.cache import MEDIUM, cached
from equipoise.app.figures.complete_working import (
    LARGEST_WORKED,
    lit_by,
    margins,
    solution_data,
    steps_to_dead_end,
    steps_to_solution,
)
from equipoise.app.grid_link import read_grid, reading_grid, write_grid
from equipoise.app.operations import Data, operation
from equipoise.core.jobs import Job, Partial
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.figures.model.number_sets import ANY
from equipoise.figures.model.question import Question, asking
from equipoise.figures.shapes.square import square_figure
from equipoise.figures.solve.answer import Answer, Count
from equipoise.figures.solve.formula import Formula
from equipoise.figures.solve.reasons import at_a_glance
from equipoise.figures.solve.solver import Solver
from equipoise.words import Message

_EMPTY = "_,_,_;_,_,_;_,_,_"
_QUICK_COUNT_SECONDS = 0.15
_MOST_SOLUTIONS = 1_000_000

_EXAMPLES = {
    "total": {"rows": "7,_,_;_,6,_;_,10,_", "total": "18"},
    "no_total": {"rows": "25,_,30;_,_,_;_,21,_"},
    "fractions": {"rows": "3/8,_,_;_,_,1/4;_,_,_", "total": "1"},
    "negatives": {"rows": "-7,_,_,_;_,-2,_,1;_,_,3,_;5,_,_,_", "numbers": "-7..8"},
}

OPENING = [("complete.solve", link) for link in ({}, *_EXAMPLES.values())]


@operation
def solve(params: Params) -> Job[Data]:
    try:
        question = yield from _question(params)
    except InputError as error:
        invalid = yield from _unreadable(params.text("rows"))
        return {"status": "refused", "reason": error.message, "invalid": invalid}
    if (
        not (question.givens or question.numbers or question.allowed != ANY)
        and question.total is None
    ):
        examples = [(Message(f"complete.example.{name}"), link) for name, link in _EXAMPLES.items()]
        return {"status": "empty", "examples": examples}
    k = params.whole("solution", 1, 1, _MOST_SOLUTIONS)
    solver = _solver(question)
    answer = yield from solver.solve(describe=_first_found)
    shown = _verdict(answer)
    yield None
    if answer.status == "none":
        shown["steps"] = yield from steps_to_dead_end(question)
    if answer.cells is None:
        return shown
    rows = yield from solver.solution_at(k - 1)
    if rows is None:
        raise InputError("complete.no_such_solution", k=k)
    shown["solution"] = solution_data(question, rows)
    shown["steps"] = yield from steps_to_solution(question, rows)
    if question.figure.size > LARGEST_WORKED:
        shown.setdefault("reason", Message("complete.no_working", most=LARGEST_WORKED))
    if answer.status != "several":
        return shown
    count = yield from solver.count(_QUICK_COUNT_SECONDS)
    if count and not count.exact:
        yield Partial(shown | _counted(None, k) | {"verdict": Message("complete.status.several")})
        count = yield from solver.count()
    return shown | _counted(count, k)


def _question(params: Params) -> Job[Question]:
    rows, style = yield from reading_grid(params.text("rows") or _EMPTY)
    figure, cells = square_figure(len(rows)), [cell for row in rows for cell in row]
    total, numbers = params.text("total"), params.text("numbers")
    return (yield from asking(figure, cells, total=total, numbers=numbers, style=style))


@cached(MEDIUM)
def _solver(question: Question) -> Solver:
    return Solver(question)


def _unreadable(rows: str) -> Job[list[tuple[int, int]]]:
    """Every cell that is no number, where the refusal names only the first."""
    cells = []
    for i, row in enumerate(rows.split(";")):
        for j, cell in enumerate(row.split(",")):
            try:
                read_grid(cell)
            except InputError:
                cells.append((i, j))
            yield None
    return cells


def _first_found(answer: Answer) -> Data:
    solution = solution_data(answer.question, answer.cells or [])
    return {"status": "found", "verdict": Message("complete.seeking"), "solution": solution}


def _verdict(answer: Answer) -> dict[str, object]:
    question, status = answer.question, answer.status
    shown: dict[str, object] = {
        "status": status,
        "settled": True,
        "verdict": Message(f"complete.status.{status}"),
        "sums": margins(question),
        "offers": _offers(answer),
    }
    if status in ("found", "unknown"):
        shown |= {"reason": Message(f"complete.why.{status}"), "outOfTime": True}
    elif status == "unique" and not question.blanks:
        shown["verdict"] = Message("complete.full")
    if not question.blanks:
        shown["full"] = write_grid(question.figure.arranged(question.cells), question.style)
    if reason := answer.reason:
        shown |= {"reason": reason.message, "lit": lit_by(reason, question)}
    if formula := answer.formula:
        key = "complete.formula.whole" if question.allowed != ANY else "complete.formula.any"
        note = Message(key, letters=formula.letters, total=formula.total)
        shown["formula"] = {"cells": formula.rows, "note": note}
    return shown


def _offers(answer: Answer) -> list[str]:
    """What homework often says and this question does not; or, with no solution, what to drop."""
    question = answer.question
    if answer.status == "none":
        limited = question.numbers is not None or question.allowed != ANY
        return ["any"] * limited + ["no_total"] * (question.total is not None)
    if answer.status != "several" or question.uses_all:
        return []
    total_is_open = question.total is None and not (answer.formula and _fixes_total(answer.formula))
    return ["total"] * total_is_open + ["normal"] * _could_be_normal(question) + ["list"]


def _could_be_normal(question: Question) -> bool:
    normal = replace(question, numbers=tuple(range(1, len(question.cells) + 1)))
    return next(at_a_glance(normal), None) is None


def _fixes_total(formula: Formula) -> bool:
    return not re.search("[a-z]", formula.total)


def _counted(count: Count | None, k: int) -> dict[str, object]:
    if count is None:
        pager = {"k": k, "label": Message("complete.solution", k=k), "more": True}
        return {"verdict": Message("complete.infinite"), "pager": pager}
    if count.exact:
        verdict = Message("complete.count", count=count.solutions)
        label = Message("complete.solution_of", k=k, count=count.solutions)
    else:
        verdict = Message("complete.at_least", count=count.solutions)
        label = Message("complete.solution", k=k)
    pager = {"k": k, "label": label, "more": k < count.solutions or not count.exact}
    return {"verdict": verdict, "pager": pager, "outOfTime": not count.exact}
