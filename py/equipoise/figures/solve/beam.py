"""Beam search: fill the blanks in one order, keeping only the most promising part-filled squares.

A part-filled square is promising if a random deal of the numbers left comes close to finishing it.
That favours lines that need about the average, and spending the extreme numbers early. It proves
nothing, but it copes with crowded squares, where swaps get stuck.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from heapq import heappush, heapreplace
from itertools import accumulate
from math import exp, inf, log
from operator import mul
from random import Random
from typing import NamedTuple

from equipoise.core.jobs import Paused
from equipoise.figures.solve.board import Board, Search

_FIRST_WIDTH = 40
_WIDEST = 1_000
_LAST_CELLS, _LAST_WIDENING = 16, 20
"""The last cells are the bottleneck, so the beam is wider there."""
_SPREAD_WEIGHT = 1.5
"""Greater than the 1 of a normal distribution, since a tight set also helps every later step."""
_ORDERS_DRAWN = 8
_LINE_ODDS = 4.0
"""The logarithm of the odds against a line coming right by chance, roughly."""
_STARTS_PER_PAUSE = 60


class _Start(NamedTuple):
    placed: tuple[int, ...]
    left: tuple[int, ...]
    needs: tuple[int, ...]


def by_beam(board: Board) -> Search:
    """Solutions and pauses without end. The spare numbers must be just enough for the blanks."""
    draw, width = Random(0).random, _FIRST_WIDTH
    lines, needs = zip(*board.needs(), strict=True)
    while True:
        order = yield from _good_order(list(lines), draw)
        gaps = [len(cells) for cells in lines]
        beam = [_Start((), tuple(board.spare), needs)]
        for depth, cell in enumerate(order):
            through = [line for line, cells in enumerate(lines) if cell in cells]
            for line in through:
                gaps[line] -= 1
            keep = width * (_LAST_WIDENING if len(order) - depth <= _LAST_CELLS else 1)
            beam = yield from _advanced(beam, through, gaps, keep)
        for start in beam:
            yield board.filled(zip(order, start.placed, strict=True))
        width = min(_WIDEST, width + width // 8)


def _advanced(
    beam: list[_Start], through: list[int], gaps: list[int], keep: int
) -> Paused[list[_Start]]:
    """The best ways to fill one more cell, which lies on the lines `through`."""
    promise = _promise(through, gaps)
    best: list[tuple[float, int, int]] = [(-inf, 0, 0)]
    for at, start in enumerate(beam):
        for value, score in promise(start, _candidates(start, through, gaps)):
            if len(best) <= keep:
                heappush(best, (score, at, value))
            elif score > best[0][0]:
                heapreplace(best, (score, at, value))
        if at % _STARTS_PER_PAUSE == 0:
            yield None
    # Starts that leave the same numbers and the same needs have the same future.
    kept = {}
    for turn, (score, at, value) in enumerate(best, 1):
        if score > -inf:
            placed, left, needs = beam[at]
            gone, after = left.index(value), list(needs)
            for line in through:
                after[line] -= value
            rest = left[:gone] + left[gone + 1 :], tuple(after)
            kept[rest] = _Start((*placed, value), *rest)
        if turn % (8 * _STARTS_PER_PAUSE) == 0:
            yield None
    return list(kept.values())


def _candidates(start: _Start, through: list[int], gaps: list[int]) -> Sequence[int]:
    values: Sequence[int] = start.left
    for line in through:
        if gaps[line] == 0:
            values = [start.needs[line]] * (start.needs[line] in values)
    for line in through:
        if gaps[line] == 1 and values:
            need, left = start.needs[line], set(start.left)
            values = [value for value in values if need - value in left]
    return values


def _promise(
    through: list[int], gaps: list[int]
) -> Callable[[_Start, Sequence[int]], Iterator[tuple[int, float]]]:
    """A scorer: the log-likelihood that each open line, dealt at random, meets its need."""
    shares = [1 / gap if gap else 0 for gap in gaps]
    going = [line for line in through if gaps[line]]
    bend, places = sum(shares[line] for line in going), sum(gaps)
    weight = _SPREAD_WEIGHT * (len(gaps) - gaps.count(0))

    def scores(start: _Start, values: Sequence[int]) -> Iterator[tuple[int, float]]:
        if not values:
            return
        _, left, needs = start
        size, total, squares = len(left) - 1 or 1, sum(left), sum(map(mul, left, left))
        strain = sum(map(mul, map(mul, needs, needs), shares))
        slope = 2 * sum([needs[line] * shares[line] for line in going])
        needed = sum(needs)
        for value in values:
            mean = (total - value) / size
            variance = (squares - value * value) / size - mean * mean + 1
            # The sum of (need − gap × mean)² / gap over the open lines, multiplied out.
            misfit = strain + value * (bend * value - slope)
            misfit += mean * (mean * places - 2 * (needed - len(through) * value))
            yield value, -misfit / variance - weight * log(variance)

    return scores


def _good_order(lines: list[list[int]], draw: Callable[[], float]) -> Paused[list[int]]:
    orders = []
    for _ in range(_ORDERS_DRAWN):
        orders.append((yield from _drawn_order(lines, draw)))
    return min(orders, key=lambda order: _effort(order, lines))


def _drawn_order(lines: list[list[int]], draw: Callable[[], float]) -> Paused[list[int]]:
    """Finish short lines first, by way of the cells that also shorten other short lines."""
    order: list[int] = []
    while lines:
        use: dict[int, float] = defaultdict(float)
        for cells in lines:
            for cell in cells:
                use[cell] += 1 / len(cells)
        ranks = [
            len(cells) - sum(map(use.__getitem__, cells)) / 10 + 0.7 * draw() for cells in lines
        ]
        order.append(max(lines[ranks.index(min(ranks))], key=use.__getitem__))
        lines = [rest for cells in lines if (rest := [c for c in cells if c != order[-1]])]
        if len(order) % 16 == 0:
            yield None
    return order


def _effort(order: list[int], lines: list[list[int]]) -> float:
    """About how many part-filled squares it takes to reach one solution in this order."""
    ends = Counter(max(map(order.index, cells)) for cells in lines)
    steps = (_LINE_ODDS * ends[len(order) - left] - log(left) for left in range(1, len(order) + 1))
    return sum(map(exp, accumulate(steps)))
