"""Odd numbers across a diamond, and even numbers on round the edges."""

from collections.abc import Iterator

from equipoise.squares.build.lessons import blocks
from equipoise.squares.build.lessons.board import DOWN, RIGHT, LessonBoard, LessonStep
from equipoise.squares.build.methods.lozenge import lozenge
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message


def teach(board: LessonBoard) -> Iterator[LessonStep]:
    n, m = board.order, board.order // 2
    board.mark([(i, j) for i, j in board.cells() if abs(i - m) + abs(j - m) <= m], "gold")
    yield board.step(Message("lesson.lozenge.diamond", n=n), pause=4)
    places, way = blocks.in_turn(lozenge(n)), board.way((-1, 1))
    for run in range(n):
        numbers = sorted(range(run * n + 1, run * n + n + 1), key=lambda k: k % 2 == 0)
        for place, number in enumerate(numbers):
            cell = places[number - 1]
            board.put(cell, number)
            board.point(cell)
            if place:
                _climb(board, places[numbers[place - 1] - 1], cell)
                key = "lesson.lozenge.odd" if number % 2 else "lesson.lozenge.even"
                caption = Message(key, number=str(number), way=way)
            elif run:
                move = board.way(RIGHT if run % 2 else DOWN)
                told = {"first": str(run * n + 1), "last": str(run * n + n), "way": move}
                caption = Message("lesson.lozenge.run", number=str(number), **told)
            else:
                caption = Message("lesson.lozenge.first", side=board.side((0, -1)))
            yield board.step(caption, pause=1.2 if place else 3)


def _climb(board: LessonBoard, start: Cell, end: Cell) -> None:
    target = start[0] - 1, start[1] + 1
    board.arrow("move", start, target)
    board.travel(*dict.fromkeys((start, target, end)))
    if target != end:
        board.arrow("wrap", target, end)
