"""Why a square cannot be completed, the plainest cause first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from equipoise.core.jobs import Job
from equipoise.core.numerals import Number
from equipoise.squares.completion.answer import Reason
from equipoise.squares.completion.family import Family, family_of, fixed, known_total
from equipoise.squares.completion.question import Question
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message

_LARGEST_NARROWED = 8


def at_a_glance(question: Question) -> Iterator[Reason]:
    """What can be seen without algebra."""
    yield from _bad_givens(question)
    total = known_total(question)
    if question.whole and total is not None and total.denominator > 1:
        yield Reason(Message("completion.total_not_whole", total=question.written(total)))
    if question.uses_all and total is not None:
        yield from _bad_total(question, total)
    full = [line for line in question.lines if not question.open_cells(line)]
    for line in full:
        said = {"line": line.name, "sum": question.written(question.given_sum(line))}
        if total is not None and question.given_sum(line) != total:
            message = Message("completion.line_off", total=question.written(total), **said)
            yield Reason(message, lines=(line,))
        if (other := question.given_sum(full[0])) != question.given_sum(line):
            said.update(other=full[0].name, total=question.written(other))
            yield Reason(Message("completion.lines_differ", **said), lines=(full[0], line))
    if total is None and full:
        total = question.given_sum(full[0])
    if total is not None:
        yield from _out_of_reach(question, total)
        yield from _whole_out_of_reach(question, total)
        if question.order == 3 and question.cells[4] not in (None, third := Fraction(total, 3)):
            values = {"total": question.written(total), "third": question.written(third)}
            yield Reason(Message("completion.centre_off", **values), ((1, 1),))


def _bad_givens(question: Question) -> Iterator[Reason]:
    listed, used = Counter(question.numbers), Counter(question.givens.values())
    for number in used:
        if question.whole and number.denominator > 1:
            key = "completion.given_not_whole"
        elif question.numbers is not None and used[number] > listed[number]:
            key = "completion.given_too_often" if listed[number] else "completion.given_unlisted"
        else:
            continue
        value = question.written(number)
        message = Message(key, value=value, used=used[number], listed=listed[number])
        same = [other for other, given in question.givens.items() if given == number]
        yield Reason(message, _places(question, same))


def _bad_total(question: Question, total: Number) -> Iterator[Reason]:
    numbers = question.numbers or ()
    share = Fraction(sum(numbers), question.order)
    values = {"sum": question.written(sum(numbers)), "share": question.written(share)}
    if share != total:
        given = question.written(total)
        yield Reason(Message("completion.total_off", order=question.order, total=given, **values))
    if share.denominator > 1 and all(number.denominator == 1 for number in numbers):
        yield Reason(Message("completion.share_not_whole", order=question.order, **values))


def _out_of_reach(question: Question, total: Number) -> Iterator[Reason]:
    for line in question.lines:
        if question.numbers is not None and (blanks := len(question.open_cells(line))):
            least = question.given_sum(line) + sum(question.spare[:blanks])
            most = question.given_sum(line) + sum(question.spare[-blanks:])
            if not least <= total <= most:
                key = "completion.line_over" if least > total else "completion.line_under"
                nearest, wanted = map(question.written, (least if least > total else most, total))
                yield Reason(Message(key, line=line.name, sum=nearest, total=wanted), (), (line,))


def _whole_out_of_reach(question: Question, total: Number) -> Iterator[Reason]:
    if question.numbers is not None and (blanks := len(question.blanks)):
        given, needed = sum(question.givens.values()), question.order * total
        least, most = given + sum(question.spare[:blanks]), given + sum(question.spare[-blanks:])
        if not least <= needed <= most:
            key = "completion.square_over" if least > needed else "completion.square_under"
            values = {"total": total, "needed": needed, "sum": least if least > needed else most}
            yield Reason(Message(key, **{name: question.written(v) for name, v in values.items()}))


def clashing_lines(question: Question) -> Job[Reason]:
    """When no numbers at all will do: lines that clash, none of which can be left out."""
    lines = question.lines
    if question.order <= _LARGEST_NARROWED:
        for line in sorted(lines, key=lambda line: -len(question.open_cells(line))):
            rest = [other for other in lines if other != line]
            if (yield from family_of(question, rest)) is None:
                lines = rest
    names, total = [line.name for line in lines], known_total(question)
    if len(lines) == len(question.lines):
        return Reason(Message("completion.all_clash"))
    if total is None:
        return Reason(Message("completion.clash", lines=names), lines=tuple(lines))
    message = Message("completion.clash_at", lines=names, total=question.written(total))
    return Reason(message, lines=tuple(lines))


def from_algebra(question: Question, family: Family) -> Iterator[Reason]:
    """Cells that the sums force to hold what is not allowed."""
    spare, n = Counter(question.spare), question.order
    centre = n * n // 2 if n % 2 else None
    for cell in sorted(question.blanks, key=lambda cell: cell != centre):
        if (number := fixed(family.cells[cell])) is None:
            continue
        if question.whole and number.denominator > 1:
            key = "completion.forced_not_whole"
        elif question.numbers is not None and not spare[number]:
            listed = number in question.numbers
            key = "completion.forced_used" if listed else "completion.forced_unlisted"
        else:
            spare[number] -= 1
            continue
        place = Message("completion.cell", row=cell // n + 1, column=cell % n + 1)
        place = Message("completion.centre") if cell == centre else place
        same = [other for other, form in enumerate(family.cells) if fixed(form) == number]
        message = Message(key, cell=place, value=question.written(number))
        yield Reason(message, _places(question, same))
    if question.numbers is not None and max(spare.values(), default=0) <= 1:
        yield from _twins(question, family)


def _twins(question: Question, family: Family) -> Iterator[Reason]:
    seen: dict[frozenset[tuple[int, Number]], int] = {}
    for cell in question.blanks:
        first = seen.setdefault(frozenset(family.cells[cell].items()), cell)
        if first != cell and fixed(family.cells[cell]) is None:
            places = _places(question, [first, cell])
            one, other = (Message("completion.cell", row=i + 1, column=j + 1) for i, j in places)
            yield Reason(Message("completion.twins", one=one, other=other), places)


def after_search(question: Question) -> Reason:
    """Why a search found nothing. For nine different numbers, the classic count often shows it."""
    numbers = set(question.numbers or ())
    if not (question.order == 3 and question.uses_all and len(numbers) == 9):
        return Reason(Message("completion.searched"))
    total = Fraction(sum(numbers), 3)
    lines = [three for three in combinations(numbers, 3) if sum(three) == total]
    fit = [k for k in sorted(numbers) if sum(k in line for line in lines) >= 3]
    needed = Message("completion.corners", total=question.written(total))
    if len(fit) < 5:
        return Reason(Message("completion.corners.too_few", needed=needed))
    for cell, number in question.givens.items():
        on_edge = cell % 2 == 1
        if len(fit) == 5 and on_edge == (number in fit):
            key = "completion.corners.edge" if on_edge else "completion.corners.unfit"
            values = {"fit": list(map(question.written, fit)), "value": question.written(number)}
            return Reason(Message(key, needed=needed, **values), _places(question, [cell]))
    return Reason(Message("completion.searched"))


def _places(question: Question, cells: Sequence[int]) -> tuple[Cell, ...]:
    return tuple(divmod(cell, question.order) for cell in cells)
