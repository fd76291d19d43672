"""Bachet's problem: the fewest weights that balance every whole load up to some largest one.

A weight is off the scale or against the load, and with two pans it may also be beside the load. So
k weights make at most 2ᵏ − 1 loads, or (3ᵏ − 1)/2. Powers of 2, or of 3, make them all.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, compress

from equipoise.coins.model.checks import check_range
from equipoise.coins.model.tree import weighings_to_separate
from equipoise.core.arrays import native
from equipoise.words import Message


def weights(largest: int, pans: int = 2) -> list[int]:
    """The fewest weights for every load from 1 to `largest`, ascending.

    `pans` is how many pans may hold weights.
    """
    largest = check_range(native(largest), Message("coins.what.largest"), 1, 10**18)
    pans = check_range(native(pans), Message("coins.what.pans"), 1, 2)
    count = weighings_to_separate(pans * largest + 1, pans + 1)
    return [(pans + 1) ** place for place in range(count)]


def reach(count: int, pans: int = 2) -> int:
    """The most loads that so many weights can balance."""
    return int((pans + 1) ** count - 1) // pans


def loads(some: Sequence[int], pans: int = 2) -> list[int]:
    """Every load that these weights can balance, ascending."""
    sums = {0}
    for weight in some:
        sums = {total + sign * weight for total in sums for sign in (0, 1, -1)[: pans + 1]}
    return sorted(total for total in sums if total > 0)


def first_missed(some: Sequence[int], pans: int = 2) -> int:
    """The lightest load that these weights cannot balance."""
    return next(at for at, load in enumerate([*loads(some, pans), 0], 1) if load != at)


def placing(some: Sequence[int], load: int, pans: int = 2) -> tuple[list[int], list[int]] | None:
    """The weights beside the load and those against it, or None if these cannot balance it."""
    ordered = sorted(some)
    below = list(accumulate(ordered, initial=0))

    @cache
    def signs(count: int, rest: int) -> tuple[int, ...] | None:
        """For the lightest `count` weights, so that they add up to `rest`."""
        if not rest or abs(rest) > below[count]:
            return None if rest else (0,) * count
        for sign in (0, 1, -1)[: pans + 1]:
            if (found := signs(count - 1, rest - sign * ordered[count - 1])) is not None:
                return *found, sign
        return None

    if (found := signs(len(ordered), load)) is None:
        return None
    beside, against = (list(compress(ordered, map(side.__eq__, found))) for side in (-1, 1))
    return beside, against
