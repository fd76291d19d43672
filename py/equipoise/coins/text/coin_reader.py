"""What the readers of typed coins share."""

import unicodedata
from collections.abc import Iterable

from equipoise.coins.model.coin_set import CoinSet
from equipoise.errors import InputError


def narrowed(text: str) -> str:
    """With full-width and other variant characters made plain. NFKC alone would turn 5² into 52."""
    plain = {
        ord(char): unicodedata.normalize("NFKC", char)
        for char in set(text)
        if char.isdecimal() or not char.isdigit()
    }
    return text.translate(plain)


def stack_of_runs(runs: Iterable[tuple[int, int]]) -> CoinSet:
    """The coins from the first to the last of each run. None may be named twice."""
    edges: list[int] = []
    for first, last in sorted(runs):
        if edges and first < edges[-1]:
            raise InputError("coins.error.repeated", coin=str(first))
        if edges and first == edges[-1]:
            edges[-1] = last + 1
        else:
            edges += first, last + 1
    return CoinSet(edges)
