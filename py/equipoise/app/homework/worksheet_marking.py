"""A pupil's work on one exercise: the lines that have come right, mistakes, and the next hint."""

from dataclasses import replace

from equipoise.app.operations import Data
from equipoise.core.numerals import Number, Style, read_numeral, write_numeral
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.figures.teach.working import deduce
from equipoise.squares.exercises import Exercise
from equipoise.squares.model.lines import cell_name, lines_of
from equipoise.squares.model.margins import Sum, margin
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message

_LOOK, _NUDGE, _WORKED = 1, 2, 3


def marked(made: Exercise, style: Style, params: Params) -> Data:
    """`typed` has a line for each blank; `hint` is a degree; `check` shows mistakes."""
    entries, unread = _entries(made, params.text("typed"))
    wrong = [(i, j) for (i, j), value in entries.items() if value != made.answer[i][j]]
    right = {cell: value for cell, value in entries.items() if cell not in wrong}
    solved = len(right) == len(made.question.blanks)
    degree, check = params.whole("hint", 0, 0, _WORKED), params.flag("check")
    return {
        "solved": solved,
        "total": write_numeral(sum(made.answer[0]), style) if solved else None,
        "sums": _sums(made, entries, style),
        "used": [write_numeral(value, style) for value in entries.values()],
        "wrong": [*wrong, *unread] if check else None,
        "unread": next(iter(unread.values()), None) if check else None,
        "hint": _hint(made, right, degree, style) if degree and not solved else None,
    }


def _entries(made: Exercise, typed: str) -> tuple[dict[Cell, Number], dict[Cell, Message]]:
    """The numbers, and why each of the other texts is not one: it may be half typed."""
    blanks, texts = (
        [divmod(cell, len(made.rows)) for cell in made.question.blanks],
        typed.split("\n"),
    )
    if len(texts) > len(blanks):
        raise InputError("worksheet.link.entries")
    entries, unread = {}, {}
    for cell, text in zip(blanks, texts, strict=False):
        if text.strip():
            try:
                entries[cell] = read_numeral(text, cell_name(cell)).value
            except InputError as error:
                unread[cell] = error.message
    return entries, unread


def _with(made: Exercise, entries: dict[Cell, Number]) -> list[list[Number | None]]:
    span = range(len(made.rows))
    return [[entries.get((i, j), made.rows[i][j]) for j in span] for i in span]


def _sums(made: Exercise, entries: dict[Cell, Number], style: Style) -> list[Sum]:
    rows, total = _with(made, entries), sum(made.answer[0])
    sums: list[Sum] = []
    for line in lines_of(len(rows)):
        numbers = [number for i, j in line.cells if (number := rows[i][j]) is not None]
        if len(numbers) < len(rows):
            # The adding up is the pupil's job.
            sums.append({"text": "", "state": "open"})
        elif made.total is None and sum(numbers) != total:
            # How far off it is would give the total away.
            sums.append(margin(sum(numbers), total, style=style) | {"note": "?"})
        else:
            sums.append(margin(sum(numbers), total, style=style))
    return sums


def _hint(made: Exercise, right: dict[Cell, Number], degree: int, style: Style) -> Data:
    """The way to the next cell, from the entries that are right. The total may come first."""
    said, n = [], len(made.rows)
    known = {i * n + j: value for (i, j), value in right.items()}
    for step in deduce(replace(made.question, style=style), solution=made.solution, known=known):
        # A pupil who has written a number has got past finding the total.
        if step.cell is None and (right or degree == _WORKED):
            said += [step.text] * (degree > _LOOK)
            continue
        said.append([Message("worksheet.look"), step.nudge, step.text][degree - 1])
        break
    cell = divmod(step.cell, n) if degree > _LOOK and step.cell is not None else None
    return {
        "said": said,
        "lit": [divmod(cell, n) for cells in step.lit for cell in cells],
        "cell": cell,
    }
