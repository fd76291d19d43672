"""Conway's LUX method, for orders 6, 10, 14…"""

from itertools import pairwise

from equipoise.squares.build.methods import siamese as odd
from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.build.methods.siamese import siamese
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow

STROKES = {"L": ((4, 1), (2, 3)), "U": ((1, 4), (2, 3)), "X": ((1, 4), (3, 2))}
"""The order in which a pen that writes each letter visits the cells of a block."""


def letter(n: int, i: int, j: int) -> str:
    """The letter of the 2 by 2 block in row i and column j of the blocks."""
    middle = n // 4
    if j == middle and i in (middle, middle + 1):
        return "U" if i == middle else "L"  # the middle U trades with the L above
    if i <= middle:
        return "L"
    return "U" if i == middle + 1 else "X"


def lux(n: int) -> list[list[int]]:
    """Visit the blocks in Siamese order, and write four numbers in each, along its letter."""
    visits = siamese(n // 2)
    square = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            stroke = STROKES[letter(n, i // 2, j // 2)]
            square[i][j] = 4 * (visits[i // 2][j // 2] - 1) + stroke[i % 2][j % 2]
    return square


def row(n: int, i: int) -> RunRow:
    visits, numbers = odd.row(n // 2, i // 2), RunRow(n)
    for start, stop in pairwise((0, n // 4, n // 4 + 1, n // 2)):
        for at, place in enumerate(STROKES[letter(n, i // 2, start)][i % 2]):
            numbers.fill_from(visits, range(start, stop), at, place - 4, spread=2, times=4)
    return numbers


def locate(n: int, number: int) -> Cell:
    visit, place = divmod(number - 1, 4)
    i, j = odd.locate(n // 2, visit + 1)
    stroke = STROKES[letter(n, i, j)]
    lower = place + 1 in stroke[1]
    return 2 * i + lower, 2 * j + stroke[lower].index(place + 1)


METHOD = Method("lux", lambda n: n % 4 == 2, lux, Shortcut(row, locate))
