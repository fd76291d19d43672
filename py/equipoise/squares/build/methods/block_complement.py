"""Counting forwards and backwards, for multiples of 4."""

from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow


def on_block_diagonal(i: int, j: int) -> bool:
    """Whether a cell is on a diagonal of its own 4 by 4 block."""
    return i % 4 == j % 4 or i % 4 + j % 4 == 3


def block_complement(n: int) -> list[list[int]]:
    """Count forwards on the blocks' diagonals, and backwards everywhere else."""
    square = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            k = i * n + j + 1  # 1, 2, 3... in reading order
            square[i][j] = k if on_block_diagonal(i, j) else n * n + 1 - k
    return square


BLOCK = [tuple(on_block_diagonal(i, j) for j in range(4)) for i in range(4)]


def row(n: int, i: int) -> RunRow:
    numbers = RunRow(n)
    numbers.fill_two_ways(range(n), i * n + 1, 1, BLOCK[i % 4])
    return numbers


def locate(n: int, number: int) -> Cell:
    i, j = divmod(number - 1, n)
    return (i, j) if on_block_diagonal(i, j) else (n - 1 - i, n - 1 - j)


METHOD = Method("block-complement", lambda n: n % 4 == 0, block_complement, Shortcut(row, locate))
