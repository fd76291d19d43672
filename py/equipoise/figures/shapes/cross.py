"""Two bars of `size` numbers that share their middle cell."""

from equipoise.figures.model.figure import Figure
from equipoise.figures.model.shape import Shape, spaced
from equipoise.words import Message


def build(size: int) -> Figure:
    return Figure.drawn(
        [
            (Message("shape.cross.across"), spaced((-1, 0), (1, 0), size)),
            (Message("shape.cross.down"), spaced((0, -1), (0, 1), size)),
        ],
        [(Message("figure.centre"), (0, 0))],
    )


SHAPE = Shape("cross", range(3, 8, 2), 5, build)
