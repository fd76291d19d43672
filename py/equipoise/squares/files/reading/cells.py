"""Cells as text: what each looks like, and a table that refuses to grow past the limits."""

import re

from equipoise.core import limits
from equipoise.errors import InputError

Cells = list[list[str]]

LONGEST_CELL = 3 * limits.DIGITS
DATE_MARK = "\0"
"""Starts month/day from a workbook. No text or workbook can hold this character itself."""
_BLANK = re.compile(
    r"[_?]*|[.x*·•□☐×-]|--|\[ *\]|\( *\)|nan|n/?a|<na>|none|null|nil|missing|nothing", re.IGNORECASE
)
_NUMBER = re.compile(
    r"""(?:[+-]\ *)?(?:
        (?:\d+(?:[.,]\d*)*+|[.,]\d+)(?:[eE][+-]?\d+)?
        | (?:\d+\ +|\0)?\d+\ *//?\ *\d+
        | \d*\ ?[¼-¾⅐-⅞]
        | \d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?
    )""",
    re.VERBOSE,
)


def is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(cell))


def is_number(cell: str) -> bool:
    """By its looks alone: reading it may still fail."""
    return cell.isdecimal() or (len(cell) <= LONGEST_CELL and bool(_NUMBER.fullmatch(cell)))


def is_word(cell: str) -> bool:
    return not is_number(cell) and not is_blank(cell)


def unquoted(cell: str) -> str:
    """Without the quotes, emphasis and spaces around it, or the brackets of (-8)."""
    bare = cell.strip().removeprefix('="').strip("\"'`$ ")
    # (8) keeps its brackets and is refused: an accountant means -8 by it.
    if bare[:2] in ("(-", "(+") and bare.endswith(")") and is_number(bare[1:-1]):
        return bare[1:-1]
    return bare.strip("*").strip() or bare


def too_many() -> InputError:
    return InputError("reading.too_many", most=limits.READ_ORDER)


class Table:
    def __init__(self) -> None:
        self.rows: Cells = []
        self.scale = "1"
        """What MATLAB says that every number is to be multiplied by."""
        self._size = 0

    @classmethod
    def of(cls, rows: Cells) -> "Table":
        table = cls()
        for row in rows:
            table.add(row)
        return table

    def add(self, row: list[str]) -> None:
        full = len(self.rows) >= limits.TEXT_ROWS
        if full and not any(row):
            return  # A spreadsheet may write thousands of empty rows below its numbers.
        self._size += len(row)
        if full or self._size > limits.SHEET_EXTENT**2:
            raise too_many()
        self.rows.append(row)

    def size(self) -> int:
        return self._size
