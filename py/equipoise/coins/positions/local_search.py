"""A local search (the Metropolis rule) for a world that fits a log. Failure proves nothing."""

from collections.abc import Mapping
from random import Random

from equipoise.coins.model.puzzle import Puzzle
from equipoise.coins.model.weighing import Log
from equipoise.coins.model.worlds import World
from equipoise.coins.positions.counted import surplus_limits
from equipoise.core.jobs import Job

_STEPS = 12_000
_WORK_PER_PAUSE = 1_500
_RELUCTANCE = 12
"""A move that misses by one more is taken once in so many times."""


def repair(
    puzzle: Puzzle,
    log: Log,
    start: World,
    pinned: Mapping[int, bool],
) -> Job[World | None]:
    """A world like `start` that fits the log, where `pinned` says whether some coins are fakes."""
    counts, draw = puzzle.fakes.count, Random(len(log)).random
    # The first sum is the number of fakes, and the others each weighing's surplus on the left.
    limits = [(max(1, counts[0]), counts[-1])]
    signs = {coin: [(0, 1)] for coin in puzzle.suspects}
    for weighing, outcome in log:
        if weighing.scale != start.broken:
            for sign, pan in weighing.heaps():
                for coin in pan & puzzle.suspects:
                    signs[coin].append((len(limits), sign))
            limits.append(surplus_limits(outcome, start.direction, counts[-1]))
            yield None
    sums = [0] * len(limits)
    fakes: set[int] = set()

    def toggle(coin: int) -> int:
        """Change a coin's kind, and give how much further that takes the sums from their limits."""
        way, worse = -1 if coin in fakes else 1, 0
        fakes.symmetric_difference_update((coin,))
        for at, sign in signs[coin]:
            (least, most), old = limits[at], sums[at]
            new = sums[at] = old + way * sign
            worse += max(least - new, new - most, 0) - max(least - old, old - most, 0)
        return worse

    miss = sum(max(least, -most, 0) for least, most in limits)
    miss += sum(toggle(coin) for coin in signs if pinned.get(coin, coin in start.coins))
    free = [coin for coin in signs if coin not in pinned]
    sides = [[coin for coin in free if (coin in fakes) == kind] for kind in (False, True)]
    for step in range(_STEPS):
        if miss == 0:
            return World.of(fakes, start.direction, start.broken)
        # Mostly two coins trade kinds; now and then one changes alone.
        chosen = sides if draw() < 0.8 else [sides[draw() < 0.5]]
        moved = [(side, int(draw() * len(side))) for side in chosen if side]
        coins = [side[at] for side, at in moved]
        worse = sum(map(toggle, coins))
        if worse <= 0 or draw() < _RELUCTANCE**-worse:
            miss += worse
            for side, at in moved:
                del side[at]
            for coin in coins:
                sides[coin in fakes].append(coin)
        else:
            sum(map(toggle, coins))
        if step % (1 + _WORK_PER_PAUSE // len(limits)) == 0:
            yield None
    return None
