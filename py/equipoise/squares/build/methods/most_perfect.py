"""Squares in which every 2 by 2 block has one sum."""

from equipoise.core import limits
from equipoise.squares.build.methods.layers import shortcut, weave
from equipoise.squares.build.methods.method import Method


def thread(n: int) -> list[int]:
    """The small digits rising, then the large digits falling."""
    return [*range(n // 2), *range(n - 1, n // 2 - 1, -1)]


def most_perfect(n: int) -> list[list[int]]:
    """Weave a thread whose digits half its length apart add up to n - 1."""
    return weave(thread(n))


METHOD = Method(
    "most-perfect",
    lambda n: n % 4 == 0,
    most_perfect,
    shortcut(thread),
    limit=limits.WHOLE_ORDER,
    promises=frozenset({"most_perfect", "pandiagonal"}),
)
