"""Squares made of two layers of the digits 0 to n − 1: a cell is n·high + low + 1."""

from collections.abc import Callable
from functools import lru_cache
from operator import add

from equipoise.squares.build.methods.method import Shortcut
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import ComputedRow, RunRow


def weave(thread: list[int]) -> list[list[int]]:
    """Lay a thread along the rows and down the columns, taking turns with its partner."""
    n = len(thread)
    threads = thread, [n - 1 - digit for digit in thread]
    return [[n * threads[i % 2][j] + threads[j % 2][i] + 1 for j in range(n)] for i in range(n)]


def balanced(n: int) -> list[int]:
    """The digits of an odd order, arranged so that every diagonal gets its fair share.

    When 3 divides n some diagonals meet only every third digit, so each third needs the same sum.
    """
    if n % 3:
        return list(range(n))
    m = n // 2
    # Measured from the middle digit m, one third must add up to 0.
    third = [1, 2, -3] if n % 12 == 9 else [1, -2, 3, 4, -6]
    while len(third) < n // 3:
        k = abs(third[-1])
        third += [k + 1, -k - 2, -k - 3, k + 4]
    spare = sorted(set(range(1, m + 1)) - {abs(k) for k in third})
    digits = [m] * n
    places = [*range(2, n, 3), *range(m + 3, n, 3)]
    for place, k in zip(places, third + spare, strict=True):
        digits[place], digits[n - 1 - place] = m + k, m - k
    return digits


def slide(n: int, start: int) -> list[list[int]]:
    """Write the digits down one column. Each next column slides them two up, or two down."""
    digits = balanced(n)
    square = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            shift = 2 * (j - start)
            square[i][j] = n * digits[(i + shift) % n] + digits[(i - shift) % n] + 1
    return square


def shortcut(
    thread: Callable[[int], list[int]], start: Callable[[int], int] = lambda n: 0
) -> Shortcut:
    """Rows of the square that weaves this thread, or at an odd order slides from this column."""

    def row(n: int, i: int) -> RunRow:
        highs, lows = _slid(n, start(n), i) if n % 2 else _woven(thread, n, i)
        return ComputedRow(n, lambda part: map(add, highs[part], lows[part]))

    def locate(n: int, number: int) -> Cell:
        return _find_slid(n, start(n), number) if n % 2 else _find_woven(thread, n, number)

    return Shortcut(row, locate)


@lru_cache(maxsize=2)
def _threads(thread: Callable[[int], list[int]], n: int) -> tuple[list[int], list[int]]:
    """What the high digits are worth along the even rows, and along the odd rows."""
    digits = thread(n)
    return [n * digit for digit in digits], [n * (n - 1 - digit) for digit in digits]


def _woven(thread: Callable[[int], list[int]], n: int, i: int) -> tuple[list[int], list[int]]:
    highs = _threads(thread, n)
    return highs[i % 2], [highs[0][i] // n + 1, highs[1][i] // n + 1] * (n // 2)


def _find_woven(thread: Callable[[int], list[int]], n: int, number: int) -> Cell:
    high, low = divmod(number - 1, n)
    highs = _threads(thread, n)

    def place(digit: int, line: int, parity: int) -> int | None:
        """Where a digit is among the even or the odd places of an even or odd line."""
        digits = highs[line][parity::2]
        return 2 * digits.index(n * digit) + parity if n * digit in digits else None

    cells = ((place(low, b, a), place(high, a, b)) for a in (0, 1) for b in (0, 1))
    return next((i, j) for i, j in cells if i is not None and j is not None)


@lru_cache(maxsize=2)
def _columns(n: int) -> tuple[list[int], list[int]]:
    """What the high and the low digits are worth, three times over so that no slice wraps."""
    digits = balanced(n)
    return [n * digit for digit in digits] * 3, [digit + 1 for digit in digits] * 3


def _slid(n: int, start: int, i: int) -> tuple[list[int], list[int]]:
    highs, lows = _columns(n)
    up, down = (i - 2 * start) % n, (i + 2 * start) % n
    return highs[up : up + 2 * n : 2], lows[down + 2 * n : down : -2]


def _find_slid(n: int, start: int, number: int) -> Cell:
    up, down = (_columns(n)[0].index(n * digit) for digit in divmod(number - 1, n))
    return (up + down) * pow(2, -1, n) % n, (start + (up - down) * pow(4, -1, n)) % n
