"""Varied magic squares of different, pleasant numbers: the answers that exercises are cut from."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from equipoise.figures.model.figure import Figure
from equipoise.squares.build.choosing import construct


class NumberKind(NamedTuple):
    """A kind of number. All of one square's numbers are multiples of one over a denominator."""

    denominators: tuple[int, ...]
    usual: dict[int, int]
    """The largest number if none is asked for, by order."""
    signed: bool = False

    def numerators(self, largest: int, denominator: int) -> range:
        top = largest * denominator
        return range(-top if self.signed else 1, top + 1)

    def least_largest(self, order: int) -> int:
        """The smallest limit that leaves a different number for every cell."""
        cells, finest = order**2, max(self.denominators)
        return next(
            top for top in range(1, cells + 1) if len(self.numerators(top, finest)) >= cells
        )


KINDS = {
    "whole": NumberKind((1,), {3: 20, 4: 30, 5: 50, 6: 60}),
    "negatives": NumberKind((1,), {3: 10, 4: 15, 5: 20, 6: 30}, signed=True),
    "decimals": NumberKind((10,), {3: 3, 4: 4, 5: 5, 6: 6}),
    "fractions": NumberKind((2, 3, 4, 5, 6, 8, 10, 12), {3: 3, 4: 4, 5: 6, 6: 8}),
}

PRODUCT_LIMITS = {3: (36, 150), 4: (28, 50)}
"""By order, the least limit that leaves room for a square of products, and the usual one."""

_LATIN_PAIRS = {
    3: ("201012120", "102210021"),
    4: ("0123230132101032", "0123321010322301"),
}
"""Two orthogonal Latin squares whose diagonals also add up to the same as their rows."""
_NUDGES = 200
_THREE = ((1, -1, 0, -1, 0, 1, 0, 1, -1), (0, -1, 1, 1, 0, -1, -1, 1, 0))


def draw_answer(
    order: int, kind: NumberKind, largest: int, random: Random
) -> tuple[list[int], int]:
    """A magic square in which the kind of number really shows: its numerators and denominator."""
    roomy = [d for d in kind.denominators if len(kind.numerators(largest, d)) >= order**2]
    denominator = random.choice(roomy[:5])
    while True:
        cells = _wander(order, kind.numerators(largest, denominator), random)
        both_signs = sum(cell < 0 for cell in cells) >= order and max(cells) > 0
        parts = sum(cell % denominator > 0 for cell in cells) >= order
        if (both_signs or not kind.signed) and (parts or denominator == 1):
            return cells, denominator


def draw_product(square: Figure, largest: int, random: Random) -> list[int]:
    """A square of different numbers with equal products: one factor from each Latin square."""
    order = square.size
    top = max(3, round(largest**0.25) + 2) if order == 3 else max(7, round(largest**0.5) + 2)

    def factors() -> list[int]:
        if order == 4:
            return random.sample(range(1, top + 1), 4)
        # A diagonal of order 3 holds the middle factor three times, so they must be in proportion.
        a, b = random.sample(range(1, top + 1), 2)
        return [a * a, a * b, b * b]

    while True:
        first, second, scale = factors(), factors(), random.randint(1, 5) if order == 3 else 1
        cells = [
            scale * first[int(a)] * second[int(b)]
            for a, b in zip(*_LATIN_PAIRS[order], strict=True)
        ]
        if len(set(cells)) == len(cells) and max(cells) <= largest:
            return [cells[cell] for cell in random.choice(square.symmetries)]


def _wander(order: int, allowed: range, random: Random) -> list[int]:
    """Spread a normal square over the range, then keep adding small magic squares to it."""
    step = (len(allowed) - 1) // (order**2 - 1)
    first = random.randint(allowed[0], allowed[-1] - step * (order**2 - 1))
    normal = construct(order, "random", seed=random.randrange(10**6))
    cells = [first + step * (int(cell) - 1) for row in normal for cell in row]
    for _ in range(_NUDGES):
        size = random.choice((-1, 1)) * random.randint(1, len(allowed) // 3)
        moved = [
            cell + size * change
            for cell, change in zip(cells, random.choice(_nudges(order)), strict=True)
        ]
        if len(set(moved)) == len(moved) and min(moved) in allowed and max(moved) in allowed:
            cells = moved
    return cells


@cache
def _nudges(order: int) -> Sequence[Sequence[int]]:
    """Magic squares of 0, 1 and −1."""
    if order == 3:
        return (*_THREE, (1,) * 9)
    span = range(order)
    return [
        [int(columns[i] == j) for i in span for j in span]
        for columns in permutations(span)
        if sum(columns[i] == i for i in span) == sum(columns[i] + i == order - 1 for i in span) == 1
    ]
