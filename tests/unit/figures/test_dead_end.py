"""The working that shows a square to have no solution."""

import random
from fractions import Fraction

from equipoise.core.jobs import finish
from equipoise.figures.teach.dead_end import dead_end
from equipoise.squares import complete
from unit.figures.squares_asked import asked

_ = None


def test_forced_steps_lead_to_a_fault_that_can_be_seen():
    end = finish(dead_end(asked([[_] * 3] * 3, total=25, whole=True)))
    assert [(step.cell, step.value) for step in end.steps] == [(4, Fraction(25, 3))]
    assert str(end.fault) == "The square holds 25/3, which is not a whole number."


def test_a_fault_in_plain_view_needs_no_steps():
    assert finish(dead_end(asked([[1, 2, 3], [_] * 3, [_] * 3], total=15))) is None


def test_only_squares_without_a_solution_have_a_dead_end():
    draw, ends, solved = random.Random(1), 0, 0
    for _round in range(400):
        n = draw.choice([3, 3, 4])
        cells = draw.sample(range(1, n * n + 1), n * n)
        for blank in draw.sample(range(n * n), draw.randint(n * n // 2, n * n - n + 1)):
            cells[blank] = None
        rows = [cells[i : i + n] for i in range(0, n * n, n)]
        rules = draw.choice([{}, {"whole": True}, {"numbers": range(1, n * n + 1)}])
        if n == 4 and "numbers" in rules and cells.count(None) > 11:
            continue
        status = complete(rows, **rules).status
        if end := finish(dead_end(asked(rows, **rules))):
            assert status == "none", (rows, rules)
            assert all(step.cell is None or not cells[step.cell] for step in end.steps)
            ends += 1
        solved += status != "none"
    assert min(ends, solved) > 50
