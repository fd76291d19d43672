"""Squares that are pandiagonal and associative at once."""

from equipoise.core import limits
from equipoise.squares.build.methods.layers import shortcut, slide, weave
from equipoise.squares.build.methods.method import Method


def thread(n: int) -> list[int]:
    """One digit of each pair k and n - 1 - k, with a fair sum; then the same backwards."""
    large = [False, True, True, False] * (n // 8)
    if n % 8:
        large[-4:] = [True, False, True, False, False, False]  # these six balance too
    half = [n - 1 - k if is_large else k for k, is_large in enumerate(large)]
    return half + half[::-1]


def ultramagic(n: int) -> list[list[int]]:
    """Two layers of digits, fair to every diagonal and balanced about the centre."""
    return slide(n, start=n // 2) if n % 2 == 1 else weave(thread(n))


METHOD = Method(
    "ultramagic",
    lambda n: n >= 5 and n % 4 != 2,
    ultramagic,
    shortcut(thread, lambda n: n // 2),
    limit=limits.WHOLE_ORDER,
    promises=frozenset({"pandiagonal", "associative"}),
)
