"""Weighings that a person has made, as they write them down with what happened.

    ABCD = EFGH        a balance: the left pan is equal, lighter (<) or heavier (>)
    1x1 2x2 = 29 g     a digital scale

One to a line, or parted by semicolons or commas.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from string import ascii_letters
from typing import NamedTuple

from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.weighing import Outcome, Weighing
from equipoise.coins.text.coin_reader import narrowed, read_pan
from equipoise.coins.text.plan_reader import read_weighing
from equipoise.core.jobs import Job
from equipoise.errors import InputError, excerpt

_SIGNS = {
    "<": r"(?:(?:is|are) )?lighter than",
    ">": r"(?:(?:is|are) )?heavier than",
    "=": r"==|\b(?:balances?|equals?)\b(?: to| with)?",
}
_SIGN = re.compile("[<=>]")
_GRAMS = re.compile(r"([0-9]{1,13}(?:[.,][0-9]{1,2}|\.[0-9]{3,4})?) ?(?:g|grams?|그램)?")
_MOST_ON_A_LINE = 2_000


class Written(NamedTuple):
    weighing: Weighing
    shown: Outcome
    """A sign, or the grams on a digital scale."""


def reading_outcomes(text: str, puzzle: Puzzle) -> Job[list[Written]]:
    found = []
    for line in filter(None, (line.strip(" ,.") for line in re.split(r"[\n;]", _plain(text)))):
        for part in _parts(line, puzzle):
            try:
                found.append(_read(part, puzzle))
            except InputError as error:
                cause = error.message
                raise InputError("real.error.line", line=excerpt(part), cause=cause) from None
            yield None
    return found


def uses_letters(text: str) -> bool:
    """Whether the person calls the coins A, B, C."""
    ends = re.findall(r"(\w)\W*[<=>]", _plain(text))
    return bool(ends) and all(end in ascii_letters for end in ends)


def read_grams(text: str) -> Fraction:
    """A weight such as "57", "7.5 g" or "7,5". A comma before three digits is ambiguous."""
    if not (found := _GRAMS.fullmatch(narrowed(text).strip())):
        raise InputError("real.error.grams", value=excerpt(text))
    return Fraction(found[1].replace(",", "."))


def _plain(text: str) -> str:
    plain = re.sub(r"[^\S\n]+", " ", narrowed(text).replace("`", "").replace("\r", "\n"))
    for sign, words in _SIGNS.items():
        plain = re.sub(words, sign, plain, flags=re.IGNORECASE)
    return plain


def _parts(line: str, puzzle: Puzzle) -> Iterator[str]:
    """A line may hold several weighings. The first ends at the first comma that completes it."""
    while len(signs := list(_SIGN.finditer(line))) > 1 and len(line) <= _MOST_ON_A_LINE:
        between = range(signs[0].end(), signs[1].start())
        commas = [at for at in between if line[at] == ","]
        # On a digital scale a comma with no space after it may be a decimal mark.
        if puzzle.instrument.name == "digital":
            commas = [at for at in commas if line[at + 1] == " "]
        end = next((at for at in commas if _is_whole(line[:at], puzzle)), None)
        if end is None:
            break
        yield line[:end]
        line = line[end + 1 :].strip()
    yield line


def _is_whole(text: str, puzzle: Puzzle) -> bool:
    try:
        _read(text, puzzle)
    except InputError:
        return False
    return True


def _read(text: str, puzzle: Puzzle) -> Written:
    signs = _SIGN.findall(text)
    if puzzle.instrument.name == "digital":
        if signs != ["="]:
            raise InputError("real.error.no_reading")
        taken, grams = text.split("=")
        return Written(puzzle.weighing(read_pan(taken, puzzle)), read_grams(grams))
    if len(signs) != 1:
        raise InputError("real.error.no_outcome")
    weighing = read_weighing(_SIGN.sub(" v ", text), puzzle)
    return Written(weighing, puzzle.instrument.read_outcome(signs[0]))
