"""Strachey's four quarters, for orders 6, 10, 14…"""

from itertools import pairwise

from equipoise.squares.build.methods import siamese as odd
from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.build.methods.siamese import siamese
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import RunRow

TURNS = ((0, 2), (3, 1))
"""The order in which the quarters are filled."""


def is_traded(n: int, i: int, j: int) -> bool:
    """Whether a cell trades places with the one half the square above or below it."""
    half, k = n // 2, n // 4
    if j >= half:
        return j > n - k  # the last k - 1 columns
    if i % half == k:
        return 1 <= j <= k  # a quarter's middle row starts one cell in
    return j < k


def strachey(n: int) -> list[list[int]]:
    """Fill each quarter with a Siamese square, then trade some cells top to bottom."""
    half = n // 2
    small = siamese(half)
    square = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            turn = TURNS[i // half][j // half]
            square[i][j] = small[i % half][j % half] + turn * half * half
    for i in range(half):
        for j in range(n):
            if is_traded(n, i, j):
                square[i][j], square[i + half][j] = square[i + half][j], square[i][j]
    return square


def row(n: int, i: int) -> RunRow:
    half, k = n // 2, n // 4
    small, numbers = odd.row(half, i % half), RunRow(n)
    cuts = (1, k + 1) if i % half == k else (k,)
    for start, stop in pairwise((0, *cuts, half, n - k + 1, n) if k > 1 else (0, *cuts, half, n)):
        at = start // half * half
        turn = TURNS[i // half ^ is_traded(n, i, start)][start // half]
        numbers.fill_from(small, range(start - at, stop - at), at, turn * half * half)
    return numbers


def locate(n: int, number: int) -> Cell:
    half = n // 2
    turn, rest = divmod(number - 1, half * half)
    i, j = odd.locate(half, rest + 1)
    lower = turn in TURNS[1]
    j += half * TURNS[lower].index(turn)
    return i + half * (lower ^ is_traded(n, i, j)), j


METHOD = Method("strachey", lambda n: n % 4 == 2, strachey, Shortcut(row, locate))
