"""The steps shared by the methods that count forwards in some cells and backwards in the rest."""

from collections.abc import Iterator

from equipoise.squares.build.lessons.board import RIGHT, LessonBoard, LessonStep
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message


def cross(board: LessonBoard, top: int, left: int, size: int) -> list[Cell]:
    """Draw both diagonals of a block, and give their cells."""
    board.line("gold", (top, left), (top + size, left + size))
    board.line("gold", (top, left + size), (top + size, left))
    cells = [(top + k, left + j) for k in range(size) for j in (k, size - 1 - k)]
    board.mark(cells, "gold")
    return cells


def count(board: LessonBoard) -> Iterator[LessonStep]:
    """1, 2, 3… in reading order, a row at a time."""
    n = board.order
    for i in range(n):
        for j in range(n):
            board.put((i, j), i * n + j + 1)
            board.travel((i, 0), (i, j))
        caption = Message(
            "lesson.count.line",
            line=board.name((i, 0), RIGHT),
            way=board.way(RIGHT),
            first=str(i * n + 1),
            last=str(i * n + n),
        )
        yield board.step(caption, pause=0.8 if i else 2)
    yield board.step(Message("lesson.count.done", constant=board.constant), pause=4)


def pairs_off(board: LessonBoard, kept: list[Cell]) -> list[tuple[Cell, Cell]]:
    """The cells that are not kept, each with the one opposite it through the centre."""
    n, staying = board.order, set(kept)
    upper = ((i, j) for i, j in board.cells() if i < n // 2 and (i, j) not in staying)
    return [((i, j), (n - 1 - i, n - 1 - j)) for i, j in upper]


def reverse(board: LessonBoard, one: Cell, other: Cell, pause: float) -> LessonStep:
    """One pair starts to count backwards."""
    small, large = board.numbers[one], board.numbers[other]
    trade(board, one, other, "move")
    values = {"small": str(small), "large": str(large), "total": str(small + large)}
    return board.step(Message("lesson.count.reverse", **values), pause)


def trade(board: LessonBoard, one: Cell, other: Cell, arrow: str) -> None:
    """Swap two cells, with an arrow each way."""
    board.swap(one, other)
    for start, end in ((one, other), (other, one)):
        board.point(end)
        board.arrow(arrow, start, end)
