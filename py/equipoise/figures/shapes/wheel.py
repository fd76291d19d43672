"""`size` lines of three through one hub, counted clockwise from the upright one."""

from equipoise.figures.model.figure import Figure, on_circle
from equipoise.figures.model.shape import Shape
from equipoise.words import Message


def build(size: int) -> Figure:
    rim, hub = [on_circle(k / size / 2) for k in range(2 * size)], (0, 0)
    return Figure.drawn(
        [(Message("figure.line", k=k + 1), [rim[k], hub, rim[k + size]]) for k in range(size)],
        [
            (Message("figure.centre"), hub),
            *((Message("shape.wheel.rim", k=k), point) for k, point in enumerate(rim, 1)),
        ],
    )


SHAPE = Shape("wheel", range(3, 7), 4, build)
