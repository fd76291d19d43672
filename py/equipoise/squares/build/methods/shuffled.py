"""A square found by local search: shuffle the numbers, then swap them until the lines agree."""

from collections.abc import Iterator
from random import Random

from equipoise.squares.build.methods.method import Method

_LARGEST = 30
"""The search slows steeply with the order, so it ends where it is still quick."""


def pick(draw: Random, count: int) -> int:
    """One of 0 to count - 1. Only random() draws the same in every version of Python."""
    return int(draw.random() * count)


def mend_columns(square: list[list[int]], draw: Random) -> bool:
    """Make the columns right, one by one. Swapping within a row never changes that row's sum."""
    n = len(square)
    total = sum(map(sum, square)) // n
    for j in range(n - 1):
        excess = sum(row[j] for row in square) - total
        for _ in range(20 * n):
            if excess == 0:
                break
            k = j + 1 + pick(draw, n - 1 - j)
            misses = [abs(excess - row[j] + row[k]) for row in square]
            miss = min(misses)
            # When no swap helps, any swap will do.
            row = square[misses.index(miss) if miss < abs(excess) else pick(draw, n)]
            excess -= row[j] - row[k]
            row[j], row[k] = row[k], row[j]
        if excess:
            return False
    return True


def mend_diagonals(square: list[list[int]], draw: Random) -> bool:
    """Swap whole rows and columns for a while, which keeps their sums, to right the diagonals."""
    n = len(square)
    total = sum(square[0])
    for _ in range(n * n):
        first_done = sum(square[i][i] for i in range(n)) == total
        if first_done and sum(square[i][-1 - i] for i in range(n)) == total:
            return True
        a, b = pick(draw, n), pick(draw, n)
        square[a], square[b] = square[b], square[a]
        if first_done:  # swapping the same two columns as well keeps the first diagonal
            for row in square:
                row[a], row[b] = row[b], row[a]
    return False


def arrangements(numbers: list[int], n: int, seed: int) -> Iterator[list[list[int]] | None]:
    """Shuffle, then mend the rows, the columns and the diagonals. If that fails, start again.

    It gives None between stages, so that whoever is waiting can give up.
    """
    draw = Random(seed)
    while True:
        yield None
        shuffled = sorted(numbers, key=lambda _: draw.random())
        square = [shuffled[i * n : i * n + n] for i in range(n)]
        if mend_columns(square, draw):
            yield None
            square = [list(column) for column in zip(*square, strict=True)]  # now they are rows
            if mend_columns(square, draw):
                for _ in range(4 * n):
                    yield None
                    if mend_diagonals(square, draw):
                        yield square


def attempts(n: int, seed: int) -> Iterator[list[list[int]] | None]:
    return arrangements(list(range(1, n * n + 1)), n, seed)


def random_square(n: int, seed: int) -> list[list[int]]:
    return next(filter(None, attempts(n, seed)))


METHOD = Method(
    "random", lambda n: n >= 3, random_square, seeded=True, limit=_LARGEST, search=attempts
)
