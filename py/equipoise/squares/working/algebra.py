"""Lines added and taken away until every unknown but one has cancelled."""

from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from equipoise.squares.model.orientation import Cell
from equipoise.squares.working.sheet import Level, Sheet, Step, step
from equipoise.words import Message


class _Equation(NamedTuple):
    unknowns: dict[Cell | None, int]
    """How often each blank is counted. None is the total."""
    weights: list[int]
    """How often each line was added to make it."""

    def without(self, unknown: Cell | None, other: "_Equation") -> "_Equation":
        if unknown not in self.unknowns:
            return self
        mine, theirs = other.unknowns[unknown], self.unknowns[unknown]
        weights = [mine * a - theirs * b for a, b in zip(self.weights, other.weights, strict=True)]
        common = gcd(*weights)
        counts = {
            name: (mine * self.unknowns.get(name, 0) - theirs * other.unknowns.get(name, 0))
            for name in self.unknowns | other.unknowns
        }
        unknowns = {name: count // common for name, count in counts.items() if count}
        return _Equation(unknowns, [weight // common for weight in weights])


def combination(sheet: Sheet) -> Iterator[Step]:
    solved = [equation for equation in _eliminated(sheet) if len(equation.unknowns) == 1]
    shortest = [_shortened(equation, sheet.order) for equation in solved]
    for equation in sorted(shortest, key=lambda each: sum(map(abs, each.weights))):
        yield _explained(sheet, equation)


def _eliminated(sheet: Sheet) -> list[_Equation]:
    """Gauss-Jordan elimination in whole numbers."""
    done: list[_Equation] = []
    for k, line in enumerate(sheet.lines):
        unknowns: dict[Cell | None, int] = dict.fromkeys(sheet.blanks(line.cells), 1)
        if sheet.total is None:
            unknowns[None] = -1
        done.append(_Equation(unknowns, [int(k == other) for other in range(len(sheet.lines))]))
    for k in range(len(done)):
        if (pivot := done[k]).unknowns:
            unknown = next(iter(pivot.unknowns))
            done = [each if each is pivot else each.without(unknown, pivot) for each in done]
    return done


def _shortened(equation: _Equation, order: int) -> _Equation:
    """The same equation from fewer lines: all the rows less all the columns is nothing."""
    ((unknown, count),) = equation.unknowns.items()
    sign = 1 if (count > 0) == (unknown is not None) else -1
    weights = [sign * weight for weight in equation.weights]
    nothing = [1] * order + [-1] * order + [0, 0]
    pairs = list(zip(weights, nothing, strict=True))
    options = ([weight - a * b * unit for weight, unit in pairs] for a, b in pairs)
    return _Equation({unknown: abs(count)}, min(options, key=lambda each: sum(map(abs, each))))


def _explained(sheet: Sheet, equation: _Equation) -> Step:
    ((cell, count),) = equation.unknowns.items()
    used = [pair for pair in zip(sheet.lines, equation.weights, strict=True) if pair[1]]
    known = sum(weight * sum(sheet.filled(line.cells)) for line, weight in used)
    added = [_times(line.name, weight) for line, weight in used if weight > 0]
    taken = [_times(line.name, -weight) for line, weight in used if weight < 0]
    recipe = Message("working.add", added=added)
    if taken:
        recipe = Message("working.add_and_take", added=added, taken=taken)
    lit = [line.cells for line, _ in used]
    values = {"recipe": recipe, "known": sheet.text(known), "count": count}
    if cell is None:
        worked = sheet.worked([known], parts=count)
        return step("total_by_algebra", Level.ALGEBRA, None, worked, lit, **values)
    makes = sum(equation.weights) * (sheet.total or 0)
    worked = sheet.worked([makes], [known], parts=count)
    return step("algebra", Level.ALGEBRA, cell, worked, lit, makes=sheet.text(makes), **values)


def _times(name: Message, count: int) -> Message:
    return name if count == 1 else Message("working.times", line=name, count=count)
