"""The plainest way to know a thing, for tests to hold the package against."""

from fractions import Fraction
from itertools import product

from equipoise.coins import World


def grid(text):
    return [[None if c == "_" else Fraction(c) for c in row.split()] for row in text.split(";")]


def orientations(rows):
    for _ in range(4):
        rows = [list(row) for row in zip(*rows[::-1], strict=True)]
        yield from (rows, rows[::-1])


def line_cells(n):
    span = range(n)
    rows = [[(i, j) for j in span] for i in span]
    columns = [[(i, j) for i in span] for j in span]
    return [*rows, *columns, [(k, k) for k in span], [(k, n - 1 - k) for k in span]]


def members(runs):
    return {coin for first, last in runs for coin in range(first, last + 1)}


def all_worlds(puzzle):
    """From the puzzle's figures, by trying every weight for every coin."""
    fakes, size = puzzle.fakes, puzzle.n // puzzle.fakes.groups
    kinds = {"light": [{-1}], "heavy": [{1}], "either": [{-1}, {1}], "opposite": [{-1, 1}]}
    return frozenset(
        World(World.weighing(enumerate(weights, 1)).levels, broken)
        for kind in kinds[fakes.differ]
        for weights in product([0, *kind], repeat=puzzle.n)
        if set(weights) - {0} in (kind, set())
        and all(
            size - weights[at : at + size].count(0) in fakes.count
            for at in range(0, puzzle.n, size)
        )
        for broken in (range(puzzle.instrument.scales) if puzzle.instrument.broken else [None])
    )


def shown(fakes, direction, left, right):
    """What a sound scale shows."""
    surplus = len(fakes & set(left)) - len(fakes & set(right))
    return "=" if not surplus else "<" if (surplus > 0) == (direction == "light") else ">"
