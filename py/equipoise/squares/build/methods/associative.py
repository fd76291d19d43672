"""Squares in which cells opposite through the centre have one sum."""

from itertools import pairwise

from equipoise.squares.build.methods import siamese as odd
from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.build.methods.siamese import siamese
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow


def is_kept(n: int, i: int, j: int) -> bool:
    """Whether a cell is in the middle block, half the square wide, or in a corner block."""
    middle = range(n // 4, n - n // 4)
    return (i in middle) == (j in middle)


def associative(n: int) -> list[list[int]]:
    """Count forwards in the middle and the corners, and backwards along the sides."""
    if n % 2 == 1:
        return siamese(n)  # its walk is the same backwards, turned half round
    square = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            k = i * n + j + 1  # 1, 2, 3... in reading order
            square[i][j] = k if is_kept(n, i, j) else n * n + 1 - k
    return square


def row(n: int, i: int) -> RunRow:
    if n % 2:
        return odd.row(n, i)
    numbers = RunRow(n)
    for start, stop in pairwise((0, n // 4, n - n // 4, n)):
        count = (i * n + 1, 1) if is_kept(n, i, start) else (n * n - i * n, -1)
        numbers.fill(range(start, stop), *count)
    return numbers


def locate(n: int, number: int) -> Cell:
    if n % 2:
        return odd.locate(n, number)
    i, j = divmod(number - 1, n)
    return (i, j) if is_kept(n, i, j) else (n - 1 - i, n - 1 - j)


METHOD = Method(
    "associative",
    lambda n: n % 4 != 2,
    associative,
    Shortcut(row, locate),
    promises=frozenset({"associative"}),
)
