"""Plain text: a row to a line, with whatever separator suits the lines best."""

import csv
import re
from collections.abc import Iterator

from equipoise.core import limits
from equipoise.core.jobs import Job
from equipoise.squares.files.reading.table.cells import (
    SMALLEST,
    TextTable,
    is_algebra,
    is_number,
    is_word,
    too_many,
    unquoted,
)
from equipoise.squares.files.reading.table.report import ReadingReport

_MOST_LINES = 500_000
_MOST_SECTIONS = 1_000
_SAMPLE = 24
_SAMPLE_LENGTH = 50_000
_SEPARATORS = {"\t": "tabs", "|": "bars", ";": "semicolons", ",": "commas"}
_LINE = re.compile(r"[^\n]+|\n{2,4096}")
_DIGIT = re.compile(r"\d")
_WORD = re.compile(r"[^\W\d_]{2}")
_DECORATED = re.compile(r"[\"'`$*(]")
_RULE = re.compile(r"[ |+:=-]*")
_RULE_MARK = re.compile(r"---|==|:-|-:|-\+|\+-|\|--?\|")
_IGNORED = re.compile(r"sep=.\W*|```\w*|~~~", re.IGNORECASE)
_SCALE = re.compile(r"(1(?:\.0+)?e[+-]\d{1,3}) +\*")
_NAMED = re.compile(r"[A-Za-z_]\w* =")
_BLOCK = re.compile(r"Columns? \d+(?: (?:through|and|to) \d+)?:?|(?:\[,\d+\] *)+")
_ROW_LABEL = re.compile(r" *(?:\[\d+,\]|(?:[^\W\d]{1,12} ?)?\d{1,4}[:)](?= ))")
_EMPTY_BOX = re.compile(r"(?<!\S)(?:\( {1,20}\)|\[ {1,20}\])(?!\S)")
_RUN_TOGETHER = re.compile(r"\w [+-]?[^\W\d]|[^\W\d] [+-]?\w")
_OPERATOR = re.compile(r"(?<=[\w)]) \+ (?=[\w(])")
_WIDE_GAP = re.compile(r"\s{2,}")
_PUNCTUATION = re.compile(r"[|;=→]|,(?!\S)")


def split_lines(text: str, report: ReadingReport) -> Job[list[TextTable]]:
    """A table for the text, or one for each `name =` that MATLAB printed."""
    tables = []
    for table, blocks in (yield from _sections(text)):
        lines = _unfolded(_side_by_side(blocks, report))
        yield None
        name, mark = yield from _best_splitter(list(filter(None, lines)))
        report.note(f"reading.how.{name}")
        run = 0
        for line in lines:
            # An empty line ends a square only if it could be whole: some people double-space.
            if line or (run and run >= max(SMALLEST, len(table.rows[-1]) - 1)):
                table.add((yield from split_long(mark, line)) if line else [])
                run = run + 1 if line and any(map(is_number, table.rows[-1][:2])) else 0
            elif run < SMALLEST:
                run = 0
            yield None
        rows = table.rows
        if name == "bars" and not any(rows[0]) and sum(map(bool, rows)) > len(rows[0]):
            del rows[0]  # Markdown insists on a heading, so it is often left empty.
        tables.append(table)
    return tables


def _sections(text: str) -> Job[list[tuple[TextTable, list[list[str]]]]]:
    """An empty table for each section, with its lines. MATLAB and R print in blocks of columns."""
    table, blocks = TextTable(), [list[str]()]
    sections = [(table, blocks)]
    for count, found in enumerate(_LINE.finditer(text)):
        crowded = len(blocks[-1]) > limits.TEXT_ROWS and _DIGIT.search(found[0])
        if crowded or count > _MOST_LINES or len(sections) > _MOST_SECTIONS:
            raise too_many()
        line, bare = found[0], found[0].strip()
        if _NAMED.fullmatch(bare) or bare.startswith("[,1] "):
            if any(map(any, blocks)):
                table, blocks = TextTable(), [[]]
                sections.append((table, blocks))
            blocks += [[]] * bare.startswith("[")
        elif _BLOCK.fullmatch(bare):
            blocks.append([])
        elif scale := _SCALE.fullmatch(bare):
            table.scale = scale[1]
        elif label := _ROW_LABEL.match(line):
            blocks[-1].append(line[label.end() :])
        elif not _is_decoration(bare):
            blocks[-1].append(line if bare or "\t" in line else "")
        yield None
    return sections


def _is_decoration(line: str) -> bool:
    return bool(_IGNORED.fullmatch(line) or (_RULE.fullmatch(line) and _RULE_MARK.search(line)))


def _side_by_side(blocks: list[list[str]], report: ReadingReport) -> list[str]:
    before, *parts = (list(filter(None, block)) for block in blocks)
    height = len(parts[0]) if parts else 0
    if len(parts) < 2 or len(parts[-1]) < height or any(len(p) != height for p in parts[:-1]):
        return [line for block in blocks for line in block]
    report.note("reading.how.blocks", count=len(parts))
    joined = [" ".join(pieces) for pieces in zip(*parts, strict=False)]
    return before + joined + parts[-1][height:]


