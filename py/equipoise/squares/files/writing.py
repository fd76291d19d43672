"""A square as a file. Each format is written a row at a time, so any size can be streamed."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from equipoise.core.jobs import Chunk, Job, Needs, Progress
from equipoise.core.numerals import Number, Style, write_numeral
from equipoise.errors import InputError, excerpt
from equipoise.squares.files.spreadsheets import SAFE_DIGITS, spreadsheet_number, write_workbook
from equipoise.squares.model.square import Square
from equipoise.words import DEFAULT_LANGUAGE, Message

_CHUNK = 1 << 18
_SAFE = 10**SAFE_DIGITS
_CELLS_PER_PIECE = 200
"""How many numbers that need wording one by one are written between two pauses."""


class Draft(NamedTuple):
    """A square, and how its words and numbers are to be written."""

    square: Square
    language: str
    style: Style

    def numeral(self, number: Number) -> str:
        """With no space or comma in it, since those part the cells."""
        return write_numeral(number, "point" if self.style in ("point", "comma") else "fraction")


class Format(NamedTuple):
    extension: str
    media_type: str
    pieces: Callable[[Draft], Iterator[str | Needs]]

    def write(
        self, square: Square, language: str, style: Style = "fraction"
    ) -> Iterator[str | Needs]:
        """The file in pieces, each of which is quick to make. Some are empty."""
        return self.pieces(Draft(square, language, style))


def write(
    square: Square, name: str, language: str = DEFAULT_LANGUAGE, style: Style = "fraction"
) -> Job[None]:
    """Yield the file in chunks, with progress. `style` is how its numbers were typed."""
    if name not in FILE_TYPES:
        raise InputError("square.unknown_format", name=excerpt(name), allowed=list(FILE_TYPES))
    if name == "xlsx":
        return (yield from write_workbook(square))
    if name != "svg":
        square.require_whole()
        if square.orientation.transposes:
            # Each row needs every built row, which is too much to make between two pauses.
            square = yield from square.kept()
    held, done = bytearray(), 0
    for piece in FORMATS[name].write(square, language, style):
        if isinstance(piece, Needs):
            yield piece
            continue
        held += piece.encode()
        done += "\n" in piece
        if len(held) >= _CHUNK:
            yield Chunk(bytes(held))
            yield Progress(Message("square.writing"), min(done, square.order), square.order)
            held.clear()
        yield None
    yield Chunk(bytes(held))


def _lines(
    square: Square, show: Callable[[Number], str], between: str, ends: tuple[str, str], width: int
) -> Iterator[str]:
    """Each row between its two `ends`. `show` words all but short whole numbers."""
    n, cell, (start, end) = square.order, f"%{width or ''}s", ends
    template = start + between.join([cell] * n) + end
    counted = square.method and type(square.first) is type(square.step) is int
    short = counted and all(-_SAFE < k < _SAFE for k in square.extremes())
    for row in square:
        if short or all(type(k) is int and -_SAFE < k < _SAFE for k in row):
            yield template % tuple(row)
            continue
        for at in range(0, n, _CELLS_PER_PIECE):
            cells = (cell % show(number) for number in row[at : at + _CELLS_PER_PIECE])
            yield (between if at else start) + between.join(cells)
        yield end


def _width(draft: Draft) -> int:
    """The length of the longest number. A long count is judged by its two ends."""
    square, last = draft.square, draft.square.order**2
    if square.method and last > _CELLS_PER_PIECE:
        ends = (k for near in range(_CELLS_PER_PIECE // 2) for k in (near, last - 1 - near))
        return max(len(draft.numeral(square.first + k * square.step)) for k in ends)
    numbers = square.extremes() if square.order > _CELLS_PER_PIECE else chain(*square)
    return max(len(draft.numeral(number)) for number in numbers)


def _text(draft: Draft) -> Iterator[str]:
    return _lines(draft.square, draft.numeral, " ", ("", "\n"), _width(draft))


def _separated(separator: str, draft: Draft) -> Iterator[str]:
    comma = draft.style == "comma" and separator != ","
    show = partial(spreadsheet_number, style="comma" if comma else "point")
    return _lines(draft.square, show, separator, ("", "\n"), 0)


def _json(draft: Draft) -> Iterator[str]:
    def show(k: Number) -> str:
        return str(k) if isinstance(k, int) and abs(k) < 2**53 else f'"{draft.numeral(k)}"'

    pieces = _lines(draft.square, show, ", ", (",\n  [", "]"), 0)
    yield "[" + next(pieces).removeprefix(",")
    yield from pieces
    yield "\n]\n"


def _markdown(draft: Draft) -> Iterator[str]:
    width, n = _width(draft), draft.square.order
    # A table must have a heading, and a square has none.
    yield f"| {' ' * width} " * n + "|\n" + f"|{'-' * (width + 1)}:" * n + "|\n"
    yield from _lines(draft.square, draft.numeral, " | ", ("| ", " |\n"), width)


def _latex(draft: Draft) -> Iterator[str]:
    def show(number: Number) -> str:
        top, bar, bottom = (text := draft.numeral(number)).lstrip("-").partition("/")
        return f"{'-' * (number < 0)}\\frac{{{top}}}{{{bottom}}}" if bar else text

    yield f"\\[\n\\begin{{array}}{{|*{{{draft.square.order}}}{{c|}}}}\n\\hline\n"
    yield from _lines(draft.square, show, " & ", ("", " \\\\ \\hline\n"), _width(draft))
    yield "\\end{array}\n\\]\n"


def _svg(draft: Draft) -> Iterator[str | Needs]:
    job = draft.square.drawing(draft.language, draft.numeral)
    try:
        while True:
            event = next(job)
            yield event if isinstance(event, Needs) else ""
    except StopIteration as end:
        yield end.value


FORMATS = {
    "text": Format("txt", "text/plain", _text),
    "csv": Format("csv", "text/csv", partial(_separated, ",")),
    "tsv": Format("tsv", "text/tab-separated-values", partial(_separated, "\t")),
    "json": Format("json", "application/json", _json),
    "markdown": Format("md", "text/markdown", _markdown),
    "latex": Format("tex", "application/x-tex", _latex),
    "svg": Format("svg", "image/svg+xml", _svg),
}
"""The formats that are text, in UTF-8."""

FILE_TYPES = {name: each[:2] for name, each in FORMATS.items()} | {
    "xlsx": ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
}
"""Each format's extension and media type."""
