"""A magic square of magic squares."""

from math import isqrt

from equipoise.core import limits
from equipoise.squares.build.methods import matlab
from equipoise.squares.build.methods.matlab import matlab_magic
from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow


def factors(n: int) -> list[tuple[int, int]]:
    """The ways to write n as a times b, with 3 <= a <= b."""
    return [(a, n // a) for a in range(3, isqrt(n) + 1) if n % a == 0]


def product(n: int) -> list[list[int]]:
    """Fill a by a blocks with copies of one magic square, in the order that another gives."""
    a, b = factors(n)[0]
    plan, tile = matlab_magic(a), matlab_magic(b)
    return [
        [(plan[i // b][j // b] - 1) * b * b + tile[i % b][j % b] for j in range(n)]
        for i in range(n)
    ]


def row(n: int, i: int) -> RunRow:
    a, b = factors(n)[0]
    tile, numbers = matlab.row(b, i % b), RunRow(n)
    for block, turn in enumerate(matlab.row(a, i // b).stretch(range(a))):
        numbers.fill_from(tile, range(b), block * b, (turn - 1) * b * b)
    return numbers


def locate(n: int, number: int) -> Cell:
    a, b = factors(n)[0]
    turn, rest = divmod(number - 1, b * b)
    (down, across), (i, j) = matlab.locate(a, turn + 1), matlab.locate(b, rest + 1)
    return down * b + i, across * b + j


METHOD = Method(
    "product", lambda n: bool(factors(n)), product, Shortcut(row, locate), limit=limits.WHOLE_ORDER
)
