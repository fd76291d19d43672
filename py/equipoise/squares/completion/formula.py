"""Infinitely many solutions, written with letters."""

from string import ascii_lowercase
from typing import NamedTuple

from equipoise.core.jobs import Job
from equipoise.core.numerals import Number
from equipoise.squares.completion.family import Family
from equipoise.squares.completion.question import Question
from equipoise.squares.linear import ONE, Form, unknowns

_LETTERS = [letter for letter in ascii_lowercase if letter not in "ilo"]  # They look like digits.


class Formula(NamedTuple):
    """Each cell as text such as "10 − a". Every choice for the letters gives another solution."""

    rows: list[list[str]]
    total: str
    letters: list[str]
    whole: bool
    """Whether the letters stand for whole numbers."""


def formula_of(question: Question, family: Family) -> Job[Formula]:
    n = question.order
    alone = [key for form in family.cells if len(form) == 1 for key in form if form[key] == 1]
    free = dict.fromkeys(key for key in [*alone, *family.free] if key != ONE)
    names = {unknown: _letter(place) for place, unknown in enumerate(free)}
    ranks = {unknown: place for place, unknown in enumerate(free)}

    def written(form: Form) -> str:
        all_added = all(times > 0 for times in form.values())
        keys = [*[ONE] * (ONE in form), *sorted(unknowns(form), key=ranks.__getitem__)]
        # As people write it: a + 3, but 10 + c − a − b.
        keys.sort(key=lambda key: (form[key] < 0, key == ONE and (form[key] < 0 or all_added)))
        text = ""
        for key in keys:
            size = -form[key] if form[key] < 0 else form[key]
            text += " − " if form[key] < 0 else " + "
            text += question.written(size) if key == ONE else _term(size, names[key])
        return "−" * text.startswith(" −") + text[3:] or "0"

    texts = []
    for form in family.cells:
        texts.append(written(form))
        yield None
    rows = [texts[i : i + n] for i in range(0, n * n, n)]
    return Formula(rows, written(family.total), list(names.values()), question.whole)


def _letter(place: int) -> str:
    lap, letter = divmod(place, len(_LETTERS))
    return _LETTERS[letter] + str(lap or "").translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def _term(times: Number, letter: str) -> str:
    top, bottom = times.numerator, times.denominator
    return f"{top if top > 1 else ''}{letter}{f'/{bottom}' if bottom > 1 else ''}"
