"""Lessons are replayed from their plain data, as the page replays them."""

import json
from pathlib import Path

import pytest

from equipoise import squares
from equipoise.squares.build import lessons
from equipoise.squares.build.methods import METHODS
from equipoise.squares.model.orientation import FLIP, ORIENTATIONS, TURN, UPRIGHT

PUBLISHED = json.loads((Path(__file__).parents[2] / "data/mirror_swap.json").read_text())
CASES = [(name, n) for name in METHODS for n in (*range(1, 15), 16) if METHODS[name].serves(n)]


def lesson(n, method, orientation=UPRIGHT):
    return list(lessons.steps(squares.construct(n, method).oriented(orientation)))


def replay(n, steps):
    rows, sums = [[0] * n for _ in range(n)], [0] * (2 * n + 2)
    for step in steps:
        for (i, j), text in step.get("cells", ()):
            rows[i][j] = int(text)
        for line, margin in step.get("sums", ()):
            sums[line] = int(margin["text"] or 0)
        yield step, rows, sums


def added(rows):
    diagonals = [[row[k] for k, row in enumerate(way)] for way in (rows, rows[::-1])]
    return [sum(line) for line in (*rows, *zip(*rows, strict=True), *diagonals)]


@pytest.mark.parametrize(("method", "n"), CASES)
def test_a_lesson_ends_in_its_square_and_its_sums_are_always_true(method, n):
    for orientation in ORIENTATIONS:
        for step, rows, sums in replay(n, lesson(n, method, orientation)):
            assert sums == added(rows)
            assert "{" not in step["caption"].text()
        assert rows == squares.construct(n, method).oriented(orientation).rows()


@pytest.mark.parametrize("n", [6, 10, 14])
def test_mirror_swap_passes_through_the_published_table(n):
    for step, rows, _ in replay(n, lesson(n, "mirror-swap")):
        if step["caption"].key == "lesson.mirror.reversed":
            assert rows == PUBLISHED[str(n)]["before_swaps"]
            return
    pytest.fail("the lesson never finishes counting")


@pytest.mark.parametrize("n", [6, 10, 14, 18, 50])
@pytest.mark.parametrize(("index", "axis"), [(0, 0), (1, 1)], ids=["blue", "green"])
def test_a_boundary_line_cuts_one_cell_from_every_line(n, index, axis):
    steps = lesson(n, "mirror-swap")
    at = [k for k, step in enumerate(steps) if "boundary" in step["caption"].key][index]
    pattern = [cell for cell, name in steps[at - 1]["marks"] if name in ("blue", "green")]
    cut = [cell for cell, _ in steps[at]["marks"]]
    found = steps[at - 1]["caption"].values["found"]
    assert sorted(cell[axis] for cell in pattern) == sorted([*range(n)] * found)
    assert sorted(cell[axis] for cell in cut) == [*range(n)]
    [(_, corners)] = steps[at]["lines"]
    for cell in pattern:
        edge = [corner for corner in corners if corner[axis] <= cell[axis]][-1][1 - axis]
        assert (cell[1 - axis] < edge) == (cell in cut)


@pytest.mark.parametrize(
    ("orientation", "way", "move"),
    [
        (UPRIGHT, "up and to the left", (-1, -1)),
        (FLIP, "up and to the right", (-1, 1)),
        (TURN.then(TURN), "down and to the right", (1, 1)),
        (TURN.inverse(), "down and to the left", (1, -1)),
    ],
)
def test_captions_and_arrows_follow_the_orientation(orientation, way, move):
    step = lesson(5, "siamese-left", orientation)[3]
    [(_, start, end)] = step["arrows"]
    assert way in step["caption"].text()
    assert (end[0] - start[0], end[1] - start[1]) == move


@pytest.mark.parametrize("method", ["siamese-left", "siamese", "bachet"])
def test_a_walk_is_blocked_after_each_run_by_the_first_of_that_run(method):
    blocked = [
        (int(step["cells"][0][1]), rows[end[0] % 7][end[1] % 7])
        for step, rows, _ in replay(7, lesson(7, method))
        for name, _, end in step.get("arrows", ())
        if name == "blocked"
    ]
    assert blocked == [(k + 7, k) for k in range(1, 43, 7)]


def test_a_method_without_a_lesson_places_its_numbers_in_order(monkeypatch):
    monkeypatch.setitem(METHODS, "untaught", METHODS["bachet"]._replace(name="untaught"))
    steps = lesson(3, "untaught", TURN)
    assert [text for step in steps for _, text in step.get("cells", ())] == list("123456789")
    assert list(replay(3, steps))[-1][1] == [[8, 3, 4], [1, 5, 9], [6, 7, 2]]
    assert steps[1]["caption"].text().startswith("1 goes in row 2, column 1.")
