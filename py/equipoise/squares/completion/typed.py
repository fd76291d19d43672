"""The numbers to use, as people type them: 1..16, 1-16, 1 to 16, 2,4,...,18 or a list."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from equipoise.core import limits
from equipoise.core.jobs import Job
from equipoise.core.numerals import Number, Numeral, Style, plain, read_numeral, shared_style
from equipoise.errors import InputError, excerpt
from equipoise.squares.completion.question import MOST_NUMBERS
from equipoise.words import Message

_DOTS, _TO = "…", "~"
_RANGE_MARK = re.compile(r"\.{2,}|…|⋯|~|\bto\b|(?<=[0-9])[-–—−]|(?<=[0-9]) +[-–—−] +")
_MIXED = re.compile(r"[-−+]?[0-9]+ +(?:[0-9]+/[0-9]+|[¼-¾⅐-⅞])")


class TypedNumbers(NamedTuple):
    numbers: list[Number] | None
    whole: bool
    style: Style


def read_numbers(text: str, order: int) -> Job[TypedNumbers]:
    """Read a list or a range, or one of the words "any" (or nothing), "whole" and "normal".

    Three dots go on in the step of the two numbers before them, if any. Numbers are parted by
    semicolons if there are any, which leaves the comma for decimals; else by commas or spaces.
    """
    if len(text) > limits.LINK_LENGTH:
        raise InputError("completion.too_many", most=MOST_NUMBERS)
    text = text.strip().strip("[]{}()").lower()
    if text in ("", "any", "whole"):
        return TypedNumbers(None, text == "whole", "whole")
    if text == "normal":
        return TypedNumbers(list(range(1, order**2 + 1)), False, "whole")
    numbers: list[Number] = []
    styles: list[Style] = []
    for item in _items(text):
        yield None
        if item is not None:
            numbers.append(item.value)
            styles.append(item.style)
        if len(numbers) > MOST_NUMBERS:
            raise InputError("completion.too_many", most=MOST_NUMBERS)
    return TypedNumbers(numbers, False, shared_style(styles))


def _items(text: str) -> Iterator[Numeral | None]:
    """Each number, with those that the dots stand for. None is a pause."""
    tokens = _tokens(_RANGE_MARK.sub(_mark, text))
    place = Message("completion.the_numbers")
    read = []
    for token in tokens:
        read.append(None if token in (_DOTS, _TO) else read_numeral(token, place))
        yield None
    for at, numeral in enumerate(read):
        if numeral is not None:
            yield numeral
            continue
        before, first, last = (
            read[k] if 0 <= k < len(read) else None for k in (at - 2, at - 1, at + 1)
        )
        chained = tokens[at : at + 3 : 2] == [_TO, _TO]
        if first is None or last is None or chained:
            raise InputError("completion.open_range", value=excerpt(text))
        step: Number = 1 if last.value >= first.value else -1
        if before is not None and tokens[at] == _DOTS and (at < 3 or read[at - 3] is not None):
            step = first.value - before.value
        yield from (Numeral(each, "whole") for each in _between(first.value, last.value, step))


def _mark(match: re.Match[str]) -> str:
    """Three dots continue a pattern; any other mark is a range in ones."""
    return f" {_DOTS if match[0].startswith(('...', '…', '⋯')) else _TO} "


def _tokens(text: str) -> list[str]:
    separator = ";" if ";" in text else ","
    tokens: list[str] = []
    for part in re.split(f"([{_DOTS}{_TO}])|[{separator}\n\t]", text):
        whole = (part or "").strip()
        tokens.extend([whole] if _MIXED.fullmatch(whole) else whole.split())
    return tokens


def _between(first: Number, last: Number, step: Number) -> Iterator[Number]:
    steps = Fraction(last - first, step) if step else Fraction(0)
    if steps < 1 or steps.denominator > 1:
        raise InputError("completion.bad_step", first=str(first), last=str(last), step=str(step))
    if steps > MOST_NUMBERS:
        raise InputError("completion.too_many", most=MOST_NUMBERS)
    return (plain(first + k * step) for k in range(1, int(steps)))
