"""The census of order 4 against the known counts, and the famous squares against their stories."""

from collections import Counter
from math import isqrt

import pytest

from equipoise.app import api
from equipoise.core.jobs import finish
from equipoise.squares.catalogue import famous, order_four
from unit.naive import orientations

FAMOUS = {square.key: square.rows for square in famous.gallery()}


def line_sums(rows):
    diagonals = ([row[k] for k, row in enumerate(way)] for way in (rows, rows[::-1]))
    return [sum(line) for line in (*rows, *zip(*rows, strict=True), *diagonals)]


def block(rows, top, left, side):
    return [row[left : left + side] for row in rows[top : top + side]]


def block_sums(rows, side):
    starts = range(len(rows) - side + 1)
    return {sum(map(sum, block(rows, i, j, side))) for i in starts for j in starts}


def test_there_are_7040_squares_in_880_families():
    seen = set()
    for number in range(1, len(order_four.all_squares()) + 1):
        group = order_four.group_of(number)
        for rows in orientations(order_four.rows_of(number)):
            assert set(line_sums(rows)) == {34}
            assert sorted(cell for row in rows for cell in row) == list(range(1, 17))
            assert order_four.frenicle_index(rows) == number
            assert order_four.group_of(order_four.frenicle_index(rows)) == group
            seen.add(str(rows))
    assert (number, len(seen)) == (880, 7040)


def test_the_census_has_the_known_counts():
    entries = finish(api.handle(api.Request("atlas.census", {})))["squares"]
    groups = Counter(entry["group"] for entry in entries)
    assert [groups[k] for k in range(1, 13)] == [48, 48, 48, 96, 96, 304, 56, 56, 56, 56, 8, 8]

    def having(name):
        return Counter(entry["group"] for entry in entries if name in entry["properties"])

    assert having("pandiagonal") == having("most_perfect") == {1: 48}
    assert having("associative") == {3: 48}
    assert having("self_complementary") == {3: 48, 6: 304}
    assert having("quarters").total() == 432


def test_only_a_normal_magic_square_of_order_4_has_a_number():
    numbers = {key: order_four.frenicle_index(rows) for key, rows in FAMOUS.items()}
    known = {"durer": 175, "jupiter": 176, "khajuraho": 623}
    assert {key: number for key, number in numbers.items() if number} == known
    assert order_four.frenicle_index([list(range(k, k + 4)) for k in (1, 5, 9, 13)]) is None


@pytest.mark.parametrize("key", FAMOUS)
def test_a_famous_square_is_known_any_way_round(key):
    rows = FAMOUS[key]
    assert {famous.recognise(turned).square.key for turned in orientations(rows)} == {key}
    assert famous.recognise([*rows[:-1], [*rows[-1][:-1], 0]]) is None
    sums = line_sums(rows)
    wrong = {"franklin-8": 2, "franklin-16": 2, "parker": 1}.get(key, 0)
    assert sum(total != sums[0] for total in sums) == wrong


def test_the_stories_are_true_of_the_numbers():
    assert FAMOUS["durer"][3][1:3] == [15, 14]
    assert block_sums(FAMOUS["franklin-16"], 4) == {2056}
    assert block_sums(FAMOUS["most-perfect"], 2) == {130}
    assert sum(map(sum, FAMOUS["sun"])) == 666
    assert all(isqrt(cell) ** 2 == cell for row in FAMOUS["parker"] for cell in row)
    inner = [block(FAMOUS["yang-hui"], i, j, 3) for i in (0, 3, 6) for j in (0, 3, 6)]
    inner += [block(FAMOUS["stifel"], ring, ring, 9 - 2 * ring) for ring in (1, 2, 3)]
    assert all(len(set(line_sums(rows))) == 1 for rows in inner)
    plates = finish(api.handle(api.Request("atlas.gallery", {})))["squares"]
    tags = {key: plate["properties"] for key, plate in zip(FAMOUS, plates, strict=True)}
    assert tags["khajuraho"] == tags["most-perfect"] == ["pandiagonal", "most_perfect"]
    assert tags["ultramagic"] == ["pandiagonal", "associative"]
    assert (tags["franklin-8"], tags["pfeffermann"]) == (["franklin"], ["bimagic"])
    assert "prime" in tags["ondrejka"]
    assert "bordered" in tags["stifel"]
