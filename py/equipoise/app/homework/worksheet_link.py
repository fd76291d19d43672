"""Worksheets in a link. It holds the givens themselves, so it gives the same sheets for ever.

Version 1 is `1-4ew-<sheet>-<sheet>…`: the order, then the first letters of the level and the kind
of number. A sheet is its exercises end to end, and an exercise is its denominator, its total, its
cells in reading order, the size of its bank and the bank; the square's numbers are numerators.
A blank is 0, and n is 2n + 1, or −2n if negative. Each is written in base 31, with the last digit
from one alphabet and the others from a second.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from math import lcm
from typing import NamedTuple

from equipoise.app.grid_link import Blanked
from equipoise.core.jobs import Job
from equipoise.core.numerals import Number, plain
from equipoise.errors import InputError, excerpt
from equipoise.squares.exercises import KINDS, LARGEST, LEVELS, ORDERS

COUNTS = (1, 2, 4, 6, 9, 12)
"""How many exercises a sheet may hold."""
MOST_SHEETS = 40

_LAST = "0123456789abcdefghijklmnopqrstu"
_LEADING = "vwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_NUMBER = f"[{_LEADING}]{{0,4}}[{_LAST}]"
_BASE = len(_LAST)
_LEVELS = {name[0]: name for name in LEVELS}
_KINDS = {name[0]: name for name in KINDS}


class Givens(NamedTuple):
    rows: Blanked
    total: Number | None
    bank: Sequence[Number]
    """The missing numbers in order of size, if they are given."""


class Pack(NamedTuple):
    """Sheets of equally many exercises."""

    order: int
    level: str
    kind: str
    sheets: Sequence[Sequence[Givens]]


def write_sheet(sheet: Sequence[Givens]) -> str:
    return "".join(map(_write_givens, sheet))


def write_pack(pack: Pack, written: Sequence[str]) -> str:
    """The link to these of the pack's sheets."""
    return "-".join(("1", f"{pack.order}{pack.level[0]}{pack.kind[0]}", *written))


def _write_givens(givens: Givens) -> str:
    numbers = [givens.total, *(cell for row in givens.rows for cell in row)]
    denominator = lcm(*(each.denominator for each in (*numbers, *givens.bank) if each is not None))
    cells = (None if number is None else int(number * denominator) for number in numbers)
    bank = (int(number * denominator) for number in givens.bank)
    return "".join(map(_write_number, (denominator, *cells, len(givens.bank), *bank)))


def _write_number(number: int | None) -> str:
    code = 0 if number is None else 2 * abs(number) + (number >= 0)
    text = _LAST[code % _BASE]
    while code := code // _BASE:
        text = _LEADING[code % _BASE] + text
    return text


def read_pack(text: str) -> Job[Pack]:
    version, _, rest = text.partition("-")
    if version != "1":
        raise InputError("worksheet.link.version", version=excerpt(version))
    head, *bodies = rest.split("-")
    match = re.fullmatch(f"([0-9])([{''.join(_LEVELS)}])([{''.join(_KINDS)}])", head)
    if not match or int(match[1]) not in ORDERS or not 1 <= len(bodies) <= MOST_SHEETS:
        raise InputError("worksheet.link.damaged", sheet=1)
    order, kind = int(match[1]), _KINDS[match[3]]
    sheets: list[list[Givens]] = []
    for body in bodies:
        sheet = _read_sheet(body, order, kind)
        if not sheet or (sheets and len(sheet) != len(sheets[0])):
            raise InputError("worksheet.link.damaged", sheet=len(sheets) + 1)
        sheets.append(sheet)
        yield None
    return Pack(order, _LEVELS[match[2]], kind, sheets)


@lru_cache(maxsize=MOST_SHEETS)
def _read_sheet(body: str, order: int, kind: str) -> list[Givens] | None:
    """The exercises, or None if the text is damaged. Each keystroke of a pupil asks again."""
    texts = re.findall(_NUMBER, body)
    if "".join(texts) != body:
        return None
    codes, sheet = map(_read_number, texts), []
    for denominator in islice(codes, max(COUNTS) + 1):
        if not denominator or not 0 < denominator <= max(KINDS[kind].denominators):
            return None
        if not (givens := _read_givens(codes, denominator, order)):
            return None
        sheet.append(givens)
    return sheet if len(sheet) in COUNTS else None


def _read_givens(codes: Iterator[int | None], denominator: int, order: int) -> Givens | None:
    numbers = (None if code is None else plain(Fraction(code, denominator)) for code in codes)
    total, cells = next(numbers, None), list(islice(numbers, order**2))
    size = next(codes, None)
    if size is None or size not in (0, cells.count(None)):
        return None
    bank = [number for number in islice(numbers, size) if number is not None]
    if len(bank) < size or not all(-LARGEST <= (each or 0) <= LARGEST for each in (*cells, *bank)):
        return None
    return Givens([cells[i : i + order] for i in range(0, order**2, order)], total, bank)


def _read_number(text: str) -> int | None:
    code = 0
    for digit in text:
        code = code * _BASE + (_LAST + _LEADING).index(digit) % _BASE
    return None if code == 0 else code // 2 * (1 if code % 2 else -1)
