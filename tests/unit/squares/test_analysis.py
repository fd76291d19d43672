"""The analysis against the definitions, written out naively."""

import json
import random
from fractions import Fraction
from itertools import combinations, pairwise, product
from math import prod
from pathlib import Path

import pytest

from equipoise import InputError, squares
from equipoise.squares.catalogue import order_four
from equipoise.squares.check.evidence import Evidence
from equipoise.squares.check.number_counts import is_prime
from unit.naive import orientations

FAMOUS = json.loads((Path(__file__).parents[2] / "data/famous_properties.json").read_bytes())
LO_SHU = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]


def sums(rows):
    span = range(len(rows))
    diagonals = [rows[k][k] for k in span], [rows[k][-1 - k] for k in span]
    return [sum(line) for line in (*rows, *zip(*rows, strict=True), *diagonals)]


def magic(rows):
    return len(set(sums(rows))) == 1


def each(rows, change):
    return [[change(x) for x in row] for row in rows]


def naive(rows):
    n, total, span = len(rows), sum(rows[0]), range(len(rows))
    flat = sorted(x for row in rows for x in row)
    cells = list(product(span, span))
    gaps = {b - a for a, b in pairwise(flat)}
    whole = all(x == int(x) for x in flat)

    def at(i, j):
        return rows[i % n][j % n]

    def bent(grid):
        bends = ([(k + s * min(i, n - 1 - i)) % n for i in span] for k in span for s in (1, -1))
        return all(sum(grid[i][j] for i, j in enumerate(bend)) == total for bend in bends)

    semi, full = len(set(sums(rows)[:-2])) == 1, magic(rows)
    columns = list(zip(*rows, strict=True))
    compact = semi and all(
        n * (at(i, j) + at(i + 1, j) + at(i, j + 1) + at(i + 1, j + 1)) == 4 * total
        for i, j in cells
    )
    broken = all(sum(at(i, k + s * i) for i in span) == total for k in span for s in (1, -1))
    opposite = len({at(i, j) + at(-1 - i, -1 - j) for i, j in cells}) == 1
    apart = all(n * (at(i, j) + at(i + n // 2, j + n // 2)) == 2 * total for i, j in cells)
    halves = all(2 * sum(line[: n // 2]) == total for line in (*rows, *columns))
    inner = ([row[d:-d] for row in rows[d:-d]] for d in span if d and n - 2 * d >= 3)
    bimagic = full and magic(each(rows, lambda x: x * x))
    diagonals = [at(i, i) for i in span], [at(i, -1 - i) for i in span]
    holds = {
        "normal": flat == list(range(1, n * n + 1)),
        "distinct": 0 not in gaps,
        "multiplicative": 0 not in flat and len(set(map(prod, (*rows, *columns, *diagonals)))) == 1,
        "arithmetic": len(gaps) <= 1 and 0 not in gaps,
        "consecutive": whole and gaps <= {1},
        "prime": whole and all(x > 1 and all(x % d for d in range(2, int(x))) for x in flat),
        "squares": whole and all(x >= 0 and round(x**0.5) ** 2 == x for x in flat),
        "semi_magic": semi,
        "magic": full,
        "compact": compact,
        "pandiagonal": full and broken,
        "associative": full and opposite,
        "ultramagic": full and broken and opposite,
        "most_perfect": full and n % 4 == 0 and compact and apart,
        "franklin": compact and n % 2 == 0 and halves and bent(rows) and bent(columns),
        "bordered": full and n >= 5 and all(map(magic, inner)),
        "bimagic": bimagic,
        "trimagic": bimagic and magic(each(rows, lambda x: x**3)),
        "self_complementary": full
        and each(rows, lambda x: flat[0] + flat[-1] - x) in orientations(rows),
    }
    return {name for name, true in holds.items() if true}


def specimens():
    chance = random.Random(1)
    known = [entry["rows"] for entry in FAMOUS] + [[[1]], [[-4]]]
    known += [order_four.rows_of(k) for k in range(1, 881, 13)]
    known += [[[7] * n] * n for n in range(1, 9)]
    known += [squares.construct(n, m).rows() for n in range(3, 13) for m in squares.methods(n)]
    for rows in known:
        yield rows
        yield each(rows, lambda x: Fraction(3 - x, 6))
        yield each(rows, lambda x: x + 5)
        yield chance.sample(rows, len(rows))
        yield [row[1:] + row[:1] for row in rows]


def test_properties_and_their_evidence_match_the_definitions():
    met = set()
    for rows in specimens():
        found = squares.analyze(rows)
        assert found.properties == naive(rows), rows
        met |= found.properties
        for finding in Evidence(found, most=4).findings():
            assert finding.exhibits, (finding.name, rows)
            for caption, places, working in finding.exhibits:
                assert caption.text()
                if "=" in working:
                    power = 2 if "²" in working else 3 if "³" in working else 1
                    lit = sum(rows[k // len(rows)][k % len(rows)] ** power for k in places)
                    assert lit == Fraction(working.split("= ")[1])
    assert len(met) == 19


@pytest.mark.parametrize("entry", FAMOUS, ids=lambda entry: entry["name"])
def test_famous_squares_in_every_orientation(entry):
    expected = entry["properties"]
    for rows in orientations(entry["rows"]):
        found = squares.analyze(rows)
        flags = {name: name in found.properties for name in expected}
        told = flags | {"constant": found.constant, "frenicle_index": found.frenicle_index}
        assert told == {"frenicle_index": None} | expected


def swapped(rows, one, other):
    rows = [list(row) for row in rows]
    (a, b), (c, d) = one, other
    rows[a][b], rows[c][d] = rows[c][d], rows[a][b]
    return rows


@pytest.mark.parametrize("rows", [[[1, 1], [1, 1]], LO_SHU, *(FAMOUS[k]["rows"] for k in (1, 8))])
def test_every_single_slip_is_mended(rows):
    cells = list(product(range(len(rows)), repeat=2))
    assert (squares.analyze(rows).repair, squares.analyze(rows).swap) == (None, None)
    for i, j in cells:
        wrong = [list(row) for row in rows]
        wrong[i][j] += Fraction(1, 2)
        found = squares.analyze(wrong)
        assert (found.repair, found.total) == ((i, j, rows[i][j]), sum(rows[0]))
    for pair in combinations(cells, 2):
        if not magic(wrong := swapped(rows, *pair)):
            assert magic(swapped(wrong, *squares.analyze(wrong).swap))


def test_a_repair_is_offered_exactly_when_one_exists():
    chance = random.Random(2)
    cells = list(product(range(3), repeat=2))
    for _ in range(400):
        rows = each(LO_SHU, lambda x: x + chance.choice([0] * 7 + [-1, 1]))
        found = squares.analyze(rows)
        changes = [
            (i, j, new)
            for (i, j), new in product(cells, range(-2, 13))
            if magic(
                [[new if (a, b) == (i, j) else rows[a][b] for b in range(3)] for a in range(3)]
            )
        ]
        swaps = any(magic(swapped(rows, *pair)) for pair in combinations(cells, 2))
        assert found.repair == (changes[0] if changes and not magic(rows) else None)
        assert bool(found.swap) == (swaps and not magic(rows))


def test_a_prime_is_claimed_only_when_proved():
    assert [k for k in range(-3, 2000) if is_prime(k)] == [
        k for k in range(2, 2000) if all(k % d for d in range(2, k))
    ]
    assert is_prime(151 * 751 * 28351) is False
    assert is_prime(399165290221 * 798330580441) is False
    assert is_prime(1287836182261 * 2575672364521) is None
    assert "prime" in squares.analyze([[2**61 - 1]]).properties
    found = squares.analyze([[2**127 - 1]])
    assert ("prime" in found.properties, found.undecided) == (False, {"prime"})


def test_squares_and_tuples_are_taken():
    assert squares.analyze(squares.construct(102)).constant == 102 * (102**2 + 1) // 2
    assert squares.analyze(tuple(map(tuple, LO_SHU))).constant == 15
    assert repr(squares.analyze([[1, 1], [1, 5]])) == (
        "Analysis(order=2, constant=None, properties=set(), repair=(1, 1, 1))"
    )


def test_arrays_are_taken_without_overflow():
    numpy = pytest.importorskip("numpy")
    array = numpy.array(LO_SHU, dtype="uint8") * 20
    for rows in (array, list(array), [list(row) for row in array]):
        assert squares.analyze(rows).constant == 300


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([[1, 2], [None, 4]], "Row 2, column 1 is blank"),
        ([[1, 2.5], [3, 4]], "Row 1, column 2 holds the float 2.5"),
        ([[1, 2], [3]], "Row 2 has 1 number"),
        ([[True]], "Row 1, column 1 holds “True”"),
        ([[10**5000]], "up to 100 digits"),
        ([[Fraction(1, 10**99 + 5 * i + j) for j in range(5)] for i in range(5)], "denominator"),
        ([], "list of rows"),
        ("4 9 2", "list of rows"),
    ],
    ids=range(8),
)
def test_bad_rows_are_refused_by_cause(rows, cause):
    with pytest.raises(InputError, match=cause):
        squares.analyze(rows)


@pytest.mark.parametrize(
    ("rows", "is_magic", "multiplies"),
    [
        ([[4, 9, 2], [3, 5, 7], [8, 1, 6]], True, False),
        ([[3, 25, 45], [225, 15, 1], [5, 9, 75]], False, True),
        ([[Fraction(2**k, 3) for k in row] for row in squares.construct(4)], False, True),
        ([[1, 2, 3], [2, 3, 1], [3, 1, 2]], False, False),
        ([[0] * 3] * 3, True, False),
    ],
)
def test_equal_sums_and_equal_products(rows, is_magic, multiplies):
    found = squares.analyze(rows)
    assert (found.is_magic, "multiplicative" in found.properties) == (is_magic, multiplies)


def test_a_data_frame_is_analyzed_and_drawn_for_a_notebook():
    pandas = pytest.importorskip("pandas")
    picture = squares.analyze(pandas.DataFrame([[4, 9, 2], [3, 5, 7], [8, 1, 7]]))._repr_html_()
    assert picture.count("= 16 (+1)") == 3
    assert "Change the 7 in row 3, column 3 to 6." in picture
