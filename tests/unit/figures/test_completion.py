"""Completion against known answers and a naive solver."""

import json
import math
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest

from equipoise import InputError, squares
from equipoise.core.jobs import Partial, finish
from equipoise.figures.model.linear import ONE, eliminate, evaluate, unknowns
from equipoise.figures.solve.solver import Solver
from equipoise.squares import complete
from unit.figures.squares_asked import asked, flat, rows_at
from unit.naive import grid

ROOT = Path(__file__).parents[3]
CASES = json.loads((ROOT / "tests/data/completion.json").read_text())
# By Gilles Pesant (CSPLib problem 19, CC BY 4.0), and read in place if they are there.
CSPLIB = ROOT.parent / "shared/data/csplib_completion.json"


def exact(value):
    if isinstance(value, list):
        return [exact(item) for item in value]
    return None if value is None else Fraction(value)


def empty(order):
    return [[None] * order for _ in range(order)]


def lines(rows):
    n = len(rows)
    diagonals = [rows[i][i] for i in range(n)], [rows[i][n - 1 - i] for i in range(n)]
    return [*rows, *zip(*rows, strict=True), *diagonals]


def assert_solves(found, rows, total=None, numbers=None):
    assert {sum(line) for line in lines(found)} == {sum(found[0]) if total is None else total}
    for mine, given in zip(found, rows, strict=True):
        assert all(b in (a, None) for a, b in zip(mine, given, strict=True))
    if numbers is not None:
        assert not Counter(cell for row in found for cell in row) - Counter(numbers)


def naive(rows, total, numbers):
    """Every solution: try each number in each blank, and look only at full lines."""
    left = Counter(numbers)
    left.subtract(cell for row in rows for cell in row if cell is not None)
    sums = {sum(line) for line in lines(rows) if None not in line} | {total} - {None}
    if len(sums) > 1 or min(left.values()) < 0:
        return []
    blanks = [(i, j) for i, row in enumerate(rows) for j, cell in enumerate(row) if cell is None]
    if not blanks:
        return [rows]
    (i, j), found = blanks[0], []
    for number in +left:
        tried = [row.copy() for row in rows]
        tried[i][j] = number
        found += naive(tried, total, numbers)
    return found


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_known_cases(case):
    rows, total, numbers = (exact(case[name]) for name in ("rows", "total", "numbers"))
    answer = squares.complete(rows, total=total, numbers=numbers)
    assert answer.status == {0: "none", 1: "unique"}.get(case["solutions"], "several")
    expected = math.inf if case["solutions"] == "infinite" else case["solutions"]
    assert answer.count(100) == expected
    if case["solutions"]:
        assert_solves(answer.rows, rows, total, numbers)
        filled = {step.cell: step.value for step in answer.steps if step.cell is not None}
        assert len(filled) == sum(row.count(None) for row in rows)
        assert all(flat(answer.rows)[cell] == value for cell, value in filled.items())
    if "answer" in case:
        assert answer.rows == exact(case["answer"])


def random_question(random):
    order = random.choice([1, 3, 3, 3, 4, 4, 4, 5])
    base = squares.construct(order).rows()
    twist = random.choice([0, 0, 1, -1])  # Adding a mirror image brings in repeats.
    first, step = random.randint(-5, 5), random.choice([1, 1, -2, Fraction(1, 3)])
    rows = [[first + step * (a + twist * b) for a, b in zip(r, r[::-1], strict=True)] for r in base]
    numbers = [cell for row in rows for cell in row]
    total = random.choice([None, None, sum(rows[0]), sum(rows[0]) + random.choice([0, 1, 3])])
    if random.random() < 0.2:
        numbers[random.randrange(order**2)] += order
    numbers += [max(numbers) + k for k in range(1, random.choice([1, 1, 3]))]
    cells = list(product(range(order), repeat=2))
    for i, j in random.sample(cells, min(len(cells), random.randint(1, 7 if order == 3 else 9))):
        rows[i][j] = None
    return rows, total, numbers


def test_every_solution_matches_a_naive_solver():
    random, statuses = Random(1), Counter()
    for _ in range(500):
        given = random_question(random)
        expected, solver = naive(*given), Solver(asked(*given))
        answer = finish(solver.solve())
        assert answer.status == {0: "none", 1: "unique"}.get(len(expected), "several"), given
        assert bool(answer.reason and str(answer.reason)) == (not expected)
        assert finish(solver.count())[:2] == (len(expected), True), given
        found = [rows_at(solver, k) for k in range(len(expected) + 1)]
        assert found.pop() is None
        assert sorted(found) == sorted(expected), given
        statuses[answer.status] += 1
    assert min(statuses[status] for status in ("none", "unique", "several")) >= 10


