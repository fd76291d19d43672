"""Squares whose broken diagonals are magic too."""

from equipoise.core import limits
from equipoise.squares.build.methods.layers import shortcut, slide, weave
from equipoise.squares.build.methods.method import Method


def thread(n: int) -> list[int]:
    """The even digits rising, then the odd digits falling."""
    return [*range(0, n, 2), *range(n - 1, 0, -2)]


def pandiagonal(n: int) -> list[list[int]]:
    """Two layers of digits, each of which is fair to every diagonal."""
    return slide(n, start=0) if n % 2 == 1 else weave(thread(n))


METHOD = Method(
    "pandiagonal",
    lambda n: n >= 4 and n % 4 != 2,
    pandiagonal,
    shortcut(thread),
    limit=limits.WHOLE_ORDER,
    promises=frozenset({"pandiagonal"}),
)
