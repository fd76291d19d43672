"""Birthday squares, against a search that knows nothing of ours."""

import datetime
import random
from itertools import product

import pytest

from equipoise import InputError, squares
from equipoise.app import api
from equipoise.core.jobs import finish

RAMANUJAN = [[22, 12, 18, 87], [88, 17, 9, 25], [10, 24, 89, 16], [19, 86, 23, 11]]
LINES = [
    *(range(start, start + 4) for start in (0, 4, 8, 12)),
    *(range(start, 16, 4) for start in range(4)),
    (0, 5, 10, 15),
    (3, 6, 9, 12),
]
EXTRAS = [
    *((0, 3, 12, 15), (1, 2, 13, 14), (4, 8, 7, 11), (1, 4, 11, 14), (2, 7, 8, 13)),
    *((k, k + 1, k + 4, k + 5) for k in (0, 2, 4, 5, 6, 8, 10)),
    *((k, k + 2, k + 8, k + 10) for k in (0, 1, 4, 5)),
]


def making_total(cells, fours):
    return sum(sum(cells[k] for k in four) == sum(cells[:4]) for four in fours)


def cells_for(date):
    return [number for row in squares.birthday(date) for number in row]


def every_square(top, least=1):
    """Tries four cells in full, and takes each other one as the last of a line."""
    a, b, c, d = top
    total = sum(top)
    free = {number for number in range(least, total - 3 * least + 1) if number not in top}
    for e, f, g in product(free, repeat=3):
        h = total - e - f - g
        if h not in free or len({e, f, g, h}) < 4:
            continue
        for i in free:
            m = total - a - e - i
            j = total - d - g - m
            n = total - b - f - j
            if not {m, j, n} <= free:
                continue
            for k in free:
                o, p = total - c - g - k, total - a - f - k
                rest = [e, f, g, h, i, j, k, total - i - j - k, m, n, o, p]
                new = len(free.intersection(rest)) == 12
                if new and making_total([*top, *rest], LINES) == 10:
                    yield [*top, *rest]


def opened(**values):
    return finish(api.handle(api.Request("birthday.open", values)))


def test_ramanujan_gets_his_own_square():
    for date in (datetime.date(1887, 12, 22), datetime.datetime(1887, 12, 22, 9), "1887-12-22"):
        assert squares.birthday(date).rows() == RAMANUJAN
    assert making_total(cells_for("1887-12-22"), EXTRAS) == 16


def test_any_date_heads_a_magic_square_of_new_numbers():
    chance = random.Random(4)
    dates = [datetime.date.fromordinal(chance.randrange(700_000, 745_000)) for _ in range(400)]
    years = (1, 101, 1919, 2000, 2020, 9999)
    dates += [datetime.date(*parts) for parts in product(years, (1, 2, 12), (1, 2, 12, 20))]
    for date in dates:
        cells = cells_for(date)
        assert cells[:4] == [date.day, date.month, date.year // 100, date.year % 100]
        assert making_total(cells, LINES) == 10
        assert len(set(cells[4:]) - set(cells[:4])) == 12


def test_positive_whenever_possible_and_then_the_most_patterns():
    dates = "2000-01-01 2003-02-05 2001-03-08 2009-01-02 2004-04-04 1907-02-03 1906-01-07"
    dates += " 1208-09-05 1010-07-07 1401-02-16 0713-06-08 1111-03-09 2002-05-07 2000-02-13"
    seen = set()
    for date in dates.split():
        cells = cells_for(date)
        scores = [making_total(other, EXTRAS) for other in every_square(cells[:4])]
        best = max(scores, default=None)
        assert (making_total(cells, EXTRAS) if min(cells[4:]) > 0 else None) == best, date
        seen.add(best)
    assert {None, 4, 14, 16} <= seen


def test_otherwise_it_goes_no_lower_than_its_patterns_need():
    for date in ("2000-01-01", "0302-01-04", "0505-01-02"):
        cells = cells_for(date)
        higher = every_square(cells[:4], least=min(cells[4:]) + 1)
        assert all(making_total(other, EXTRAS) < making_total(cells, EXTRAS) for other in higher)


def test_the_page_lights_only_true_sums_and_says_what_is_missing():
    data = opened(date="2000-01-01")
    cells = [int(text.replace("−", "-")) for row in data["rows"] for text in row]
    fours = [four for scene in data["scenes"][1:] for four in scene["fours"]]
    assert data["ways"] == making_total(cells, fours) == making_total(cells, LINES + EXTRAS)
    assert "cannot all be positive" in str(data["notes"][0])
    assert "without the side blocks" in str(opened(date="1912-05-12")["notes"][1])


@pytest.mark.parametrize(
    ("date", "said"),
    [
        ("2023-02-29", "days 1 to 28, so there is no day 29"),
        ("2024-12-00", "days 1 to 31"),
        ("2024-13-01", "from 1 to 12, not 13"),
        ("87-12-22", "four digits"),
        ("0000-01-01", "from 0001"),
        ("9" * 5000 + "-01-01", "four digits"),
        ("22/12/1887", "like 1887-12-22"),
        (18871222, "not a date"),
        (None, "not a date"),
    ],
)
def test_a_bad_date_is_refused_with_its_cause(date, said):
    with pytest.raises(InputError, match=said):
        squares.birthday(date)


@pytest.mark.parametrize(("name", "said"), [("n" * 41, "room for"), ("a\x00", "Character 2")])
def test_a_name_that_cannot_go_on_the_card_is_refused(name, said):
    with pytest.raises(InputError, match=said):
        opened(date="1887-12-22", name=name)
