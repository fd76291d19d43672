"""The tasks about magic squares: make them, or check one."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from equipoise.app.code import filling
from equipoise.app.code.program import Program
from equipoise.app.code.task import (
    Assignment,
    DrawnSquare,
    Feedback,
    Fill,
    Record,
    crashed,
    field,
    solution_of,
)
from equipoise.core.jobs import Job, Progress, finish
from equipoise.errors import InputError, excerpt
from equipoise.squares import construct
from equipoise.squares.build.source import as_magic
from equipoise.squares.judging.calling import call
from equipoise.squares.judging.examining import (
    Cells,
    Examined,
    examine,
    examine_cells,
    line_totals,
    magic_total,
    squares_in,
)
from equipoise.squares.judging.resemblance import resemblance
from equipoise.squares.model.margins import margin
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message

_SHOWN_IF_RIGHT = 5
"""The least order to draw: a 3 × 3 hardly shows a method."""


class MakeSquares(NamedTuple):
    """Write `magic(n)` for these orders. `method` is the solution, or with no `name` the start."""

    orders: Sequence[int]
    method: str
    name: str | None = None

    def assignment(self) -> Assignment:
        last, title = self.orders[-1], f"method.{self.method}.title"
        listed = ", ".join(map(str, self.orders if len(self.orders) < 9 else self.orders[:3]))
        orders = listed if len(self.orders) < 9 else f"{listed}, … {last}"
        rules = Message("code.statement.magic", orders=orders)
        lesson = {"n": str(self._shown()), "method": self.method, "step": "0"}
        see = Message("code.see.lesson"), "build", lesson
        if self.name is None:
            return {
                "title": Message("code.title.method", method=Message(title)),
                "statement": [Message("code.statement.method"), rules],
                "starter": Message("code.starter.given", source=as_magic(self.method)),
                "see": see,
            }
        return {
            "title": Message(f"code.task.{self.name}.title"),
            "statement": [rules, Message("code.statement.printing")],
            "starter": Message("code.starter.magic"),
            "solution": as_magic(self.method),
            "idea": Message(f"method.{self.method}.idea"),
            "see": see,
        }

    def _shown(self) -> int:
        return next(order for order in self.orders if order >= _SHOWN_IF_RIGHT)

    def record(self, program: Program, record: Record) -> None:
        if not program.defines("magic") and program.output.strip():
            record["printed"] = program.output
            return
        magic = program.function("magic")
        results = record["results"] = []
        shown = None
        for order in self.orders:
            program.tell(order)
            try:
                results.append(call(magic, order))
            except Exception as error:
                if not isinstance(error, MemoryError):
                    record["filling"] = filling.watch(magic, order, None)
                raise
            # Stopping at the first fault gives feedback even if a later order would never end.
            found = finish(examine(order, results[-1]))
            if found.faults or order == self._shown():
                shown = found
            if found.faults:
                break
        if shown and shown.rows:
            cells = [str(cell) for row in shown.rows for cell in row]
            record["filling"] = filling.watch(magic, shown.order, cells)

    def judge(self, record: Record) -> Job[Feedback]:
        if "printed" in record:
            return (yield from self._judge_printed(field(record, "printed", str)))
        if "results" not in record:
            return crashed(record)
        return (yield from self._judge(field(record, "results", list), record))

    def _judge_printed(self, text: str) -> Job[Feedback]:
        try:
            found = {len(rows): rows for rows in (yield from squares_in(text))}
        except InputError as error:
            headline = Message("code.crash.undefined", name="magic")
            notes = [
                Message("code.advice.undefined"),
                Message("judge.unreadable", why=error.message),
            ]
            return {"verdict": "error", "headline": headline, "notes": notes}
        return (yield from self._judge([found.get(order) for order in self.orders], {}))

    def _judge(self, results: list[object], record: Record) -> Job[Feedback]:
        """`results` has an entry for each order that was reached: None if none was printed."""
        examined = {}
        for k, order in enumerate(self.orders):
            yield Progress(Message("code.judging"), k, len(self.orders))
            before = [Message("code.passed_before", last=self.orders[k - 1])] if k else []
            if k >= len(results):
                feedback = crashed(record, Message("code.crash.at", order=order), *before)
                if steps := _filling(record, order):
                    feedback["square"] = _drawn(_filled(steps, order), (), None, steps)
                return feedback
            found = Examined(order, None, [Message("code.not_printed", order=order)])
            if results[k] is not None:
                found = yield from examine(order, results[k])
            if found.faults:
                headline = Message("code.fails_at", order=order)
                return (yield from _feedback(found, headline, before, record))
            examined[order] = found
        headline = Message("code.all_magic", count=len(self.orders), last=self.orders[-1])
        return (yield from _feedback(examined[self._shown()], headline, [], record))


def _feedback(
    found: Examined, headline: Message, more: list[Message], record: Record
) -> Job[Feedback]:
    notes = [*found.faults]
    feedback: Feedback = {
        "verdict": "fail" if notes else "pass",
        "headline": headline,
        "notes": notes,
    }
    if found.rows:
        near = yield from resemblance(found.rows)
        first = None
        # A right square need not follow any method, so only a wrong one is told where it differs.
        if near and (found.faults or near.cell is None):
            notes.append(near.message(found.rows))
            first = near.cell
        steps = _filling(record, found.order)
        feedback["square"] = _drawn(found.rows, found.misplaced, first, steps)
    notes += more
    return feedback


def _drawn(
    rows: Cells, misplaced: Sequence[Cell], first: Cell | None, steps: list[Fill]
) -> DrawnSquare:
    marks = [["" for _ in row] for row in rows]
    for i, j in misplaced:
        marks[i][j] = "rust"
    if first:
        marks[first[0]][first[1]] += " now"
    total = magic_total(len(rows))
    return {
        "rows": [[str(cell) for cell in row] for row in rows],
        "sums": [margin(each or 0, total, each is not None) for each in line_totals(rows)],
        "marks": marks,
        "filling": steps,
    }


def _filling(record: Record, order: int) -> list[Fill]:
    try:
        return [
            {"line": int(line), "cells": [(range(order**2)[k], excerpt(text)) for k, text in cells]}
            for line, cells in field(record, "filling", list, [])
        ]
    except (TypeError, ValueError, IndexError, OverflowError):
        raise InputError("code.tampered") from None


def _filled(steps: list[Fill], order: int) -> Cells:
    """The square as far as the program got."""
    cells = dict(cell for step in steps for cell in step["cells"])
    texts = [[cells.get(i * order + j, "") for j in range(order)] for i in range(order)]
    return [[int(text) if text.isdecimal() else text for text in row] for row in texts]


class CheckSquare:
    """Write `is_magic(square)`."""

    def assignment(self) -> Assignment:
        return {
            "title": Message("code.task.check-square.title"),
            "statement": [Message("code.statement.check")],
            "starter": Message("code.starter.check"),
            "solution": solution_of("check-square"),
            "idea": Message("code.task.check-square.idea"),
        }

    def record(self, program: Program, record: Record) -> None:
        is_magic = program.function("is_magic")
        answers = record["answers"] = []
        for rows in _examples():
            answer = is_magic([list(row) for row in rows])
            answers.append(answer if type(answer) is bool else excerpt(repr(answer)))

    def judge(self, record: Record) -> Job[Feedback]:
        if "answers" not in record:
            return crashed(record)
        answers = field(record, "answers", list)
        for k, rows in enumerate(_examples()):
            found = examine_cells(rows)
            yield None
            feedback: Feedback
            if k >= len(answers):
                feedback = crashed(record, Message("code.crash.on_this"))
            elif answers[k] is not (not found.faults):
                key = "code.check.is_not" if found.faults else "code.check.is"
                headline = Message(key, answer=excerpt(answers[k]))
                feedback = {"verdict": "fail", "headline": headline, "notes": found.faults}
            else:
                continue
            feedback["square"] = _drawn(rows, found.misplaced, None, [])
            return feedback
        headline = Message("code.check.passed", count=len(_examples()))
        return {"verdict": "pass", "headline": headline, "notes": []}


@cache
def _examples() -> list[Cells]:
    """Magic squares, each followed by near misses that break only one of the rules."""
    examples: list[Cells] = []
    for order in (3, 4, 5, 6, 8):
        rows = [[int(number) for number in row] for row in construct(order)]
        middle = (order**2 + 1) // 2
        near = [rows, [[k + 1 for k in row] for row in rows], [[middle] * order] * order]
        if order > 4:
            # Two cells that lie on neither diagonal trade places: only two columns go wrong.
            swapped = [[*row] for row in rows]
            swapped[0][1], swapped[0][-2] = rows[0][-2], rows[0][1]
            near += [swapped, [list(column) for column in zip(*swapped, strict=True)]]
        examples += [[list(row) for row in each] for each in near]
    # The Siamese 3 × 3 rolled along one diagonal keeps that one and loses the other.
    one_diagonal: Cells = [[5, 7, 3], [9, 2, 4], [1, 6, 8]]
    # Every line and every number's range is right here, but some numbers come twice.
    repeats: Cells = [[1, 14, 14, 5], [12, 7, 6, 9], [8, 10, 11, 5], [13, 3, 3, 15]]
    return [*examples, one_diagonal, [row[::-1] for row in one_diagonal], repeats, [[1]]]
