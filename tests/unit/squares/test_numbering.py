import json
import subprocess
import sys
from fractions import Fraction

import pytest

from equipoise import InputError, squares
from equipoise.app import api
from equipoise.core.jobs import finish
from equipoise.squares.build.numbering import renumber
from equipoise.squares.build.source import script


def ask(operation, **values):
    return finish(api.handle(api.Request(operation, values)))


@pytest.mark.parametrize("order", [1, 3, 4, 6])
@pytest.mark.parametrize(("total", "by"), [("100", "1"), ("-7/3", "1/2"), ("0", "-2")])
def test_a_target_total_is_met_by_evenly_spaced_numbers(order, total, by):
    rows = renumber(squares.construct(order), {"total": total, "by": by})[0].rows()
    assert {sum(line) for line in [*rows, *zip(*rows, strict=True)]} == {Fraction(total)}
    cells = sorted(cell for row in rows for cell in row)
    assert cells == [cells[0] + k * abs(Fraction(by)) for k in range(order**2)]


def test_decimals_come_back_as_decimals_to_the_end_of_the_lesson():
    link = {"n": "3", "method": "bachet", "first": "0.1", "by": "0.1", "turn": "2"}
    square = ask("build.open", **link)["square"]
    assert square["rows"][0] == ["0.6", "0.1", "0.8"]
    assert {margin["text"] for margin in square["sums"]} == {"1.5"}
    step = json.loads(ask("build.lesson", **link)["steps"][-1]["json"])
    last = {tuple(cell): text for cell, text in step["cells"]}
    assert [[last[i, j] for j in range(3)] for i in range(3)] == square["rows"]


def test_a_total_that_needs_fractions_offers_its_whole_neighbours():
    assert ask("build.open", n="4", total="100")["square"]["whole_totals"] == ["98", "102"]


def test_the_script_counts_the_same_way():
    square = squares.construct(3, "bachet").renumbered(Fraction(1, 2), 2)
    done = subprocess.run([sys.executable, "-I", "-c", script(square)], capture_output=True)
    assert done.stdout.split()[:3] == [b"13/2", b"33/2", b"5/2"]


@pytest.mark.parametrize(
    ("typed", "said"),
    [({"first": "1", "total": "9"}, "not both"), ({"by": "0"}, "step"), ({"total": "x"}, "total")],
)
def test_refusals(typed, said):
    with pytest.raises(InputError, match=said):
        renumber(squares.construct(3), typed)
