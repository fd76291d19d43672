"""Counting, then swapping mirror cells, for orders 6, 10, 14…"""

from itertools import pairwise

from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow


def on_diagonal(n: int, i: int, j: int) -> bool:
    return i == j or i + j == n - 1


def colour(n: int, i: int, j: int) -> str | None:
    """Two chequered regions, each cut short by a stepped boundary line."""
    a, b = min(i, n - 1 - i), min(j, n - 1 - j)  # how far from the edges
    even = (a + b) % 2 == 0
    if a < b:  # the top and bottom wedges
        if even:
            return "blue" if j >= 3 else None
        return "green" if i >= 2 else None
    if a > b:  # the left and right wedges
        if even:
            return "green" if i >= 3 else None
        return "blue" if j >= 2 else None
    return None


def mirror_swap(n: int) -> list[list[int]]:
    """Count forwards on the diagonals and backwards off them, then swap."""
    square = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            k = i * n + j + 1  # 1, 2, 3... in reading order
            square[i][j] = k if on_diagonal(n, i, j) else n * n + 1 - k
    for i in range(n):
        for j in range(n):
            below, right = n - 1 - i, n - 1 - j  # the mirror row and column
            if colour(n, i, j) == "blue" and i < below:
                square[i][j], square[below][j] = square[below][j], square[i][j]
            if colour(n, i, j) == "green" and j < right:
                square[i][j], square[i][right] = square[i][right], square[i][j]
    return square


def row(n: int, i: int) -> RunRow:
    a = min(i, n - 1 - i)
    counts = {
        None: (n * n - i * n, -1),
        "blue": (i * n + n, -1),
        "green": (n * n - i * n - n + 1, 1),
    }
    numbers = RunRow(n)
    # Between the boundary line, the diagonals and the middle, two colours take turns.
    for start, stop in pairwise(sorted({0, 2, 3, a, a + 1, n // 2, n - 1 - a, n - a, n})):
        if start in (i, n - 1 - i):
            numbers.fill(range(start, stop), i * n + 1, 1)
        elif i >= 3 and start >= 3:  # past both lines; green is n² + 1 less what blue would be
            blue = colour(n, i, start) == "blue"
            numbers.fill_two_ways(range(start, stop), i * n + n, -1, (blue, not blue))
        else:
            for j in range(start, min(stop, start + 2)):
                numbers.fill(range(j, stop, 2), *counts[colour(n, i, j)])
    return numbers


def locate(n: int, number: int) -> Cell:
    i, j = divmod(number - 1, n)
    if on_diagonal(n, i, j):
        return i, j
    opposite = n - 1 - i, n - 1 - j
    swapped = {None: opposite, "blue": (i, n - 1 - j), "green": (n - 1 - i, j)}
    return swapped[colour(n, *opposite)]


METHOD = Method("mirror-swap", lambda n: n % 4 == 2, mirror_swap, Shortcut(row, locate))
