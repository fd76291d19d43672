"""A core of the middle numbers, and then one border after another."""

from collections.abc import Iterator

from equipoise.squares.build.lessons import blocks
from equipoise.squares.build.lessons.board import DOWN, RIGHT, LessonBoard, LessonStep
from equipoise.squares.build.methods.bordered import bordered
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message


def teach(board: LessonBoard) -> Iterator[LessonStep]:
    n = board.order
    places, core = blocks.in_turn(bordered(n)), 4 - n % 2
    used = (n * n - core * core) // 2
    for number in range(used + 1, n * n - used + 1):
        board.put(places[number - 1], number)
    board.mark(places[used:-used], "gold")
    told = {"first": str(used + 1), "last": str(n * n - used), "plus": used}
    yield board.step(Message("lesson.bordered.core", k=core, **told), pause=5)
    for k in range(core + 2, n + 1, 2):
        yield from _border(board, places, k)


def _border(board: LessonBoard, places: list[Cell], k: int) -> Iterator[LessonStep]:
    n = board.order
    total, near, far = n * n + 1, (n - k) // 2, (n + k) // 2
    smalls = range((n * n - k * k) // 2 + 1, (n * n - (k - 2) ** 2) // 2 + 1)
    board.line("ink", *_round(near + 1, far - 1))
    told = {"first": str(smalls[0]), "last": str(smalls[-1]), "total": str(total)}
    if k % 2:
        ways = {"a": DOWN, "b": (0, -1), "c": (-1, 0), "d": RIGHT}
        sides = {name: board.side(way) for name, way in ways.items()}
        plan = Message("lesson.bordered.odd", **told, **sides)
    else:
        plan = Message("lesson.bordered.even", **told, opening=10 if k % 4 else 14)
    yield board.step(plan, pause=6)
    for small in smalls:
        here, opposite = places[small - 1], places[-small]
        board.put(here, small)
        board.put(opposite, total - small)
        board.mark([here], "blue")
        board.mark([opposite], "green")
        board.point(here)
        board.arrow("move", here, opposite)
        pair = {"small": str(small), "large": str(total - small), "total": str(total)}
        corner = {*here} <= {near, far - 1}
        key = "lesson.bordered.corner" if corner else "lesson.bordered.pair"
        yield board.step(Message(key, **pair), pause=1.5)
    yield board.step(Message("lesson.bordered.closed", k=k, constant=k * total // 2), pause=4)


def _round(near: int, far: int) -> list[Cell]:
    return [(near, near), (near, far), (far, far), (far, near), (near, near)]
