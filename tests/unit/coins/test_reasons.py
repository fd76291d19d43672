"""Why every first weighing fails."""

import pytest

from equipoise import coins
from equipoise.coins.solver.reasons import first_weighings
from equipoise.core.jobs import finish

ROOM = "With 2 more weighings you can tell apart only 9."


def lines(puzzle, weighings):
    return [line.text() for line in finish(first_weighings(puzzle, weighings))]


def test_thirteen_coins_with_direction():
    assert lines(coins.puzzle("odd", 13), 3) == [
        f"From 1 against 1 to 4 against 4: a balance leaves at least 10 possibilities. {ROOM}",
        f"From 5 against 5 to 6 against 6: a tip leaves at least 10 possibilities. {ROOM}",
    ]


@pytest.mark.parametrize(
    ("kind", "sizes", "options"),
    [
        ("lighter", [*range(2, 30), 10**6], {}),
        ("odd", [*range(3, 43), 10**6], {}),
        ("odd", range(3, 43), {"direction": False}),
        ("odd", range(3, 43), {"direction": False, "maybe_none": True}),
        ("odd", range(2, 43), {"direction": False, "spare": 1}),
        ("odd", range(1, 43), {"spare": 3}),
        ("broken-scale", range(2, 12), {}),
        ("marked", range(2, 11, 2), {}),
        ("all-fakes", range(3, 9), {}),
        ("k-fakes", range(3, 15), {}),
    ],
)
def test_there_are_reasons_just_when_the_weighings_are_too_few(kind, sizes, options):
    for n in sizes:
        puzzle = coins.puzzle(kind, n, **options)
        fewest = coins.solve(puzzle).weighings
        assert lines(puzzle, fewest) == []
        assert fewest == 1 or 1 <= len(lines(puzzle, fewest - 1)) <= 5, n
