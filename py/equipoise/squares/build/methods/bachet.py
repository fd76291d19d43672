"""Bachet's method for odd orders."""

from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow


def bachet(n: int) -> list[list[int]]:
    """Slide down and to the right; after each multiple of n, jump two down."""
    square = [[0] * n for _ in range(n)]
    i, j = (n // 2 + 1) % n, n // 2  # just below the centre
    for number in range(1, n * n + 1):
        square[i][j] = number
        if number % n == 0:
            i = (i + 2) % n  # % n wraps round the edges
        else:
            i, j = (i + 1) % n, (j + 1) % n
    return square


def row(n: int, i: int) -> RunRow:
    half = (n + 1) // 2  # multiplying by this halves a number, modulo n
    numbers = RunRow(n)
    for j in (0, 1):
        numbers.fill_digits(range(j, n, 2), high=((i - j - 1) * half, -1), low=((i + j) * half, 1))
    return numbers


def locate(n: int, number: int) -> Cell:
    jumps, slides = divmod(number - 1, n)
    return (n // 2 + 1 + slides + jumps) % n, (n // 2 + slides - jumps) % n


METHOD = Method("bachet", lambda n: n % 2 == 1, bachet, Shortcut(row, locate))
