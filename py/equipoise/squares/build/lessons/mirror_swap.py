"""Diagonals, counting, two chequered regions cut short by stepped lines, and the swaps."""

from collections.abc import Iterator
from typing import NamedTuple

from equipoise.squares.build.lessons import counting
from equipoise.squares.build.lessons.board import DOWN, RIGHT, LessonBoard, LessonStep
from equipoise.squares.build.methods.mirror_swap import colour
from equipoise.squares.model.orientation import Cell
from equipoise.words import Message


class Region(NamedTuple):
    colour: str
    along: Cell
    """The way that the lines run which its swaps even out."""

    def cell(self, line: int, place: int) -> Cell:
        """Green is blue with rows and columns exchanged."""
        return (line, place) if self.along == RIGHT else (place, line)


REGIONS = Region("blue", RIGHT), Region("green", DOWN)


def teach(board: LessonBoard) -> Iterator[LessonStep]:
    diagonals = counting.cross(board, 0, 0, board.order)
    yield board.step(Message("lesson.mirror.diagonals"), pause=3)
    yield from counting.count(board)
    first, *rest = counting.pairs_off(board, diagonals)
    yield counting.reverse(board, *first, pause=4)
    for pair in rest:
        board.swap(*pair)
    sides = {"one": board.side((-1, 0)), "other": board.side((0, -1))}
    yield board.step(Message("lesson.mirror.reversed", **sides), pause=5)
    for region in REGIONS:
        yield from _colour(board, region)
        board.mark(_cells(board, region), f"{region.colour} faint")
    for region in REGIONS:
        yield from _swap(board, region)
    for region in REGIONS:
        board.mark(_cells(board, region), region.colour)


def _cells(board: LessonBoard, region: Region) -> list[Cell]:
    return [cell for cell in board.cells() if colour(board.order, *cell) == region.colour]


def _colour(board: LessonBoard, region: Region) -> Iterator[LessonStep]:
    n, kind = board.order, board.kind(region.along)
    # No boundary reaches the bottom right quarter, so its mirror images are the uncut pattern.
    pattern = [
        (i, j)
        for i, j in board.cells()
        if colour(n, max(i, n - 1 - i), max(j, n - 1 - j)) == region.colour
    ]
    told = {"colour": _word(region), "needed": n // 2 - 2, "found": n // 2 - 1}
    board.mark(pattern, region.colour)
    yield board.step(Message(f"lesson.mirror.pattern.{kind}", **told), pause=6)
    corners = (
        [(0, 3), (3, 3), (3, 2), (n - 3, 2), (n - 3, 3), (n, 3)] if n > 6 else [(0, 3), (n, 3)]
    )
    board.line(region.colour, *(region.cell(*corner) for corner in corners))
    cut = [cell for cell in pattern if not colour(n, *cell)]
    board.mark(cut, "")
    for cell in cut:
        board.point(cell, "cut")
    side = board.side(region.cell(0, -1))
    yield board.step(Message(f"lesson.mirror.boundary.{kind}", **told, side=side), pause=6)


def _swap(board: LessonBoard, region: Region) -> Iterator[LessonStep]:
    n = board.order
    board.mark(_cells(board, region), region.colour)
    board.line("mirror", region.cell(n // 2, 0), region.cell(n // 2, n))
    sides = {"one": board.side(region.cell(-1, 0)), "other": board.side(region.cell(1, 0))}
    yield board.step(Message("lesson.mirror.mirror", colour=_word(region), **sides), pause=4)
    for line in range(n // 2):
        for place in range(n):
            one, other = region.cell(line, place), region.cell(n - 1 - line, place)
            if colour(n, *one) == region.colour:
                yield _trade(board, region, one, other)
                board.mark((one, other), f"{region.colour} faint")


def _trade(board: LessonBoard, region: Region, one: Cell, other: Cell) -> LessonStep:
    large, small = board.numbers[one], board.numbers[other]
    counting.trade(board, one, other, region.colour)
    excess = board.excess(one, region.along)
    caption = Message(
        "lesson.mirror.swap" if excess else "lesson.mirror.last_swap",
        colour=_word(region),
        large=str(large),
        small=str(small),
        moved=large - small,
        heavy=board.name(one, region.along),
        light=board.name(other, region.along),
        excess=excess,
        constant=board.constant,
    )
    return board.step(caption, pause=1.6 if excess else 2.6)


def _word(region: Region) -> Message:
    return Message(f"lesson.colour.{region.colour}")
