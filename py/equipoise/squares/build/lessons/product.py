"""Copies of one magic square, laid out in the order of another."""

from collections.abc import Iterator

from equipoise.squares.build.lessons import blocks
from equipoise.squares.build.lessons.board import LessonBoard, LessonStep
from equipoise.squares.build.methods.matlab import matlab_magic
from equipoise.squares.build.methods.product import factors
from equipoise.words import Message


def teach(board: LessonBoard) -> Iterator[LessonStep]:
    a, b = factors(board.order)[0]
    tile, walk = matlab_magic(b), blocks.in_turn(matlab_magic(a))
    blocks.cut(board, b)
    yield board.step(Message("lesson.product.blocks", n=board.order, a=a, b=b), pause=5)
    for turn, block in enumerate(walk):
        before = walk[max(0, turn - 1)]
        blocks.copy(board, tile, block, turn * b * b, before)
        board.mark(blocks.cells(before, b), "")
        board.mark(blocks.cells(block, b), "gold")
        if turn:
            caption = Message("lesson.product.copy", turn=str(turn + 1), plus=b * b)
        else:
            caption = Message("lesson.product.first", b=b, last=str(b * b))
        yield board.step(caption, pause=2.5 if turn else 4)
    board.mark(blocks.cells(walk[-1], b), "")
