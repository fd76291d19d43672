"""`size` lines of three through one hub. The rim is named as the face of a clock."""

from equipoise.figures.model.figure import Figure, on_circle
from equipoise.figures.model.shape import Shape
from equipoise.words import Message


def build(size: int) -> Figure:
    rim, hub = [on_circle(k / size / 2) for k in range(2 * size)], (0, 0)
    hours = [round(6 * k / size) or 12 for k in range(2 * size)]
    lines = []
    for k in range(size):
        name = Message("shape.wheel.line", first=hours[k], last=hours[k + size])
        lines.append((name, [rim[k], hub, rim[k + size]]))
    names = [(Message("shape.wheel.rim", hour=hours[k]), point) for k, point in enumerate(rim)]
    return Figure.drawn(lines, [(Message("figure.centre"), hub), *names])


SHAPE = Shape("wheel", range(3, 7), 4, build)