def test_the_7040_of_order_four_are_all_different():
    solver = Solver(asked(empty(4), None, range(1, 17)))
    found = [rows_at(solver, k) for k in range(7040)]
    assert len({str(rows) for rows in found}) == 7040
    for rows in found[::37]:
        assert_solves(rows, empty(4), 34, range(1, 17))


def test_a_long_range_is_counted():
    # Each order 3 square is a centre c with steps 0 < a < b, b ≠ 2a, in 8 orientations.
    steps = [(a, b) for b in range(20) for a in range(1, b) if b != 2 * a]
    expected = 8 * sum(max(0, 20 - 2 * (a + b)) for a, b in steps)
    assert complete(empty(3), numbers=range(1, 21)).count() == expected


def test_whole_elimination_gives_exactly_the_whole_solutions():
    random, solvable = Random(2), 0
    for _ in range(200):
        a, b, c = (random.choice([-9, -6, -4, 2, 3, 6, 10, 15]) for _ in range(3))
        constant = random.randint(1, 9)
        solved = finish(eliminate([{0: a, 1: b, 2: c, ONE: constant}], whole=True))
        span = range(-15, 16)
        exists = any((a * x + b * y + constant) % c == 0 for x in span for y in span)
        assert (solved is not None) == exists
        if solved:
            solvable += 1
            forms = [solved.get(key, {key: 1}) for key in range(3)]
            values = {key: random.randint(-5, 5) for form in forms for key in unknowns(form)}
            x, y, z = (evaluate(form, values) for form in forms)
            assert len(values) == 2
            assert {type(x), type(y), type(z)} == {int}
            assert a * x + b * y + c * z + constant == 0
    assert 50 < solvable < 200


def cell_value(text, letters):
    total = 0
    for sign, term in re.findall(r"(−?) ?([^ +−]+)", text):
        if match := re.fullmatch(r"(\d*)([a-z])(?:/(\d+))?", term):
            value = Fraction(int(match[1] or 1), int(match[3] or 1)) * letters[match[2]]
        else:
            value = Fraction(term)
        total += -value if sign else value
    return total


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize(("order", "letters"), [(1, 1), (3, 3), (4, 8), (5, 15)])
def test_the_formula_is_magic_for_any_letters(order, letters, whole):
    formula, random = complete(empty(order), whole=whole).formula, Random(order)
    assert len(formula.letters) == letters
    values = {letter: random.randint(-50, 50) for letter in formula.letters}
    rows = [[cell_value(text, values) for text in row] for row in formula.rows]
    assert_solves(rows, empty(order), cell_value(formula.total, values))
    assert not whole or all(cell.denominator == 1 for row in rows for cell in row)


def test_examples_are_pleasant_and_differ():
    rows = grid("22 12 18 87;_ _ _ _;_ _ _ _;_ _ _ _")
    found = [rows_at(Solver(asked(rows)), k) for k in range(4)]
    assert len({str(example) for example in found}) == 4
    for example in found:
        assert_solves(example, rows, 139, range(1, 139))


@pytest.mark.parametrize(
    ("rows", "options", "said"),
    [
        ("_ _ _;_ _ _;_ _ _", {"total": 25, "whole": True}, "the centre would be 25/3"),
        ("_ _ _;_ 4 _;_ _ _", {"total": 15}, "would have to be 5"),
        ("12 _ _;_ _ _;_ _ _", {"numbers": range(1, 10)}, "holds 12, which is not one"),
        ("2 2 _;_ _ _;_ _ _", {"numbers": range(1, 10)}, "holds 2 in 2 cells"),
        ("9 8 _;_ _ _;_ _ _", {"numbers": range(1, 10)}, "row 1 adds up to 18"),
        ("_ _ _;_ _ _;_ _ _", {"numbers": range(1, 10), "total": 18}, "the total 15, not 18"),
        ("_ _ _;_ _ _;_ _ _", {"numbers": range(1, 99), "total": 12}, "must add up to 36"),
        ("1 2 3;_ _ _;4 5 6", {}, "row 1 add up to 6, but those in row 3 add up to 15"),
        ("_ 1 2;3 _ _;4 _ _", {}, "row 1 and column 1 cannot have the same total"),
        ("_ _ _;_ _ _;_ _ _", {"numbers": [0, 2, 3, 4, 6, 6, 7, 8, 9]}, "would be 5, which is not"),
        ("9 _ _ _;_ 6 _ _;_ _ _ _;1 14 _ _", {"numbers": range(1, 17)}, "would equal"),
    ],
)
def test_reasons(rows, options, said):
    answer = complete(grid(rows), **options)
    assert (answer.status, answer.rows, answer.steps) == ("none", None, [])
    assert said in str(answer)


