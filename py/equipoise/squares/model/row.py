"""A row of any length, described by a few runs of evenly spaced numbers.

In the methods that reach order ten million, every row is a few arithmetic progressions. In an odd
square a number less 1 has two digits in base n, each linear in the row and column modulo n, so a
run ends only where a digit wraps. In an even square, runs count forwards or backwards, or are
pieces of an odd square's row. Numbers are made only for the columns that are asked for; a whole
row is copied from tables by `planes.py`, so that no Python loop visits its cells.
"""

from array import array
from collections.abc import Callable, Iterable
from math import gcd

from equipoise.squares.model import packed_sums, planes

_WORTH_A_TABLE = 250
"""A shorter row is made sooner by counting."""


class RunRow:
    """A row of a normal square of order n. `stretch` computes the numbers in some columns."""

    __slots__ = ("_runs", "_two_ways", "n")

    def __init__(self, n: int) -> None:
        self.n = n
        self._runs: list[tuple[range, int, int]] = []
        self._two_ways: list[tuple[range, int, int, tuple[bool, ...]]] = []

    def fill(self, columns: range, offset: int, slope: int = 0) -> None:
        """Put offset + slope·j in each column j of these. Each column is filled only once."""
        if columns:
            self._runs.append((columns, offset, slope))

    def fill_two_ways(
        self, columns: range, offset: int, slope: int, kept: tuple[bool, ...]
    ) -> None:
        """Count k = offset + slope·j in columns with no gaps, where the slope is 1 or −1.

        `kept`, 2 or 4 long, repeats along them. Where it is False, n² + 1 − k takes k's place.
        """
        self._two_ways.append((columns, offset, slope, kept))

    def fill_digits(self, columns: range, high: tuple[int, int], low: tuple[int, int]) -> None:
        """Put n·high + low + 1 in these columns, where both digits count on modulo n.

        A digit is its value in the first column and its step, which is small and not 0. The steps
        must make the number change by a whole amount for each column passed.
        """
        n = self.n
        (upper, upper_step), (lower, lower_step) = high, low
        start, gap, left = columns.start, columns.step, len(columns)
        slope = (n * upper_step + lower_step) // gap
        while left:
            upper, lower = upper % n, lower % n
            count = min(
                left, _before_wrap(upper, upper_step, n), _before_wrap(lower, lower_step, n)
            )
            stop = start + count * gap
            self._runs.append(
                (range(start, stop, gap), n * upper + lower + 1 - slope * start, slope)
            )
            start, left = stop, left - count
            upper, lower = upper + count * upper_step, lower + count * lower_step

    def fill_from(
        self, other: "RunRow", part: range, at: int, plus: int, spread: int = 1, times: int = 1
    ) -> None:
        """Copy a part of a shorter row: its number k in column j gives times·k + plus in column
        at + spread·j. The part has no gaps, and `spread` divides `times`."""
        begin, end = part.start, part.stop
        for run, offset, slope in other._all_runs():
            # Slicing the range would be neater, and would take longer than writing its numbers.
            start, stop, gap = run.start, run.stop, run.step
            if start < begin:
                start = begin + (start - begin) % gap
            if stop > end:
                stop = end
            if start < stop:
                columns = range(at + spread * start, at + spread * stop, spread * gap)
                rise = slope * times // spread
                self._runs.append((columns, times * offset + plus - rise * at, rise))

    def stretch(self, columns: range) -> packed_sums.Packed:
        """The numbers in these columns, which rise in steps of any size."""
        if _WORTH_A_TABLE <= len(columns) == self.n <= planes.LONGEST:
            return self._whole()
        code = packed_sums.code_for(self.n**2)
        numbers = array(code, [0]) * len(columns)
        for run, offset, slope in self._all_runs():
            if shared := _shared(columns, run):
                part = slice(shared.start, shared.stop, shared.step)
                numbers[part] = _counted(code, columns[part], offset, slope)
        return numbers

    def _all_runs(self) -> list[tuple[range, int, int]]:
        runs = self._runs.copy()
        for columns, offset, slope, kept in self._two_ways:
            ways = {True: (offset, slope), False: (self.n**2 + 1 - offset, -slope)}
            runs += [(columns[at :: len(kept)], *ways[way]) for at, way in enumerate(kept)]
        return runs

    def _whole(self) -> packed_sums.Packed:
        total = self.n * self.n + 1
        if not self._two_ways and (joined := planes.end_to_end(self._runs, self.n, total - 1)):
            return array("I", joined)
        buffer = bytearray(4 * self.n)
        for run, offset, slope, kept in self._two_ways:
            planes.write_two_ways(buffer, run, offset + slope * run.start, slope, kept, total)
        numbers = memoryview(buffer).cast("I")
        for run, offset, slope in self._runs:
            first = offset + slope * run.start
            if len(run) == 1:
                numbers[run.start] = first
            elif not planes.write(buffer, run, first, slope * run.step):
                numbers[run.start : run.stop : run.step] = _counted("I", run, offset, slope)
        return array("I", buffer)


class ComputedRow(RunRow):
    """A row with no long runs, whose numbers a function gives for the columns asked for."""

    __slots__ = ("_numbers",)

    def __init__(self, n: int, numbers: Callable[[slice], Iterable[int]]) -> None:
        super().__init__(n)
        self._numbers = numbers

    def stretch(self, columns: range) -> packed_sums.Packed:
        numbers = self._numbers(slice(columns.start, columns.stop, columns.step))
        return array(packed_sums.code_for(self.n**2), list(numbers))


def _counted(code: str, columns: range, offset: int, slope: int) -> packed_sums.Packed:
    first, step = offset + slope * columns.start, slope * columns.step
    if not step:
        return array(code, [first]) * len(columns)
    return array(code, range(first, first + step * len(columns), step))


def _before_wrap(digit: int, step: int, n: int) -> int:
    """How many values a digit takes before it leaves 0..n−1."""
    return ((n - 1 - digit) // step if step > 0 else digit // -step) + 1


def _shared(columns: range, run: range) -> range:
    """The places in `columns` of those that are in the run too."""
    start = max(0, -((columns.start - run.start) // columns.step))
    stop = min(len(columns), -((columns.start - run.stop) // columns.step))
    period = run.step // gcd(run.step, columns.step)
    for place in range(start, min(stop, start + period)):
        if columns[place] in run:
            return range(place, stop, period)
    return range(0)
