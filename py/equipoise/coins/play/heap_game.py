"""Finding every fake by comparing single coins, solved by minimax.

Coins that are known to weigh the same form a heap. A level scale joins two heaps, and a tip settles
both. Which coins are in a heap does not matter, so a position is only the heaps' sizes and the
number of fakes found. Most coins are genuine, and at least one is fake.
"""

from itertools import combinations
from typing import NamedTuple

from equipoise.coins.model.weighing import Outcome


class Heaps(NamedTuple):
    sizes: tuple[int, ...]
    fakes: int


class Result(NamedTuple):
    """What a weighing leaves. Old heaps are named by their places in `Heaps.sizes`."""

    outcome: Outcome
    position: Heaps
    heaps: list[list[int]]
    fakes: list[int]
    genuine: list[int]


class HeapGame:
    def __init__(self, n: int) -> None:
        self.n = n
        self.start = Heaps((1,) * n, 0)
        self._needed: dict[Heaps, int] = {}

    def moves(self, position: Heaps) -> list[tuple[int, int]]:
        """Pairs of places. The place after the last heap is a genuine coin, once one is known."""
        has_genuine = sum(position.sizes) + position.fakes < self.n
        return list(combinations(range(len(position.sizes) + has_genuine), 2))

    def needed(self, position: Heaps) -> int:
        """The fewest weighings of single coins that are sure to settle every heap."""
        if position not in self._needed:
            worst = (self.worst(position, move).position for move in self.moves(position))
            self._needed[position] = min((1 + self.needed(each) for each in worst), default=0)
        return self._needed[position]

    def worst(self, position: Heaps, move: tuple[int, int]) -> Result:
        """The outcome that leaves most to do; a level scale if that is as bad as any."""
        left, right = move
        rest = [[place] for place in range(len(position.sizes)) if place not in move]
        if right == len(position.sizes):
            results = [
                self._settle(position, "=", rest, [], [left]),
                self._settle(position, "<", rest, [left], []),
            ]
        else:
            results = [
                self._settle(position, "=", [*rest, [left, right]], [], []),
                self._settle(position, "<", rest, [left], [right]),
                self._settle(position, ">", rest, [right], [left]),
            ]
        return max(filter(None, results), key=lambda result: self.needed(result.position))

    def _settle(
        self,
        position: Heaps,
        outcome: Outcome,
        heaps: list[list[int]],
        fakes: list[int],
        genuine: list[int],
    ) -> Result | None:
        """Also settle the heaps that need no weighing. None if the outcome cannot happen."""

        def size(places: list[int]) -> int:
            return sum(position.sizes[place] for place in places)

        found = position.fakes + size(fakes)
        room = (self.n - 1) // 2 - found
        genuine = genuine + [place for heap in heaps if size(heap) > room for place in heap]
        heaps = sorted((heap for heap in heaps if size(heap) <= room), key=size, reverse=True)
        if room < 0 or not (found or heaps):
            return None
        if not found and len(heaps) == 1:
            fakes, found, heaps = heaps[0], size(heaps[0]), []
        return Result(outcome, Heaps(tuple(map(size, heaps)), found), heaps, fakes, genuine)
