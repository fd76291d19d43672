"""The Siamese method, climbing to the left."""

from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow


def siamese_left(n: int) -> list[list[int]]:
    """Climb up and to the left; when the way is blocked, drop down one."""
    square = [[0] * n for _ in range(n)]
    i, j = 0, n // 2  # the middle of the top row
    for number in range(1, n * n + 1):
        square[i][j] = number
        up, left = (i - 1) % n, (j - 1) % n  # % n wraps round the edges
        if square[up][left]:
            i = (i + 1) % n
        else:
            i, j = up, left
    return square


def row(n: int, i: int) -> RunRow:
    numbers = RunRow(n)
    numbers.fill_digits(range(n), high=(i + n // 2, -1), low=(i - 1, -2))
    return numbers


def locate(n: int, number: int) -> Cell:
    drops, climbs = divmod(number - 1, n)
    return (2 * drops - climbs) % n, (n // 2 + drops - climbs) % n


METHOD = Method("siamese-left", lambda n: n % 2 == 1, siamese_left, Shortcut(row, locate))
