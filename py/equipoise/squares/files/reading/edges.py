"""Empty rows and columns: the space around a square, or blanks that belong to it?"""

from equipoise.core.jobs import Job
from equipoise.errors import InputError
from equipoise.squares.files.reading.cells import Cells
from equipoise.squares.files.reading.report import Report
from equipoise.words import Message

_SMALLEST = 3


def without_empty_edges(rows: Cells, report: Report) -> Job[Cells]:
    height, width = len(rows), len(rows[0])
    if min(height, width) < 2 or any(len(row) != width for row in rows):
        return rows
    down = [i for i, row in enumerate(rows) if any(row)]
    unused = list(range(width))
    for row in rows:
        unused = [j for j in unused if not row[j]]
        yield None
    across = sorted(set(range(width)).difference(unused))
    if not down or (len(down), len(across)) == (height, width):
        return rows
    if height == width and not _is_framed(rows, down, across, report):
        return rows
    if not _is_solid(rows, down, across):
        order = max(_span(down), _span(across), _SMALLEST)
        down, across = _widened(down, order, height), _widened(across, order, width)
    if (len(down), len(across)) != (height, width):
        report.note("reading.aside.empty")
    kept = []
    for i in down:
        kept.append([rows[i][j] for j in across])
        yield None
    return kept


def _span(used: list[int]) -> int:
    return used[-1] - used[0] + 1


def _is_solid(rows: Cells, down: list[int], across: list[int]) -> bool:
    """Whether the rows and columns in use are a whole square, perhaps with labels or totals."""
    sizes = len(down), len(across)
    if min(sizes) < _SMALLEST or abs(sizes[0] - sizes[1]) > 1:
        return False
    gaps = sum(rows[i].count("") for i in down) - sizes[0] * (len(rows[0]) - sizes[1])
    corners = sum(not rows[down[end]][across[end]] for end in (0, -1))
    return gaps == corners and (sizes[0] == sizes[1] or len(rows[0]) != len(rows))


def _is_framed(rows: Cells, down: list[int], across: list[int], report: Report) -> bool:
    """A square table may still be a smaller square with space around it."""
    order = _span(down)
    if order != _span(across) or not _SMALLEST <= order < len(rows):
        return False
    inner = {"inner": Message("reading.ask.size", order=order)}
    whole = {"whole": Message("reading.ask.size", order=len(rows))}
    full = len(down) == len(across) == order and _is_solid(rows, down, across)
    choices = inner | whole if full else whole | inner
    return report.ask("edges", Message("reading.ask.edges"), choices) == "inner"


def _widened(used: list[int], order: int, room: int) -> list[int]:
    """The `order` lines in a run that hold those in use, if only one run does."""
    if order > room:
        return list(range(room))
    starts = range(max(0, used[-1] + 1 - order), min(used[0], room - order) + 1)
    if len(starts) > 1:
        raise InputError("reading.edges_unclear")
    return list(range(starts[0], starts[0] + order))
