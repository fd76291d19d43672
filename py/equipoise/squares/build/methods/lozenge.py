"""Conway's lozenge method for odd orders."""

from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow


def lozenge(n: int) -> list[list[int]]:
    """Climb n diagonals, odd numbers inside the diamond and even numbers outside it."""
    square = [[0] * n for _ in range(n)]
    for run in range(n):
        i, j = n // 2 + run // 2, (run + 1) // 2  # on the diamond's lower left side
        # The run's odd numbers cross the diamond, and its even ones carry straight on.
        numbers = range(run * n + 1, run * n + n + 1)
        for number in [k for k in numbers if k % 2] + [k for k in numbers if k % 2 == 0]:
            square[i][j] = number
            i, j = (i - 1) % n, (j + 1) % n  # % n wraps round the edges
    return square


def row(n: int, i: int) -> RunRow:
    numbers = RunRow(n)
    numbers.fill_digits(range(n), high=(i - n // 2, 1), low=(n // 2 - i, 1))
    return numbers


def locate(n: int, number: int) -> Cell:
    high, low = divmod(number - 1, n)
    half = (n + 1) // 2  # multiplying by this halves a number, modulo n
    return (n // 2 + (high - low) * half) % n, (high + low) * half % n


METHOD = Method("lozenge", lambda n: n % 2 == 1, lozenge, Shortcut(row, locate))
