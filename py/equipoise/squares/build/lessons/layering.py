"""The lesson shared by the squares that are two layers of digits."""

from collections.abc import Iterator

from equipoise.squares.build.lessons.board import DOWN, RIGHT, LessonBoard, LessonStep
from equipoise.squares.build.methods import METHODS
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message


def teach(board: LessonBoard) -> Iterator[LessonStep]:
    n = board.order
    rows = board.finished.rows()
    digits = {(i, j): divmod(int(rows[i][j]) - 1, n) for i, j in board.cells()}
    yield board.step(Message("lesson.layers.plan", n=n, top=n - 1), pause=5)
    for line, caption in _lines(board, digits, 0):
        for cell in line:
            board.put(cell, digits[cell][0])
            board.point(cell)
        yield board.step(caption, pause=2.5)
    for cell in board.cells():
        board.put(cell, n * digits[cell][0] + 1)
    short = n * (n - 1) // 2
    yield board.step(Message("lesson.layers.scale", n=n, short=short), pause=5)
    for line, caption in _lines(board, digits, 1):
        for cell in line:
            board.put(cell, board.numbers[cell] + digits[cell][1])
            board.point(cell)
        board.mark(line, "gold")
        yield board.step(caption, pause=2.5)
    board.mark(board.cells(), "")
    yield board.step(Message("lesson.layers.different"), pause=4)
    yield from _shapes(board)


def _lines(
    board: LessonBoard, digits: dict[Cell, tuple[int, int]], layer: int
) -> Iterator[tuple[list[Cell], Message]]:
    """A layer's lines, each with the way to get its digits from the line before."""
    n = board.order
    along = DOWN if n % 2 or layer else RIGHT
    for k in range(n):
        line = [(place, k) if along == DOWN else (k, place) for place in range(n)]
        if k == 0:
            how = Message("lesson.layers.thread")
        elif n % 2:
            how = Message("lesson.layers.slide", way=board.way(DOWN if layer else (-1, 0)))
        else:
            how = Message("lesson.layers.partners", top=n - 1)
        key = "lesson.layers.add" if layer else "lesson.layers.write"
        listed = ", ".join(str(digits[cell][layer]) for cell in line)
        told = {"line": board.name(line[0], along), "way": board.way(along), "digits": listed}
        yield line, Message(key, **told, how=how)


def _shapes(board: LessonBoard) -> Iterator[LessonStep]:
    """Light one example of each thing that the method promises."""
    n = board.order
    examples = {
        "pandiagonal": [(i, (i + 2) % n) for i in range(n)],
        "associative": [(0, 1), (n - 1, n - 2)],
        "most_perfect": [(1, 1), (1, 2), (2, 1), (2, 2)],
        "franklin": [(1 + min(j, n - 1 - j), j) for j in range(n)],
    }
    for name in sorted(METHODS[str(board.finished.method)].promises):
        board.mark(examples[name], "blue")
        total = sum(board.numbers[cell] for cell in examples[name])
        yield board.step(Message(f"lesson.shape.{name}", total=total), pause=5)
        board.mark(examples[name], "")
