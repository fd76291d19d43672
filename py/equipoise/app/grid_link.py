"""A grid in a link: `rows=7,_,_;_,6,_;_,10,_`, each cell exactly as it was typed.

Inside a cell, `~c` is a comma, `~s` a semicolon and `~t` a tilde.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from equipoise.core.jobs import Job, finish
from equipoise.core.numerals import Number, Style, read_numeral, shared_style, write_numeral
from equipoise.errors import InputError
from equipoise.words import Message

BLANKS = ("", "_", "?", ".", "x", "X", "-", "□")
_ESCAPED = {"~c": ",", "~s": ";", "~t": "~"}

Blanked = Sequence[Sequence[Number | None]]


class TypedGrid(NamedTuple):
    rows: list[list[Number | None]]
    style: Style


def read_grid(text: str) -> TypedGrid:
    return finish(reading_grid(text))


def reading_grid(text: str) -> Job[TypedGrid]:
    lines = [line.split(",") for line in text.removesuffix(";").split(";")]
    rows: list[list[Number | None]] = []
    styles: set[Style] = set()
    for i, line in enumerate(lines, 1):
        if len(line) != len(lines):
            raise InputError("square.ragged", row=i, length=len(line), order=len(lines))
        rows.append([])
        for j, cell in enumerate(line, 1):
            typed = re.sub("~[cst]", lambda escape: _ESCAPED[escape[0]], cell).strip()
            if typed in BLANKS:
                rows[-1].append(None)
            else:
                value, style = read_numeral(typed, Message("numeral.cell", row=i, column=j))
                rows[-1].append(value)
                styles.add(style)
        yield None
    return TypedGrid(rows, shared_style(styles))


def grid_texts(rows: Blanked, style: Style = "fraction") -> list[list[str | None]]:
    """The cells as the page's table takes them."""
    return [[None if cell is None else write_numeral(cell, style) for cell in row] for row in rows]


def write_grid(rows: Blanked, style: Style = "fraction") -> str:
    texts = grid_texts(rows, style)
    return ";".join(",".join((cell or "_").replace(",", "~c") for cell in row) for row in texts)
