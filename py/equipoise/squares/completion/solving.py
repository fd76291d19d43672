"""From a question to its answer, its k-th solution and its count."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias, TypeVar

from equipoise.core.jobs import Job, Partial, Progress, finish, within
from equipoise.core.numerals import Number
from equipoise.errors import InputError, excerpt
from equipoise.squares.completion import reasons
from equipoise.squares.completion.answer import Completion, Count, Reason, Status
from equipoise.squares.completion.board import Board, Filling
from equipoise.squares.completion.examples import examples
from equipoise.squares.completion.family import Family, family_of, fixed
from equipoise.squares.completion.formula import Formula, formula_of
from equipoise.squares.completion.question import Question, ask
from equipoise.squares.completion.searching import search
from equipoise.squares.model.square import Square
from equipoise.words import Message

T = TypeVar("T")
Describe: TypeAlias = Callable[[Completion], Mapping[str, object]]

_MOST_SECONDS = 1_000_000
_PAUSES_PER_REPORT = 100


class _Inquiry:
    """The work on one question so far. Jobs that are stopped or run out of time leave it whole."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.reason: Reason | None = None
        self.formula: Formula | None = None
        self.exhausted = False
        self._board: Board | None = None
        self._examples: list[Sequence[Number]] = []
        self._fillings: list[Filling] = []
        self._work = self._inquire()

    def __len__(self) -> int:
        if self._board:
            return len(self._fillings) * len(self._board.symmetries)
        return len(self._examples)

    def rows(self, index: int) -> list[list[Number]] | None:
        if index >= len(self):
            return None
        if not self._board:
            return self.question.shaped(self._examples[index])
        filling, image = divmod(index, len(self._board.symmetries))
        images = self._board.images(self._fillings[filling])
        return self.question.shaped(self._board.unscaled(images[image]))

    def until(self, enough: Callable[[], bool]) -> Job[None]:
        while not (self.exhausted or enough()):
            try:
                next(self._work, None)
            except BaseException:
                # A generator that has raised looks finished, so it must not be asked again.
                _inquiry.cache_clear()
                raise
            yield None

    def answer(self) -> Completion:
        status: Status
        if len(self) > 1 or (self.formula and len(self)):
            status = "several"
        elif self.exhausted:
            status = "unique" if len(self) else "none"
        else:
            status = "found" if len(self) else "unknown"
        formula = self.formula if len(self) else None
        return Completion(self.question, status, self.rows(0), self.reason, formula)

    def _inquire(self) -> Iterator[object]:
        family = yield from _family_or_reason(self.question)
        if isinstance(family, Reason):
            self.reason = family
        elif not family.free:
            self._examples.append([fixed(form) or 0 for form in family.cells])
        elif self.question.numbers is None:
            self.formula = yield from formula_of(self.question, family)
            yield from _gather(examples(self.question, family), self._examples)
        else:
            yield None
            board = self._board = Board(self.question, family)
            yield None
            yield from _gather(
                (cells and board.images(cells)[0] for cells in search(board)), self._fillings
            )
            if not self._fillings:
                self.reason = reasons.after_search(self.question)
        self.exhausted = True


def _gather(found: Iterable[T | None], into: list[T]) -> Iterator[None]:
    seen: set[T] = set()
    for solution in found:
        if solution is not None and solution not in seen:
            seen.add(solution)
            into.append(solution)
        yield None


def _family_or_reason(question: Question) -> Job[Family | Reason]:
    if reason := next(reasons.at_a_glance(question), None):
        return reason
    yield None
    family = yield from family_of(question)
    if family is None:
        return (yield from reasons.clashing_lines(question))
    if reason := next(reasons.from_algebra(question, family), None):
        return reason
    if question.whole and question.numbers is None:
        family = yield from family_of(question, whole=True)
    return family or Reason(Message("completion.needs_fractions"))


_inquiry = lru_cache(maxsize=4)(_Inquiry)


def _checked(seconds: float) -> float:
    if (
        isinstance(seconds, bool)
        or not isinstance(seconds, int | float)
        or not 0 <= seconds <= _MOST_SECONDS
    ):
        raise InputError("completion.bad_seconds", value=excerpt(seconds), most=_MOST_SECONDS)
    return seconds


def _solve(inquiry: _Inquiry, seconds: float, describe: Describe | None) -> Job[Completion]:
    def work() -> Job[None]:
        yield from inquiry.until(lambda: len(inquiry) > 0)
        if describe and inquiry.answer().status == "found":
            yield Partial(describe(inquiry.answer()))
        yield from inquiry.until(lambda: len(inquiry) > 1 or inquiry.formula is not None)

    yield from within(_checked(seconds), work())
    return inquiry.answer()


def solve(
    question: Question, seconds: float = 10, describe: Describe | None = None
) -> Job[Completion]:
    """The answer. While a second solution is sought, `describe` makes a Partial of the first.

    The work is remembered, so asking again carries on from where the time ran out.
    """
    return _solve(_inquiry(question), seconds, describe)


def solution_at(
    question: Question, index: int, seconds: float = 10
) -> Job[list[list[Number]] | None]:
    """A solution by its place, from 0, in an order that never varies; examples if they are endless.

    None if there are not so many, or if the time runs out first.
    """
    inquiry = _inquiry(question)
    yield from within(_checked(seconds), inquiry.until(lambda: len(inquiry) > index))
    return inquiry.rows(index) if index >= 0 else None


def count(question: Question, seconds: float = 10) -> Job[Count | None]:
    """How many solutions there are, with the count so far as Progress; None if they are endless."""
    inquiry = _inquiry(question)
    work = within(_checked(seconds), inquiry.until(lambda: inquiry.formula is not None))
    for pause, _ in enumerate(work, 1):
        report = Progress(Message("completion.counting", count=len(inquiry)), len(inquiry))
        yield None if pause % _PAUSES_PER_REPORT else report
    return None if inquiry.formula else Count(len(inquiry), inquiry.exhausted)


def complete(
    rows: Sequence[Sequence[Number | None]] | Square,
    *,
    total: Number | None = None,
    numbers: Iterable[Number] | None = None,
    whole: bool = False,
    seconds: float = 10,
) -> Completion:
    """Fill each None so that every row, every column and both diagonals have one total.

    With `numbers`, the whole square is drawn from them, each used no more often than it is listed.
    Without, a blank takes any rational number, or any integer if `whole`.
    """
    return finish(_solve(_Inquiry(ask(rows, total, numbers, whole)), seconds, None))
