"""A honeycomb with `size` cells on a side, whose lines run in three directions."""

from math import sqrt

from equipoise.figures.model.figure import Figure, Point
from equipoise.figures.model.shape import Shape
from equipoise.words import Message


def build(size: int) -> Figure:
    span = range(1 - size, size)
    # Cube coordinates: each of the three is constant along the lines of one direction.
    cubes = [(row, q, q + row) for row in span for q in span if q + row in span]

    def line(axis: int, value: int) -> list[Point]:
        return [
            (cube[1] + cube[0] / 2, cube[0] * sqrt(3) / 2) for cube in cubes if cube[axis] == value
        ]

    return Figure.drawn(
        [
            (Message(key, k=k), line(axis, value))
            for axis, key in enumerate(
                ("working.row", "shape.hexagon.falling", "shape.hexagon.rising")
            )
            for k, value in enumerate(span, 1)
        ],
        [(Message("figure.centre"), (0, 0))],
    )


SHAPE = Shape("hexagon", range(3, 4), 3, build)
