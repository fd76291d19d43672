"""The analysis itself: every test, run once, and what it found."""

from collections import Counter
from dataclasses import dataclass, field
from importlib import import_module

from equipoise.core.jobs import Job, Progress, finish
from equipoise.core.numerals import Number
from equipoise.squares.catalogue import order_four
from equipoise.squares.check import mending, shapes
from equipoise.squares.check.census import Census, first_failure, take_census
from equipoise.squares.check.patterns import Pattern, find_complement, find_patterns
from equipoise.squares.check.sheet import Sheet, read_sheet
from equipoise.squares.model.orientation import Cell, Orientation
from equipoise.words import Message


@dataclass(repr=False)
class Analysis:
    """What a square is. Rows and columns count from 0; `print` it for a report."""

    sheet: Sheet
    census: Census
    sums: list[Number]
    """Of the rows, the columns, the diagonal from the top left, and the other diagonal."""
    total: Number
    """The intended total: the one that a repair gives, or else what most lines agree on."""
    properties: set[str] = field(default_factory=set)
    undecided: set[str] = field(default_factory=set)
    """Properties neither proved nor disproved: only `prime`, for numbers of 25 digits or more."""
    repair: tuple[int, int, Number] | None = None
    """The row, the column and the new number, if changing one cell makes the square magic."""
    swap: tuple[Cell, Cell] | None = None
    """Two cells, if trading their numbers makes the square magic."""
    patterns: dict[str, Pattern] = field(default_factory=dict, compare=False)
    exceptions: dict[str, int] = field(default_factory=dict)
    """The place of a number that is not `prime`, and of one that is not among the `squares`."""
    complement: Orientation | None = None

    @property
    def order(self) -> int:
        return self.sheet.order

    @property
    def constant(self) -> Number | None:
        """What every row and column adds up to; None if they differ."""
        return self.total if "semi_magic" in self.properties else None

    @property
    def frenicle_index(self) -> int | None:
        """From 1 to 880 for a normal magic square of order 4, in any orientation."""
        return order_four.frenicle_index(self.sheet.rows()) if self.order == 4 else None

    def __reduce__(self) -> tuple[object, ...]:
        # Patterns hold functions, which cannot be pickled.
        return analyze, (self.sheet.rows(),)

    def __repr__(self) -> str:
        names = ", ".join(map(repr, sorted(self.properties)))
        parts = [f"order={self.order}", f"constant={self.constant!r}"]
        parts.append(f"properties={{{names}}}" if names else "properties=set()")
        extras = {"repair": self.repair, "swap": self.swap}
        parts += [f"{name}={value!r}" for name, value in extras.items() if value]
        return f"Analysis({', '.join(parts)})"

    # The report imports this module.
    def __str__(self) -> str:
        return str(import_module("equipoise.squares.check.report").as_text(self))


def analyze(rows: object) -> Analysis:
    """Examine a Square, an array, or rows of whole numbers and fractions."""
    return finish(analyzing(rows))


def analyzing(rows: object) -> Job[Analysis]:
    """`analyze` as a job. It takes time and memory in proportion to the number of cells."""
    sheet = yield from read_sheet(rows)
    yield Progress(Message("square.adding"), 1, 4)
    lines = shapes.lines(sheet.order, 0)
    sums = []
    for k in range(lines.size):
        sums.append(lines.total(sheet, k))
        yield None
    yield Progress(Message("check.counting"), 2, 4)
    census = yield from take_census(sheet)
    agreed = _agreed(sums, sheet.order)
    found = Analysis(sheet, census, [*map(sheet.unscaled, sums)], sheet.unscaled(agreed))
    yield from _add_numbers(found)
    yield Progress(Message("check.looking"), 3, 4)
    if len(set(sums[:-2])) == 1:
        yield from _add_patterns(found, agreed, magic=len(set(sums)) == 1)
    else:
        _add_mending(found, sums)
    return found


def _agreed(sums: list[Number], order: int) -> Number:
    """The commonest sum. A tie goes to the one that rearranging the numbers could give."""
    votes = Counter(sums)
    mean = shapes.share(sum(sums[:order]), 1, order)
    return max(votes, key=lambda total: (votes[total], total == mean))


def _add_numbers(found: Analysis) -> Job[None]:
    census = found.census
    holds: dict[str, bool | None] = {
        "normal": census.absent == 0,
        "distinct": not census.repeated,
        "arithmetic": census.step is not None,
        "consecutive": census.step == 1 and isinstance(census.least, int),
    }
    for name in ("prime", "squares"):
        holds[name], found.exceptions[name] = yield from first_failure(found.sheet, name)
    found.properties.update(name for name in holds if holds[name])
    found.undecided.update(name for name in holds if holds[name] is None)


def _add_patterns(found: Analysis, total: Number, magic: bool) -> Job[None]:
    sheet, properties = found.sheet, found.properties
    found.patterns = yield from find_patterns(sheet, total, magic)
    properties.add("semi_magic")
    properties.update(name for name, pattern in found.patterns.items() if pattern.miss is None)
    if not magic:
        return
    properties.add("magic")
    if {"associative", "pandiagonal"} <= properties:
        properties.add("ultramagic")
    if "associative" in properties:
        found.complement = Orientation(turns=2)
    else:
        found.complement = yield from find_complement(sheet, shapes.share(total, 2, sheet.order))
    if found.complement:
        properties.add("self_complementary")


def _add_mending(found: Analysis, sums: list[Number]) -> None:
    sheet, n = found.sheet, found.order
    if change := mending.find_change(sheet, sums):
        place, value, total = change
        found.repair = (place // n, place % n, sheet.unscaled(value))
        found.total = sheet.unscaled(total)
    elif swap := mending.find_swap(sheet, sums):
        one, other, total = swap
        found.swap = (divmod(one, n), divmod(other, n))
        found.total = sheet.unscaled(total)
