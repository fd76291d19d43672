"""Sliding down from beside the centre."""

from collections.abc import Iterator

from equipoise.squares.build.lessons.board import DOWN, LessonBoard, LessonStep
from equipoise.squares.build.lessons.walking import walk
from equipoise.words import Message


def teach(board: LessonBoard) -> Iterator[LessonStep]:
    n = board.order
    opening = Message("lesson.walk.from_centre", way=board.way(DOWN))
    return walk(board, ((n // 2 + 1) % n, n // 2), opening, (1, 1), drop=2)
