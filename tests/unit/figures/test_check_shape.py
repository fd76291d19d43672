"""The Check page's data for shapes."""

from math import prod

import pytest

from equipoise.app import api
from equipoise.core.jobs import finish
from equipoise.figures.shapes import shape


def check(cells, **values):
    link = {"shape": "triangle", "size": "3", "cells": cells, **values}
    return finish(api.handle(api.Request("check_shape.open", link)))


def test_a_magic_triangle_is_told_its_total_and_its_numbers():
    reply = check("1,6,5,2,4,3")
    assert str(reply["verdict"]) == "It is magic: every line adds up to 9."
    assert [each["state"] for each in reply["sums"]] == ["right"] * 3
    assert str(reply["notes"][0]) == "It holds each of 1 to 6 once."
    assert reply["others"] == {"shape": "triangle", "size": "3", "numbers": "normal"}


@pytest.mark.parametrize(
    ("cells", "operation", "mended"),
    [
        ("1,5,6,2,4,3", "add", [1, 6, 5, 2, 4, 3]),
        ("1,6,5,2,40,3", "add", [1, 6, 5, 2, 4, 3]),
        ("2,64,32,4,17,8", "multiply", [2, 64, 32, 4, 16, 8]),
    ],
)
def test_a_repair_makes_the_lines_agree(cells, operation, mended):
    reply = check(cells, operation=operation)
    numbers = [
        int(dict(reply["repair"]["edits"]).get(k, x)) for k, x in enumerate(cells.split(","))
    ]
    combine = sum if operation == "add" else prod
    assert reply["tone"] == "no"
    assert len({combine(numbers[k] for k in line) for line in shape("triangle", 3).lines}) == 1
    assert sorted(numbers) == sorted(mended)


@pytest.mark.parametrize(
    ("cells", "values"),
    [("7,7,7,7,7,7", {}), ("0,1,2,0,3,4", {"operation": "multiply"}), ("1,6,x", {}), ("", {})],
)
def test_what_is_trivial_or_unfinished_is_not_called_magic(cells, values):
    assert check(cells, **values)["tone"] == "neither"


def test_every_unreadable_cell_is_marked():
    reply = check("1,1/0,5,x²,4,3")
    assert (reply["tone"], reply["invalid"]) == ("refused", [1, 3])
