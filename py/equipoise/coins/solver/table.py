"""A position as the search sees it: a row of bytes for each case, a column for each coin.

A row is a tag and then 1 for each fake. Coins known to be genuine have no column. Columns and rows
are put in a standard order, so that positions which differ only in their coins' names usually get
the same key, and equal keys always mean the same problem.
"""

from collections.abc import Iterable, Sequence
from heapq import merge
from itertools import compress, islice
from typing import NamedTuple

from equipoise.coins.model.coin_set import CoinSet
from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.weighing import Direction, Verdict, Weighing, World
from equipoise.coins.positions.splits import Split, load_pans
from equipoise.core.jobs import Job

HEAVY, SUBJECT_HEAVY, LIAR = 1, 2, 4
"""A tag's bits. From LIAR up is 0 while no scale has lied, else 1 + the scale that has."""

MANY_ROWS = 1_000
"""Past this, one pass over the rows takes long enough to pause after it."""
_ROWS_PER_PAUSE = 8_000


class Move(NamedTuple):
    split: Split
    scale: int


class Table:
    def __init__(self, puzzle: Puzzle, rows: Iterable[bytes], coins: Sequence[int]) -> None:
        self.puzzle = puzzle
        # The garbage collector learns to skip a tuple of bytes, but walks a list every time.
        self.rows = tuple(rows)
        self.coins = coins
        rules = puzzle.rules
        self._plain = len(rules.directions) == 1 and not rules.subject and not rules.broken
        """Whether each row is an answer of its own."""
        self.answers = self.rows if self._plain else tuple(self._answers())

    @staticmethod
    def row(puzzle: Puzzle, world: World, coins: Sequence[int], lied: bool) -> bytes:
        tag = HEAVY * (world.direction == "heavy")
        if puzzle.rules.subject:
            tag += SUBJECT_HEAVY * (puzzle.answer(world).direction == "heavy")
        if lied and world.broken is not None:
            tag += LIAR * (world.broken + 1)
        return bytes([tag, *map(world.coins.__contains__, coins)])

    def _answers(self) -> list[object]:
        """For each row, something that is equal just when the answers are."""
        rules = self.puzzle.rules
        if rules.subject:
            return [row[0] & SUBJECT_HEAVY for row in self.rows]
        if rules.asks_direction:
            return [(row[0] & HEAVY, row[1:]) for row in self.rows]
        return [row[1:] for row in self.rows]

    def load(self, weighings: int) -> int:
        """How many series of outcomes these cases need at the least, with so many weighings left.

        Each answer needs one; until a scale lies, a lie may begin in two ways at each weighing.
        """
        answers = len(self.rows) if self._plain else len(set(self.answers))
        if answers == 1 or not self.puzzle.rules.broken:
            return answers
        truthful = {a for a, row in zip(self.answers, self.rows, strict=True) if row[0] < LIAR}
        return answers + 2 * weighings * len(truthful)

    def verdict(self) -> Verdict | None:
        if self.load(0) > 1:
            return None
        subject = self.puzzle.rules.subject
        coins = frozenset([subject] if subject else compress(self.coins, self.rows[0][1:]))
        heavy = {row[0] & (SUBJECT_HEAVY if subject else HEAVY) for row in self.rows}
        direction: Direction = "heavy" if any(heavy) else "light"
        return Verdict(coins, direction if coins and len(heavy) == 1 else None)


class Standard:
    """A table in standard order, with its coins in classes of interchangeable ones."""

    def __init__(self, table: Table, classes: list[list[int]], rows: Sequence[bytes]) -> None:
        self.puzzle = table.puzzle
        self.sizes = [len(members) for members in classes]
        self.coins = [table.coins[column - 1] for members in classes for column in members]
        self.width = len(self.coins) + 1
        self.rows = tuple(rows)
        self.data = b"".join(self.rows)
        genuine = self.puzzle.n + self.puzzle.rules.spare - len(self.coins)
        self.ballast = min(genuine, len(self.coins))
        self.key = self.data, self.width, self.ballast

    def weighing(self, move: Move) -> Weighing:
        genuine = self.puzzle.all_coins - CoinSet.of(self.coins)
        classes, at = [], 0
        for size in self.sizes:
            classes.append(self.coins[at : at + size])
            at += size
        return load_pans(classes, move.split, genuine, move.scale)


def standardise(table: Table) -> Job[Standard]:
    data, width = b"".join(table.rows), len(table.coins) + 1
    classes = yield from _classes(table.rows, data, width)
    order = [0, *(column for members in classes for column in members)]
    moved = bytearray(len(order) * len(table.rows))
    for to, column in enumerate(order):
        moved[to :: len(order)] = data[column::width]
    return Standard(table, classes, (yield from _sorted_rows(bytes(moved), len(order))))


def _sorted_rows(data: bytes, width: int) -> Job[list[bytes]]:
    starts, runs = range(0, len(data), width), []
    for first in range(0, len(starts), _ROWS_PER_PAUSE):
        if first:
            yield None
        runs.append(sorted(data[at : at + width] for at in starts[first : first + _ROWS_PER_PAUSE]))
    if len(runs) == 1:
        return runs[0]
    rows: list[bytes] = []
    merged = merge(*runs)
    for _ in runs:
        yield None
        rows += islice(merged, _ROWS_PER_PAUSE)
    yield None
    return rows


def lanes(column: Iterable[int]) -> int:
    """One big integer with a byte for each row, so that arithmetic treats all rows at once."""
    return int.from_bytes(column, "little")


def _classes(rows: Sequence[bytes], data: bytes, width: int) -> Job[list[list[int]]]:
    """The columns that hold a fake, in classes, ordered by what does not depend on their names."""
    tags = data[::width]
    by_tag = [
        lanes(tags.translate(bytes(tag) + b"\1" + bytes(255 - tag))) for tag in sorted(set(tags))
    ]
    columns = [lanes(data[column::width]) for column in range(width)]
    known: set[bytes] = set()
    for first in range(0, len(rows), _ROWS_PER_PAUSE):
        if first:
            yield None
        known.update(rows[first : first + _ROWS_PER_PAUSE])

    def can_swap(a: int, b: int) -> Job[bool]:
        only_a = (columns[a] & ~columns[b]).to_bytes(len(rows), "little")
        for tried, row in enumerate(compress(rows, only_a), 1):
            if row[:a] + b"\0" + row[a + 1 : b] + b"\1" + row[b + 1 :] not in known:
                return False
            if tried % MANY_ROWS == 0:
                yield None
        return True

    similar: dict[tuple[int, ...], list[list[int]]] = {}
    for column in range(1, width):
        if columns[column]:
            counts = tuple([(columns[column] & tag).bit_count() for tag in by_tag])
            classes = similar.setdefault(counts, [])
            for members in classes:
                if len(rows) > MANY_ROWS:
                    yield None
                if (yield from can_swap(members[0], column)):
                    members.append(column)
                    break
            else:
                classes.append([column])
    return [members for counts in sorted(similar) for members in sorted(similar[counts], key=len)]
