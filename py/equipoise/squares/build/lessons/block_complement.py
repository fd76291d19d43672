"""Crosses on the blocks, counting, and turning the count round off the crosses."""

from collections.abc import Iterator

from equipoise.squares.build.lessons import blocks, counting
from equipoise.squares.build.lessons.board import LessonBoard, LessonStep


def teach(board: LessonBoard) -> Iterator[LessonStep]:
    kept = yield from blocks.crosses(board)
    yield from counting.count(board)
    for k, pair in enumerate(counting.pairs_off(board, kept)):
        yield counting.reverse(board, *pair, pause=1.4 if k else 4)
