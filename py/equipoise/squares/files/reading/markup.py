"""Stage two for marked-up tables: LaTeX, HTML, and SVG with a text to each cell."""

import re
from collections.abc import Iterator
from html import unescape

from equipoise.core.jobs import Job
from equipoise.errors import InputError
from equipoise.squares.files.reading.brackets import refuse_arithmetic
from equipoise.squares.files.reading.cells import LONGEST_CELL, Table
from equipoise.squares.files.reading.decoding import plain_text
from equipoise.squares.files.reading.report import Report

_ENVIRONMENT = re.compile(r"\\begin\{(array|tabular|[a-zA-Z]{0,6}matrix)\*?\}(?:\[\w\])?")
_COLUMNS = re.compile(r"\s*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}")
_ROW = re.compile(r"((?:[^\\]++|\\(?!\\|cr\b))*+)(?:\\\\(?:\[[\w.]{1,9}\])?|\\cr|$)")
_LATEX_TO_PLAIN = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"(?<!\\)%[^\n]*", ""),
        (r"\\(?:cline|[hv]?phantom|hspace|cellcolor|rowcolor|(?:text)?color)\{[^{}]{0,40}\}", ""),
        (r"\\(?:hline|(?:top|mid|bottom)rule|displaystyle|q?quad|bfseries|[,;:! ()])|[$~]", " "),
        (r"\\(?:square|Box|cdot|_)(?![a-z])", "_"),
        (r"\\(?:[dtcs]|nice)?frac(?:\{([^{}]*)\}|(\d))(?:\{([^{}]*)\}|(\d))", r" \1\2/\3\4"),
        (r"\\(?:text|math)(?:bf|rm|it|sf|tt)?\b|\\(?:boxed|num|bm|emph)\b|[{}]", ""),
    )
]
_TAG = re.compile(r"<(?:!--.*?(?:-->|\Z)|(/?\w*+)([^<>]*+)>)", re.DOTALL)
_HAS_TABLE = ("<tr", "<TR")
_HEIGHT = re.compile(r"""\by=["']([^"']{1,20})""")
# Without a mark, 5<sup>2</sup> would read as 52, and a crossed-out 3 beside a 4 as 34.
_STANDS_FOR = {
    "sup": "^",
    "sub": "_",
    **dict.fromkeys(("s", "del", "strike"), "~"),
    "br": " ",
    "p": " ",
    "div": " ",
}
_RAISED_FRACTION = re.compile(r"\^(\d+)/_(\d+)")


def split_markup(text: str, report: Report) -> Job[Table | None]:
    """None if the text has no markup."""
    if "<" in text and any(tag in text for tag in _HAS_TABLE):
        report.note("reading.how.html")
        return (yield from _html(text, report))
    if "<" in text and "<svg" in text:
        if "<text" not in text:
            raise InputError("reading.picture")
        report.note("reading.how.svg")
        return (yield from _svg(text))
    if "\\" in text and (_ENVIRONMENT.search(text) or ("&" in text and "\\\\" in text)):
        report.note("reading.how.latex")
        return (yield from _latex(text, report))
    return None


def _latex(text: str, report: Report) -> Job[Table]:
    if begin := _ENVIRONMENT.search(text):
        columns = None if "matrix" in begin[1] else _COLUMNS.match(text, begin.end())
        before = text[: begin.start()]
        text, _, rest = text[(columns or begin).end() :].partition("\\end{")
        refuse_arithmetic(before, rest[:80].partition("}")[2])
        if _ENVIRONMENT.search(rest):
            report.note("reading.aside.tables")
    table = Table()
    for found in _ROW.finditer(text):
        line = found[1]
        for pattern, plain in _LATEX_TO_PLAIN:
            line = pattern.sub(plain, line)
        if line.strip():
            table.add([cell.strip() for cell in line.split("&")])
        yield None
    return table


def _tags(text: str) -> Iterator[tuple[str, str, str]]:
    """Each tag's name and attributes, with the text that comes before it."""
    last = 0
    for tag in _TAG.finditer(text):
        yield text[last : tag.start()], (tag[1] or "").lower(), tag[2] or ""
        last = tag.end()
    yield text[last:], "/table", ""


def _html(text: str, report: Report) -> Job[Table]:
    """The table with the most cells."""
    best, table, tables = Table(), Table(), 0
    row: list[str] = []
    cell: list[str] | None = None
    for before, name, _ in _tags(text):
        if cell is not None:
            cell += before, _STANDS_FOR.get(name, "")
            if name.lstrip("/") in ("td", "th", "tr", "table"):
                row.append(_cell_text("".join(cell)))
                cell = None
        if name in ("td", "th"):
            cell = []
        elif name == "/caption":
            report.set_aside([_cell_text(before)])
        elif name in ("tr", "/tr", "/table") and row:
            table.add(row)
            row = []
        if name == "/table" and table.rows:
            best, table, tables = max(best, table, key=Table.size), Table(), tables + 1
        yield None
    if tables > 1:
        report.note("reading.aside.tables")
    return best


def _svg(text: str) -> Job[Table]:
    table = Table()
    row: list[str] = []
    height = None
    for before, name, attributes in _tags(text):
        if name == "text" and (found := _HEIGHT.search(attributes)) and found[1] != height:
            if row:
                table.add(row)
            row, height = [], found[1]
        elif name == "/text":
            row.append(_cell_text(before))
        yield None
    table.add(row)
    return table


def _cell_text(marked: str) -> str:
    text = plain_text(unescape(" ".join(marked.split())[: LONGEST_CELL + 1]))
    return _RAISED_FRACTION.sub(r" \1/\2", text).strip()
