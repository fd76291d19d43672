"""Squares that stay magic when every number is squared, at orders that are powers of a prime."""

from collections.abc import Iterable
from functools import lru_cache
from math import isqrt
from operator import add, mul
from random import Random
from typing import TypeAlias

from equipoise.core import limits
from equipoise.squares.build.methods.method import Method, Shortcut
from equipoise.squares.model.orientation import Cell
from equipoise.squares.model.row import ComputedRow, RunRow

Recipe: TypeAlias = tuple[list[int], list[int], int]
"""One base-p digit of a cell: weights for its row's digits and its column's, and a constant."""

_CELL_COST = 50
"""One cell by its recipes takes about as long as this many entries of a row's tables."""


def prime_power(n: int) -> tuple[int, int]:
    """The smallest prime p in n, and the largest d with p ** d <= n."""
    p = next((k for k in range(2, isqrt(n) + 1) if n % k == 0), n)
    return p, next(d for d in range(n) if p ** (d + 1) > n)


def independent(vectors: list[list[int]], p: int) -> bool:
    """Whether no vector is a mixture of the others, modulo p."""
    while vectors:
        first, *rest = vectors
        k = next((k for k, x in enumerate(first) if x % p), None)
        if k is None:
            return False
        vectors = [
            [(y * first[k] - x * other[k]) % p for x, y in zip(first, other, strict=True)]
            for other in rest
        ]
    return True


def fits(recipe: Recipe, others: list[Recipe], p: int) -> bool:
    """Whether this digit and any other take every pair of values equally often along a line."""
    lines = [(0, 1), (1, 0), (1, 1), (1, -1)]  # a row, a column and the two diagonals
    if p ** len(recipe[0]) == 8:
        lines = lines[:2]  # order 8 has no room for more, so its diagonals are tested instead
    for down, across in lines:
        mine, *theirs = (
            [down * x + across * y for x, y in zip(a, b, strict=True)]
            for a, b, _ in [recipe, *others]
        )
        if not all(independent([mine, other], p) for other in theirs):
            return False
    return independent([a + b for a, b, _ in [recipe, *others]], p)


def cell(recipes: list[Recipe], p: int, i: int, j: int) -> int:
    """A recipe makes one digit: weights for the digits of i and of j, and a constant."""
    d = len(recipes) // 2
    digits = [line // p**k % p for line in (i, j) for k in range(d)]
    number = 0
    for a, b, constant in recipes:
        number = number * p + (sum(map(mul, a + b, digits)) + constant) % p
    return number + 1


def diagonals_work(recipes: list[Recipe]) -> bool:
    """Whether the diagonals of order 8 have an eighth of the total, and of the squares' total."""
    return all(
        8 * sum(cell(recipes, 2, i, abs(edge - i)) ** power for i in range(8))
        == sum(k**power for k in range(1, 65))
        for edge in (0, 7)
        for power in (1, 2)
    )


def find_recipes(n: int) -> list[Recipe]:
    """Draw recipes by lot, keeping those that fit, until there is one for every digit."""
    p, d = prime_power(n)
    draw = Random(n).random
    while True:
        recipes: list[Recipe] = []
        for _ in range(40 * d):
            lots = [int(draw() * p) for _ in range(2 * d + 1)]
            recipe = lots[:d], lots[d:-1], lots[-1]
            if len(recipes) < 2 * d and fits(recipe, recipes, p):
                recipes.append(recipe)
        if len(recipes) == 2 * d and (n > 8 or diagonals_work(recipes)):
            return recipes


def bimagic(n: int) -> list[list[int]]:
    """Write each number in base p, and make each digit from the digits of the row and column."""
    p, recipes = prime_power(n)[0], find_recipes(n)
    return [[cell(recipes, p, i, j) for j in range(n)] for i in range(n)]


@lru_cache(maxsize=2)
def _edges(n: int) -> tuple[list[Recipe], list[int], list[int]]:
    """The recipes, and what each column adds to the high and the low half of the digits."""
    recipes = find_recipes(n)
    return recipes, *_along(n, [b for _, b, _ in recipes], 0)


def _along(n: int, weights: list[list[int]], start: int) -> tuple[list[int], list[int]]:
    """The high and low halves of `start` plus each line's digits, so weighted, with no carries."""
    p, d = prime_power(n)
    highs, lows = [start // n], [start % n]
    for k in range(d):
        step = sum(each[k] % p * p**place for place, each in enumerate(reversed(weights)))
        for halves, half in zip((highs, lows), divmod(step, n), strict=True):
            after = _added(n, half, 1, 0)
            for _ in range(p - 1):
                halves += [after[value] for value in halves[-(p**k) :]]
    return highs, lows


def _added(n: int, half: int, worth: int, plus: int) -> list[int]:
    """For each k below n, plus + worth·(k + half), adding digit by digit with no carries."""
    p, d = prime_power(n)
    sums = [plus]
    for place in (p**k for k in range(d)):
        digits = [(half // place + k) % p * place * worth for k in range(p)]
        sums = [digit + rest for digit in digits for rest in sums]
    return sums


def row(n: int, i: int) -> RunRow:
    p, (recipes, highs, lows) = prime_power(n)[0], _edges(n)

    def numbers(part: slice) -> Iterable[int]:
        if len(range(n)[part]) * _CELL_COST < n:
            return (cell(recipes, p, i, j) for j in range(n)[part])
        high, low = divmod(cell(recipes, p, i, 0) - 1, n)
        upper, lower = _added(n, high, n, 0).__getitem__, _added(n, low, 1, 1).__getitem__
        return map(add, map(upper, highs[part]), map(lower, lows[part]))

    return ComputedRow(n, numbers)


def locate(n: int, number: int) -> Cell:
    (p, d), (recipes, highs, lows) = prime_power(n), _edges(n)
    columns = {n * high + low: j for j, (high, low) in enumerate(zip(highs, lows, strict=True))}
    # What a column would have to add to the start of the top row, and then of every row.
    corner, places = cell(recipes, p, 0, 0) - 1, [p**k for k in range(2 * d)]
    first = sum(((number - 1) // place - corner // place) % p * place for place in places)
    halves = _along(n, [[-weight for weight in a] for a, _, _ in recipes], first)
    lacking = (n * high + low for high, low in zip(*halves, strict=True))
    return next((i, columns[rest]) for i, rest in enumerate(lacking) if rest in columns)


def _suits(n: int) -> bool:
    if n < 8:
        return False
    p, d = prime_power(n)
    return d >= 2 and p**d == n


METHOD = Method(
    "bimagic",
    _suits,
    bimagic,
    Shortcut(row, locate),
    limit=limits.WHOLE_ORDER,
    promises=frozenset({"bimagic"}),
)