def test_fractions_can_be_needed_though_no_cell_is_forced():
    rows = grid("_ 8 5 _;6 _ _ 6;3 _ _ _;_ 5 _ _")
    assert "only with a fraction" in str(complete(rows, total=20, whole=True))
    assert_solves(complete(rows, total=20).rows, rows, 20)
    # Whole numbers would also make every line even, and no pattern of odd and even does.
    for bits in product((0, 1), repeat=10):
        fill = iter(bits)
        filled = [[next(fill) if cell is None else cell for cell in row] for row in rows]
        assert any(sum(line) % 2 for line in lines(filled))


def test_giving_up_is_never_none():
    assert complete(grid("1 _ _;_ _ _;_ _ _"), numbers=range(1, 10), seconds=0).status == "unknown"


def test_the_first_solution_is_reported_before_the_second_is_sought():
    events = []
    question = asked(grid("_ _ _ _;_ _ _ _;_ _ _ _;_ 15 14 1"), None, range(1, 17))
    answer = finish(
        Solver(question).solve(describe=lambda first: {"cells": first.cells}), events.append
    )
    assert events == [Partial({"cells": answer.cells})]


@pytest.mark.parametrize(
    ("order", "most", "total"), [(6, 36, None), (7, 200, None), (8, 99, 300), (5, 99, 65)]
)
def test_large_empty_squares(order, most, total):
    answer = complete(empty(order), total=total, numbers=range(1, most + 1), seconds=100)
    assert answer.status == "several"
    assert_solves(answer.rows, empty(order), total, range(1, most + 1))


def test_a_crowded_square():
    random = Random(4)
    rows = [[None if random.random() < 0.65 else c for c in row] for row in squares.construct(9)]
    assert_solves(complete(rows, numbers=range(1, 82), seconds=100).rows, rows, 369, range(1, 82))


@pytest.mark.skipif(not CSPLIB.exists(), reason="the CSPLib instances are not here")
def test_some_csplib_instances():
    for instance in json.loads(CSPLIB.read_text())["instances"][::12]:
        answer = complete(instance["rows"], numbers=range(1, 82), seconds=100)
        assert_solves(answer.rows, instance["rows"], 369, range(1, 82))


@pytest.mark.parametrize(
    "options",
    [
        {"rows": "123"},
        {"rows": []},
        {"rows": [[1, None], [2]]},
        {"rows": [[0.5]]},
        {"rows": empty(61)},
        {"total": True},
        {"numbers": "1..x"},
        {"numbers": b"123456789"},
        {"numbers": 9},
        {"numbers": range(8)},
        {"numbers": range(10**30)},
        {"numbers": [0.5] * 9},
        {"seconds": float("nan")},
        {"whole": 1},
        {"distinct": "yes"},
        {"diagonals": 0},
        {"operation": "divide"},
        {"rows": [["x²"]]},
        {"rows": [[0]], "operation": "multiply"},
        {"rows": [["x + 1"]], "operation": "multiply"},
        {"rows": [[1_000_003 * 1_000_033]], "operation": "multiply"},
    ],
)
def test_bad_input(options):
    with pytest.raises(InputError) as raised:
        complete(**{"rows": empty(3), **options})
    assert str(raised.value)


@pytest.mark.parametrize(("cell", "number"), [*product(range(9), range(1, 10))])
def test_a_number_that_cannot_sit_in_a_cell_of_order_three_is_told_why(cell, number):
    rows = [[number if 3 * i + j == cell else None for j in range(3)] for i in range(3)]
    answer = complete(rows, numbers=range(1, 10))
    fits = [5] if cell == 4 else [1, 3, 7, 9] if cell % 2 else [2, 4, 6, 8]
    assert (answer.status == "none") == (number not in fits)
    if answer.status == "none" and cell != 4 and number != 5:
        ending = "is needed in one of those five cells." if cell % 2 else "cannot go there."
        assert str(answer.reason).endswith(f"Only 2, 4, 5, 6 and 8 are, so {number} {ending}")


def test_nine_numbers_with_too_few_ways_to_make_the_total_are_told_so():
    answer = complete([[None] * 3] * 3, numbers=[1, 2, 4, 8, 10, 12, 16, 18, 19])
    assert str(answer.reason).endswith("making 30. Fewer than five of the numbers are.")
