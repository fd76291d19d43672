"""Finding even weighings. A weighing is a sum of columns, done for all rows at once."""

from collections.abc import Iterator
from heapq import heappush
from itertools import accumulate, compress, pairwise
from random import Random
from typing import TypeAlias

from equipoise.coins.model.tree import weighings_to_separate
from equipoise.coins.positions.splits import Split, splits
from equipoise.coins.solver.table import HEAVY, LIAR, MANY_ROWS, Move, Standard, Table, lanes
from equipoise.core.jobs import Job

_BYTES_PER_PAUSE = 400_000
_OVERHEAD_BYTES = 1_000


Candidate: TypeAlias = tuple[int, int, Split, int]
"""The largest part and the parts' sum of squares, so that the most even sorts first; then a move.

What the search keeps by the thousand is in plain tuples, which the garbage collector can skip."""


class Weigher:
    """Tries weighings on one table, with `later` more weighings to follow."""

    def __init__(self, table: Standard, later: int) -> None:
        self._table, self._later = table, later
        self._room: int = 3 ** min(later, 40)
        self._rows = len(table.rows)
        self._scales = table.puzzle.rules.scales
        self._ones = lanes(b"\1" * self._rows)
        # Lanes start at 128, so the top bit of each says that the left pan is not the lighter.
        self._top = self._ones << 7
        tags = table.data[:: table.width]
        heavy = lanes(tags) & self._ones * HEAVY
        fakes = [lanes(table.data[at :: table.width]) for at in range(1, table.width)]
        self._columns = [2 * (column & heavy) - column for column in fakes]
        self._sums = [0, *accumulate(self._columns)]
        self._starts = [0, *accumulate(table.sizes)]
        self._liars: list[int] = []
        if table.puzzle.rules.broken:
            liars = [tag // LIAR for tag in tags]
            self._liars = [lanes([at == k for at in liars]) << 7 for k in range(self._scales + 1)]
        self._pause = 1 + _BYTES_PER_PAUSE // (self._rows + _OVERHEAD_BYTES)
        self._shared = self._shared_answers()

    def _shared_answers(self) -> list[int]:
        """If rows share answers, so that counting rows proves nothing: the rows of each answer."""
        rules = self._table.puzzle.rules
        if len(rules.directions) == 1 and not rules.subject:
            return []
        answers = Table(self._table.puzzle, self._table.rows, self._table.coins).answers
        distinct = dict.fromkeys(answers)
        if len(distinct) == self._rows:
            return []
        return [lanes([answer == each for answer in answers]) << 7 for each in distinct]

    def _total(self, move: Move) -> int:
        sums, total = self._sums, self._top
        for start, (left, right) in zip(self._starts, move.split, strict=False):
            if left or right:
                total += 2 * sums[start + left] - sums[start] - sums[start + left + right]
        return total

    def _parts(self, total: int) -> tuple[int, int, int]:
        """The rows in which a sound scale shows <, = and >."""
        not_lighter, heavier = total & self._top, (total - self._ones) & self._top
        return self._top ^ not_lighter, not_lighter ^ heavier, heavier

    def _loads(self, total: int, scale: int) -> tuple[int, int, int]:
        if not self._liars:
            not_lighter = (total & self._top).bit_count()
            heavier = ((total - self._ones) & self._top).bit_count()
            return self._rows - not_lighter, not_lighter - heavier, heavier
        truthful = self._liars[0]
        anywhere = truthful | self._liars[scale + 1]
        a, b, c = (
            (part | anywhere).bit_count() + 2 * self._later * (part & truthful).bit_count()
            for part in self._parts(total)
        )
        return a, b, c

    def _may_work(self, total: int, largest: int) -> bool:
        if not self._liars and largest == self._rows:
            return False
        if not self._shared:
            return largest <= self._room
        return len(self._shared) <= self._room or all(
            sum(bool(part & rows) for rows in self._shared) <= self._room
            for part in self._parts(total)
        )

    def outcomes(self, move: Move) -> Job[list[Table | None]]:
        """The table after <, = and >, or None where that cannot be seen."""
        table = self._table
        tables: list[Table | None] = []
        for part in self._parts(self._total(move)):
            if self._rows > MANY_ROWS:
                yield None
            rows = list(self._select(part))
            if self._liars:
                rows += self._select(self._liars[move.scale + 1] & ~part)
                lie = LIAR * (move.scale + 1)
                rows += (bytes([r[0] + lie]) + r[1:] for r in self._select(self._liars[0] & ~part))
            tables.append(Table(table.puzzle, rows, table.coins) if rows else None)
        return tables

    def _select(self, part: int) -> Iterator[bytes]:
        return compress(self._table.rows, part.to_bytes(self._rows, "little"))

    def every(self) -> Job[list[Candidate]]:
        """Every weighing that counting does not rule out, as a heap."""
        found: list[Candidate] = []
        for tried, split in enumerate(splits(self._table.sizes, self._table.ballast), 1):
            total = self._total(Move(split, 0))
            for scale in range(self._scales):
                a, b, c = self._loads(total, scale)
                if self._may_work(total, max(a, b, c)):
                    heappush(found, (max(a, b, c), a * a + b * b + c * c, split, scale))
            if tried % (1 + self._pause // 4) == 0:
                yield None
        return found

    def climb(self, random: Random, steps: int) -> Job[Move | None]:
        """An even weighing: move a coin or two at a time, and keep whatever is no worse."""
        columns, ballast, draw = self._columns, self._table.ballast, random.random
        size, scale = len(columns), self._pick_scale(random)
        places, total, excess = [0] * size, self._top, 0
        loads = self._loads(total, scale)
        score, enough = sum(load * load for load in loads), _even_enough(sum(loads))
        for step in range(1, steps + 1):
            one, other = int(draw() * size), int(draw() * size)
            change = (places[one] + 2 + (draw() < 0.5)) % 3 - 1 - places[one]
            # A second coin moves the other way when the pans need it, and now and then anyway.
            paired = abs(excess + change) > ballast or draw() < 0.3
            if paired and (one == other or abs(places[other] - change) > 1):
                continue
            trial = total + change * (columns[one] - columns[other] if paired else columns[one])
            a, b, c = self._loads(trial, scale)
            if a * a + b * b + c * c <= score:
                total, loads, score = trial, (a, b, c), a * a + b * b + c * c
                places[one] += change
                places[other] -= change * paired
                excess += change * (not paired)
                if max(loads) <= min(enough, self._room) and any(places):
                    break
            if step % self._pause == 0:
                yield None
        if not any(places) or not self._may_work(total, max(loads)):
            return None
        classes = (places[start:stop] for start, stop in pairwise(self._starts))
        split = tuple((each.count(1), each.count(-1)) for each in classes)
        return Move(split, scale)

    def _pick_scale(self, random: Random) -> int:
        """One of the scales that are suspected in the fewest rows, as those waste the least."""
        if not self._liars:
            return 0
        wasted = [rows.bit_count() + 2 * random.random() for rows in self._liars[1:]]
        return wasted.index(min(wasted))


def _even_enough(load: int) -> int:
    """A largest part that is as small as can be, or leaves plenty of room."""
    roomy: int = 3 ** weighings_to_separate(load) * 2 // 9
    return max(-(-load // 3), roomy)
