"""Any figure as the page draws it (`web/figures/shape.js`): where its cells and its sums go.

The unit is the distance between the closest two cells, y points down, and the middle of the
figure's width is at x = 0.
"""

from math import atan2, cos, dist
from typing import Literal, TypeAlias, TypedDict

from equipoise.app.operations import operation
from equipoise.core.params import Params
from equipoise.figures.model.figure import Figure
from equipoise.figures.shapes import SHAPES, shape
from equipoise.words import Message

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = Literal["circle", "box", "hexagon"]

_OUTLINES: dict[str, Outline] = {"square": "box", "cross": "box", "hexagon": "hexagon"}
_SUM_GAP: dict[Outline, float] = {"circle": 0.85, "box": 0.9, "hexagon": 0.95}
"""How far a sum lies beyond the last cell of its line."""

OPENING: list[tuple[str, dict[str, str]]] = [("drawing.shapes", {})]


class DrawnLine(TypedDict):
    name: Message
    cells: list[int]
    """In order, towards the sum."""
    sum_at: Point


class Drawing(TypedDict):
    shape: str
    size: int
    label: Message
    outline: Outline
    points: list[Point]
    names: list[Message]
    """Of the cells, as they read in the middle of a sentence."""
    lines: list[DrawnLine]


class Shapes(TypedDict):
    drawings: list[Drawing]
    usual: dict[str, int]
    """The size that each shape has when a link gives none."""


@operation
def shapes(_: Params) -> Shapes:
    """Every shape but the square, which the page draws as a table, at every size."""
    others = [each for each in SHAPES.values() if each.name != "square"]
    return {
        "drawings": [drawing_of(shape(each.name, size)) for each in others for size in each.sizes],
        "usual": {each.name: each.usual for each in others},
    }


def drawing_of(figure: Figure) -> Drawing:
    outline = _OUTLINES.get(figure.name, "circle")
    across = [x for x, _ in figure.positions]
    middle = (min(across) + max(across)) / 2
    points = [(x - middle, y) for x, y in figure.positions]
    lines: list[DrawnLine] = []
    for name, line in zip(figure.line_names, figure.lines, strict=True):
        cells = max(list(line), list(line[::-1]), key=lambda way: _merit(way, points, outline))
        lines.append({"name": name, "cells": cells, "sum_at": _beyond(cells, points, outline)})
    return {
        "shape": figure.name,
        "size": figure.size,
        "label": label_of(figure),
        "outline": outline,
        "points": [_rounded(point) for point in points],
        "names": [figure.cell_name(cell) for cell in range(figure.cell_count)],
        "lines": lines,
    }


def label_of(figure: Figure) -> Message:
    """Such as "triangle of 9"."""
    if figure.name == "square":
        return Message("drawing.square", size=figure.size)
    title = SHAPES[figure.name].title
    return Message("drawing.shape", shape=title, cells=figure.cell_count)


def _merit(cells: list[int], points: list[Point], outline: Outline) -> Point:
    """How well a line's sum lies after its last cell, so that no two sums meet."""
    (x, y), (last_x, last_y) = points[cells[0]], points[cells[-1]]
    across, down = last_x - x, last_y - y
    if outline == "hexagon":
        # Three directions a third of a turn apart send five sums to each third of the rim.
        return _rounded((cos(3 * atan2(down, across)), 0))
    if outline == "box":
        return _rounded((across, down))
    centre_x, centre_y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    clockwise = (x - centre_x) * down - (y - centre_y) * across
    return _rounded((clockwise, across + down / 100))


def _beyond(cells: list[int], points: list[Point], outline: Outline) -> Point:
    (x, y), (last_x, last_y) = ends = points[cells[0]], points[cells[-1]]
    across, down = last_x - x, last_y - y
    # A box reaches further along its diagonals.
    length = max(abs(across), abs(down)) if outline == "box" else dist(*ends)
    scale = _SUM_GAP[outline] / length
    return _rounded((last_x + across * scale, last_y + down * scale))


def _rounded(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
