"""The one reader of squares, for whatever people paste or drop.

It works in stages: decode, split into cells, trim what is not the square, read the numbers, and
settle what they mean. Each stage notes what it did, and asks where it would have to guess.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from equipoise.core import limits
from equipoise.core.jobs import Job, finish
from equipoise.core.numerals import Number, Style
from equipoise.errors import InputError, excerpt
from equipoise.squares.files.reading.brackets import split_brackets
from equipoise.squares.files.reading.cells import Cells, Table, is_word, too_many
from equipoise.squares.files.reading.decoding import decode
from equipoise.squares.files.reading.lines import split_lines
from equipoise.squares.files.reading.markup import split_markup
from equipoise.squares.files.reading.meaning import with_zeros_settled, without_totals
from equipoise.squares.files.reading.printouts import split_printout
from equipoise.squares.files.reading.report import Question, Report
from equipoise.squares.files.reading.trimming import trim, usual_width
from equipoise.squares.files.reading.values import read_numbers
from equipoise.words import Message

_ZIP = b"PK\x03\x04"
_ELLIPSIS = re.compile(r"\d\.?[ ,&]{1,20}(?:\.\.\.|…|⋯|\\[cl]?dots)[ ,&]{1,20}-?\d|[⋮⋱]")
_HEAD = 20_000


class Reading(NamedTuple):
    rows: list[list[Number | None]]
    style: Style
    """The form in which the numbers were written."""
    notes: list[Message]
    """How the input was read, and what was set aside."""
    questions: list[Question]

    def settled(self) -> "Reading":
        """This reading, unless it rests on a guess."""
        for question in self.questions:
            if question.answer is None and question.refusal:
                raise InputError(question.refusal.key, **question.refusal.values)
        return self


def parse(data: str | bytes) -> list[list[Number | None]]:
    """The rows of the square in a text or a file's bytes, with None for a blank. A 0 stays 0."""
    return finish(read(data)).settled().rows


def read(data: str | bytes, answers: Mapping[str, str] | None = None) -> Job[Reading]:
    """Read a square. `answers` are to the questions of an earlier reading, by name."""
    report = Report(answers or {})
    if not isinstance(data, str | bytes | bytearray):
        raise InputError("reading.wrong_type", kind=type(data).__name__)
    if len(data) > limits.FILE_BYTES:
        raise InputError(
            "reading.too_large", most=limits.FILE_BYTES // 10**6, order=limits.READ_ORDER
        )
    if not isinstance(data, str) and data.startswith(_ZIP):
        return (yield from _square_in((yield from _chosen_sheet(data, report)), report))
    text = yield from decode(data, report)
    yield None
    try:
        table = (
            (yield from split_markup(text, report))
            or (yield from split_printout(text, report))
            or (yield from split_brackets(text, report))
            or (yield from split_lines(text, report))
        )
        return (yield from _square_in(table, report))
    except InputError:
        if _ELLIPSIS.search(text, 0, _HEAD):
            raise InputError("reading.truncated") from None
        raise


def _square_in(table: Table, report: Report) -> Job[Reading]:
    cells = yield from trim(table.rows, report)
    table.rows = []
    height, width = len(cells), usual_width(cells)
    # Totals along two sides often leave their corner out.
    short = _ragged(cells, height - 1, width) if height == width == len(cells[-1]) + 1 else None
    if short:
        cells[-1].append("")
    _check_shape(cells, width)
    if min(height, width) > limits.READ_ORDER + 1:
        raise too_many()
    rows, style = yield from read_numbers(cells, table.scale, report)
    rows = yield from without_totals(rows, bool(short), report)
    if short and len(rows) == height:
        raise short
    if len(rows) != len(rows[0]):
        raise InputError("reading.not_square", rows=height, columns=width)
    if len(rows) > limits.READ_ORDER:
        raise too_many()
    rows = yield from with_zeros_settled(rows, report)
    return Reading(rows, style, report.notes, report.questions)


def _ragged(cells: Cells, i: int, width: int) -> InputError:
    return InputError("reading.ragged", row=i + 1, length=len(cells[i]), usual=width)


def _check_shape(cells: Cells, width: int) -> None:
    """Refuse what is no square even with a line of totals taken off."""
    for i, row in enumerate(cells):
        if len(row) != width:
            raise _ragged(cells, i, width)
    if all(map(is_word, cells[0][:3])) and len(cells) == 1:
        raise InputError("reading.no_numbers", value=excerpt(" ".join(cells[0][:20])))
    if abs(len(cells) - width) > 1 or not width:
        raise InputError("reading.not_square", rows=len(cells), columns=width)


def _chosen_sheet(data: bytes, report: Report) -> Job[Table]:
    """The sheet that holds a square; if several do, ask."""
    from equipoise.squares.files.reading.workbook import split_workbook

    tables = yield from split_workbook(data, report)
    if not tables:
        raise InputError("reading.empty")
    names = []
    for name, table in tables.items():
        if len(tables) > 1 and (yield from _holds_a_square(table)):
            names.append(name)
    name = (names or list(tables))[0]
    if len(names) > 1:
        choices = {name: Message("reading.ask.sheet.name", name=excerpt(name)) for name in names}
        name = report.ask("sheet", Message("reading.ask.sheet"), choices)
    report.note("reading.how.sheet", name=excerpt(name))
    return tables[name]


def _holds_a_square(table: Table) -> Job[bool]:
    trial = Table()
    trial.rows = [row.copy() for row in table.rows]
    try:
        reading = yield from _square_in(trial, Report({}))
    except InputError:
        return False
    return any(map(any, reading.rows))