def _unfolded(lines: list[str]) -> list[str]:
    """A square that was typed on one line, as "4 9 2; 3 5 7; 8 1 6", with a line to each row."""
    numeric = [i for i, line in enumerate(lines[:_SAMPLE]) if line and not _WORD.search(line[:200])]
    if len(numeric) != 1 or len(lines) > _SAMPLE:
        return lines
    at = numeric[0]
    for mark in filter(lines[at].__contains__, (";", " / ", "|", "/")):
        parts = lines[at].strip().strip(mark).split(mark, limits.SHEET_EXTENT)
        width = len(parts[0].replace(",", " ").split(None, limits.SHEET_EXTENT))
        if len(parts) > 1 and width > 1 and abs(width - len(parts)) <= (mark != "/"):
            return lines[:at] + parts + lines[at + 1 :]
    return lines


def _best_splitter(lines: list[str]) -> Job[tuple[str, str]]:
    """The way of splitting that leaves most lines free of words; in a tie, one giving a square."""
    middle = max(0, (len(lines) - _SAMPLE) // 2)
    sample = [line[:_SAMPLE_LENGTH] for line in lines[middle : middle + _SAMPLE]]
    best, best_score = None, (-1, False)
    for name, mark in _splitters(sample):
        widths = []
        for line in sample:
            cells = _split(mark, line) if mark in line else []
            # Among several lines, a lone cell shows nothing about the separator.
            if _is_clean(cells) and (len(cells) > 1 or len(lines) < SMALLEST):
                widths.append(len(cells))
            yield None
        score = len(widths), set(widths) == {len(widths) + len(lines) - len(sample)}
        if score > best_score:
            best, best_score = (name, mark), score
    return best or ("spaces", "")


def _splitters(sample: list[str]) -> Iterator[tuple[str, str]]:
    for mark, name in _SEPARATORS.items():
        if 2 * sum(mark in line for line in sample) >= max(1, min(len(sample), 4)):
            yield name, mark
    yield "spaces", ""
    yield "spaces", "  "


def split_long(mark: str, line: str) -> Job[list[str]]:
    """A line's cells, a stretch at a time: one line may hold a whole square. No mark is spaces."""
    if len(line) <= _SAMPLE_LENGTH:
        return _split(mark, line)
    line = _unwrapped(line)
    if mark == "|":
        line = line[1:].removesuffix("|") if line.startswith("|") else line
    cells: list[str] = []
    start = 0
    while start <= len(line):
        end = _stretch_end(mark or " ", line, start)
        cells += _split(mark, f"|{line[start:end]}|" if mark == "|" else line[start:end])
        if len(cells) > limits.SHEET_EXTENT**2:
            raise too_many()
        start = end + 1
        yield None
    return cells


def _stretch_end(mark: str, line: str, start: int) -> int:
    """The place of a mark some way on, outside quotes; or the line's end."""
    end = line.find(mark, start + _SAMPLE_LENGTH)
    if end >= 0 and line.count('"', start, end) % 2:
        end = line.find(mark, max(end, line.find('"', end)))
    return len(line) if end < 0 else end


def _split(mark: str, line: str) -> list[str]:
    if "( " in line or "[ " in line:
        line = _EMPTY_BOX.sub("_", line)
    if mark == "  ":
        return _tidied(_WIDE_GAP.split(line.strip()), line) if line.strip() else []
    return _split_at(mark, line) if mark else _split_spaced(line)


def _is_clean(cells: list[str]) -> bool:
    """Whether these could be a row: a label may come first, but no numbers run together."""
    if not cells or any(map(is_word, cells[1:_SAMPLE])):
        return False
    if any(is_algebra(cell) and _RUN_TOGETHER.search(cell) for cell in cells[:_SAMPLE]):
        return False
    return not is_word(cells[0]) or (len(cells) > 1 and cells[0][0].isalpha())


def _split_at(mark: str, line: str) -> list[str]:
    line = _unwrapped(line)
    if mark == "|" and line.startswith("|"):
        line = line[1:].removesuffix("|")
    if '"' in line:
        try:
            return _tidied(next(csv.reader([line], delimiter=mark, skipinitialspace=True)), line)
        except csv.Error:
            pass  # Split plainly, so that the cell at fault is named.
    return _tidied(line.split(mark), line)


def _split_spaced(line: str) -> list[str]:
    line = _unwrapped(line)
    if any(mark in line for mark in "|;=→,"):
        line = _PUNCTUATION.sub(" ", line)
    return _tidied((_OPERATOR.sub("+", line) if " + " in line else line).split(), line)


def _unwrapped(line: str) -> str:
    """Without brackets around the whole line."""
    line = line.strip(" ")
    inner = line.rstrip(",;")
    wrapped = inner[:1] + inner[-1:] in ("[]", "()", "{}") and inner.count(inner[0]) == 1
    return inner[1:-1] if wrapped else line


def _tidied(cells: list[str], line: str) -> list[str]:
    return list(map(unquoted if _DECORATED.search(line) else str.strip, cells))
