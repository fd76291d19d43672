"""Numbers round the edge of a triangle, `size` to a side."""

from equipoise.figures.model.figure import Figure, on_circle
from equipoise.figures.model.shape import Shape, spaced
from equipoise.words import Message


def build(size: int) -> Figure:
    top, right, left = (on_circle(k / 3) for k in range(3))
    return Figure.drawn(
        [
            (Message("shape.triangle.left_side"), spaced(top, left, size)),
            (Message("shape.triangle.right_side"), spaced(top, right, size)),
            (Message("shape.triangle.bottom_side"), spaced(left, right, size)),
        ],
        [
            (Message("shape.triangle.top"), top),
            (Message("shape.triangle.left"), left),
            (Message("shape.triangle.right"), right),
        ],
    )


SHAPE = Shape("triangle", range(3, 7), 4, build)
