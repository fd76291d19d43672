"""What a file in `figures/shapes` defines, and help with placing its points."""

from collections.abc import Callable
from typing import NamedTuple

from equipoise.figures.model.figure import Figure, Point
from equipoise.words import Message


class Shape(NamedTuple):
    """A family of figures. Its words are `shape.<name>` and `shape.<name>.size`."""

    name: str
    sizes: range
    usual: int
    build: Callable[[int], Figure]

    @property
    def title(self) -> Message:
        return Message(f"shape.{self.name}")


def spaced(start: Point, end: Point, count: int) -> list[Point]:
    """Evenly spaced points, both ends included."""
    (x, y), (last_x, last_y) = start, end
    shares = (k / (count - 1) for k in range(count))
    return [(x + (last_x - x) * share, y + (last_y - y) * share) for share in shares]
