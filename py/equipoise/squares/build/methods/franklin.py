"""Squares with Franklin's half lines and bent diagonals, and with true diagonals as well."""

from equipoise.core import limits
from equipoise.squares.build.methods.layers import shortcut, weave
from equipoise.squares.build.methods.method import Method


def thread(n: int) -> list[int]:
    """Two small digits, then their two partners, and so on."""
    return [digit for k in range(0, n // 2, 2) for digit in (k, k + 1, n - 1 - k, n - 2 - k)]


def franklin(n: int) -> list[list[int]]:
    """Weave a thread that is in balance after every four digits."""
    return weave(thread(n))


METHOD = Method(
    "franklin",
    lambda n: n % 8 == 0,
    franklin,
    shortcut(thread),
    limit=limits.WHOLE_ORDER,
    promises=frozenset({"franklin"}),
)
