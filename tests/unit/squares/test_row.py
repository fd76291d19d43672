"""The fast ways to write a row, beside plain counting."""

import random

import pytest

from equipoise.squares.build.methods import mirror_swap
from equipoise.squares.model.row import RunRow

CARRIES = (2**8, 2**16, 2**17, 2**24)


@pytest.mark.parametrize("n", [255, 256, 258, 4095, 4096, 4098, 5000, 8192, 65535, 65536])
def test_two_way_counts_are_right_across_every_carry(n):
    draw, total = random.Random(n), n * n + 1
    for carry in (k for each in (*CARRIES, total) for k in (each, total - each)):
        for slope, period in ((1, 2), (-1, 2), (1, 4), (-1, 4)):
            least = max(1, min(carry - draw.randrange(n), total - n))
            offset = least if slope > 0 else least + n - 1
            kept = tuple(draw.random() < 0.5 for _ in range(period))
            cut, row = draw.randrange(9), RunRow(n)
            row.fill(range(cut), 7)
            row.fill_two_ways(range(cut, n), offset, slope, kept)
            counts = enumerate(offset + slope * j for j in range(cut, n))
            expected = [7] * cut + [k if kept[at % period] else total - k for at, k in counts]
            assert list(row.stretch(range(n))) == expected
            assert list(row.stretch(range(5, n, 3))) == expected[5::3]


@pytest.mark.parametrize("n", [4002, 4098, 4998])
def test_mirror_swap_rows_follow_the_colouring_near_edges_middle_and_carries(n):
    def taught(i, j):
        i, j = {"blue": (n - 1 - i, j), "green": (i, n - 1 - j), None: (i, j)}[
            mirror_swap.colour(n, i, j)
        ]
        k = i * n + j + 1
        return k if mirror_swap.on_diagonal(n, i, j) else n * n + 1 - k

    for i in {*range(5), n // 2 - 2, n // 2 - 1, *(carry // n % n for carry in CARRIES)}:
        for line in (i, n - 1 - i):
            fast = mirror_swap.row(n, line).stretch(range(n))
            assert list(fast) == [taught(line, j) for j in range(n)]
