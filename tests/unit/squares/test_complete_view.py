"""The Complete page's data: verdicts, offers, and a working that arrives at the solution shown."""

import pytest

from equipoise import InputError
from equipoise.app import api
from equipoise.core.jobs import finish
from equipoise.figures.solve.solver import Solver

CENTRE = "_,_,_;_,5,_;_,_,_"


def solve(**values):
    return finish(api.handle(api.Request("complete.solve", values)))


@pytest.mark.parametrize(
    ("link", "first_row"),
    [
        ({"rows": "0.7,_,_;_,0.6,_;_,1,_"}, [None, "0.2", "0.9"]),
        ({"rows": "0~c7,_,_;_,0~c6,_;_,1,_"}, [None, "0,2", "0,9"]),
        ({"rows": "3 1/2,_,_;_,3,_;_,5,_"}, [None, "1", "4 1/2"]),
        ({"rows": "3,_,_;_,_,_;_,5,_", "total": "7.5"}, [None, "0", "4.5"]),
    ],
)
def test_answers_come_back_in_the_form_that_was_typed(link, first_row):
    assert solve(**link)["solution"]["found"][0] == first_row


def test_each_of_several_solutions_has_its_own_working():
    seen = set()
    for k in range(1, 9):
        data = solve(rows=CENTRE, numbers="normal", solution=str(k))
        assert str(data["pager"]["label"]) == f"Solution {k} of 8"
        assert data["pager"]["more"] == (k < 8)
        found = [[None] * 3 for _ in range(3)]
        for step in data["steps"]:
            if step["cell"]:
                found[step["cell"][0]][step["cell"][1]] = step["value"]
        assert found == data["solution"]["found"]
        seen.add(data["solution"]["rows"])
    assert len(seen) == 8
    with pytest.raises(InputError, match="Solution 9"):
        solve(rows=CENTRE, numbers="normal", solution="9")


@pytest.mark.parametrize(
    ("link", "offers"),
    [
        ({"rows": "4,_,_;_,_,_;_,_,_"}, ["total", "normal", "list"]),
        ({"rows": "40,_,_;_,_,_;_,_,_"}, ["total", "list"]),
        ({"rows": CENTRE}, ["normal", "list"]),
        ({"rows": CENTRE, "numbers": "normal"}, []),
        ({"total": "25", "numbers": "whole"}, ["any", "no_total"]),
    ],
)
def test_only_what_could_help_is_offered(link, offers):
    assert solve(**link)["offers"] == offers


def test_spare_numbers_do_not_give_the_total():
    data = solve(rows="7,_,_;_,6,_;_,10,_", numbers="1..20")
    assert [step["value"] for step in data["steps"] if not step["cell"]] == ["18"]


def test_every_bad_cell_is_marked():
    data = solve(rows="7,a,_;_,6,_;_,1/0,_")
    assert data["invalid"] == [(0, 1), (2, 1)]
    assert "row 1, column 2" in str(data["reason"])


def test_giving_up_is_not_none(monkeypatch):
    patient = Solver.solve
    monkeypatch.setattr(Solver, "solve", lambda solver, **_: patient(solver, seconds=0))
    data = solve(rows="_,_,_;_,50,_;_,_,_", numbers="46..54")
    assert data["status"] == "unknown"
    assert "may still be one" in str(data["reason"])
    assert data["outOfTime"]


@pytest.mark.parametrize(
    ("rows", "offered"),
    [(CENTRE, True), ("7,_,_;_,6,_;_,_,_", False), ("4,_,_;_,_,4;_,_,_", False)],
)
def test_one_to_nine_is_not_offered_where_it_plainly_fails(rows, offered):
    assert ("normal" in solve(rows=rows)["offers"]) == offered
