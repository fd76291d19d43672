"""The different ways to load the pans from classes of interchangeable coins."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import TypeAlias

from equipoise.coins.model.coin_set import CoinSet
from equipoise.coins.model.weighing import Weighing

Split: TypeAlias = tuple[tuple[int, int], ...]
"""For each class, how many of its coins go on the left and on the right."""


def splits(sizes: Sequence[int], ballast: int = 0) -> Iterator[Split]:
    """Every split that `ballast` genuine coins can even out, but only one of two mirror images."""
    choices = [[(a, b) for a in range(size + 1) for b in range(size + 1 - a)] for size in sizes]
    for split in product(*choices):
        lefts, rights = zip(*split, strict=True)
        if abs(sum(lefts) - sum(rights)) <= ballast and lefts >= rights and any(lefts):
            yield split


def splits_to_sift(sizes: Sequence[int]) -> int:
    """How much work `splits` is."""
    return prod((size + 1) * (size + 2) // 2 for size in sizes)


def load_pans(
    classes: Sequence[Sequence[int]], split: Split, genuine: CoinSet, scale: int
) -> Weighing:
    """The weighing that a split means, with genuine coins to fill up the shorter pan."""
    left: list[int] = []
    right: list[int] = []
    for coins, (on_left, on_right) in zip(classes, split, strict=True):
        left += coins[:on_left]
        right += coins[on_left : on_left + on_right]
    min(left, right, key=len).extend(genuine.take(abs(len(left) - len(right))))
    return Weighing(left, right, scale)
