"""A magic square inside a magic square inside a magic square…

A border of side k holds the 2k − 2 smallest numbers not used further out, each facing its partner.
"""

from math import isqrt

from equipoise.core import limits
from equipoise.squares.build.methods.block_complement import block_complement
from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import ComputedRow, RunRow

OPENINGS = {
    4: ((10, -3, -4, -6), (7, 8, -5, -9)),
    6: ((13, 14, -3, -4, -11, -12), (5, 8, 10, -6, -7, -9)),
}
"""The top and left sides of the borders of sides 6 and 8. Larger even borders begin likewise."""


def side(k: int, place: int, left: bool) -> int:
    """Which small number is at this place between the corners of a border's top or left side.

    A minus sign means that its partner is here, and that it is on the opposite side.
    """
    if k % 2 == 1:  # zigzag between the bottom and the left, then the top and the right
        if not left:
            return -2 * place - 1 if place < k // 2 else 2 * place + 3
        if place == k // 2 - 1:
            return -k
        return 2 * place + 2 if place < k // 2 else -2 * place - 4
    opening = 4 if k % 4 == 2 else 6
    if place < opening:
        return OPENINGS[opening][left][place]
    group, turn = divmod(place - opening, 4)  # in fours: here, there, there, here
    rank = 2 * opening + 3 + 8 * group + 4 * left + turn
    return rank if turn in (0, 3) else -rank


def border(k: int, i: int, j: int) -> int:
    """The same for any cell of a border of side k."""
    if 0 < i < k - 1:
        return side(k, i - 1, True) * (-1 if j else 1)
    if 0 < j < k - 1:
        return side(k, j - 1, False) * (-1 if i else 1)
    corners = (k - 1, k + 1) if k % 2 == 1 else (1, 2)
    return corners[i != j] * (-1 if i else 1)


def cell(n: int, i: int, j: int) -> int:
    depth = min(i, j, n - 1 - i, n - 1 - j)
    if n % 2 == 0 and depth >= n // 2 - 2:  # no border fits round order 2: the core is 4 by 4
        return block_complement(4)[i - n // 2 + 2][j - n // 2 + 2] + n * n // 2 - 8
    k = n - 2 * depth
    used = (n * n - k * k) // 2  # the small numbers in the borders further out
    rank = border(k, i - depth, j - depth) if k > 1 else 1
    return used + rank if rank > 0 else n * n + 1 - used + rank


def bordered(n: int) -> list[list[int]]:
    """Keep the middle numbers for the core, and wrap it in borders of small and large pairs."""
    return [[cell(n, i, j) for j in range(n)] for i in range(n)]


def row(n: int, i: int) -> RunRow:
    return ComputedRow(n, lambda part: (cell(n, i, j) for j in range(n)[part]))


def locate(n: int, number: int) -> Cell:
    # The inner square of side k holds the k² numbers in the middle.
    k = isqrt(abs(2 * number - n * n - 1)) + 1
    span = range((n - max(k, 4)) // 2, n - (n - max(k, 4)) // 2)
    edges = span if k <= 4 else (span[0], span[-1])
    # A border's small numbers go round in order, so each is about half its rank along a side.
    middle = (min(number, n * n + 1 - number) - (n * n - len(span) ** 2) // 2) // 2
    places = span if k <= 4 else (*edges, *span[max(0, middle - 8) : middle + 8])
    ring = ((place, edge) for place in places for edge in edges)
    return next((i, j) for a, b in ring for i, j in ((a, b), (b, a)) if cell(n, i, j) == number)


METHOD = Method(
    "bordered",
    lambda n: n >= 5,
    bordered,
    Shortcut(row, locate),
    limit=limits.WHOLE_ORDER,
    promises=frozenset({"bordered"}),
)
