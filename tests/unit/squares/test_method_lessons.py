"""What the captions of the methods' lessons claim is true of the board at that step."""

import pytest

from equipoise import squares
from equipoise.squares.build import lessons
from equipoise.squares.build.methods import METHODS


def played(n, method, key):
    """Each step with this caption: its values, what it drew, and the rows so far."""
    rows, found = [[0] * n for _ in range(n)], []
    for step in lessons.steps(squares.construct(n, method)):
        for (i, j), text in step.get("cells", ()):
            rows[i][j] = int(text)
        if step["caption"].key.startswith(key):
            found.append((step["caption"].values, step, [list(row) for row in rows]))
    return found


def line_sums(rows):
    diagonals = [[row[k] for k, row in enumerate(way)] for way in (rows, rows[::-1])]
    return {sum(line) for line in (*rows, *zip(*rows, strict=True), *diagonals)}


BY_HAND = """associative bachet block-complement bordered franklin lozenge lux matlab mirror-swap
most-perfect pandiagonal product siamese siamese-left strachey ultramagic"""


@pytest.mark.parametrize("method", BY_HAND.split())
def test_a_method_that_can_be_done_by_hand_has_its_own_lesson(method):
    for n in filter(METHODS[method].serves, range(3, 13)):
        assert not played(n, method, "lesson.in_order")


@pytest.mark.parametrize("n", [9, 12])
def test_each_closed_border_makes_a_magic_square(n):
    closed = played(n, "bordered", "lesson.bordered.closed")
    assert [told["k"] for told, _, _ in closed] == list(range(6 - n % 2, n + 1, 2))
    for told, _, rows in closed:
        part = slice((n - told["k"]) // 2, (n + told["k"]) // 2)
        assert line_sums([row[part] for row in rows[part]]) == {told["constant"]}


@pytest.mark.parametrize("n", [6, 10, 14])
def test_each_of_stracheys_trades_mends_its_two_rows(n):
    trades = played(n, "strachey", "lesson.strachey.trade")
    assert len(trades) == n // 2
    for i, (told, _, rows) in enumerate(trades):
        assert sum(rows[i]) == sum(rows[i + n // 2]) == told["constant"]


def test_a_lozenge_only_ever_steps_the_way_it_says():
    moves = {"up_right": (-1, 1), "right": (0, 1), "down": (1, 0)}
    _, first, *steps = played(7, "lozenge", "lesson.lozenge")
    start = here = first[1]["cells"][0][0]
    assert len(steps) == 48
    for told, step, _ in steps:
        new_run = "first" in told
        (i, j), (down, across) = start if new_run else here, moves[told["way"].key.split(".")[-1]]
        here = step["cells"][0][0]
        assert here == ((i + down) % 7, (j + across) % 7)
        start = here if new_run else start


@pytest.mark.parametrize(
    ("method", "n"), [("pandiagonal", 9), ("ultramagic", 15), ("ultramagic", 12), ("franklin", 8)]
)
def test_a_layer_follows_from_its_first_line_and_is_fair(method, n):
    [(told, _, rows)] = played(n, method, "lesson.layers.scale")
    assert line_sums(rows) == {n * (n * n + 1) // 2 - told["short"]}
    for key, slide in (("lesson.layers.write", 2), ("lesson.layers.add", -2)):
        lines = [[*map(int, told["digits"].split(","))] for told, _, _ in played(n, method, key)]
        follows = [
            line[slide:] + line[:slide] if n % 2 else [n - 1 - k for k in line] for line in lines
        ]
        assert len(lines) == n
        assert lines[1:] == follows[:-1]
