"""Magic figures of any shape: cells, and lines through them that must all have one total.

>>> from equipoise import figures
>>> figures.complete(figures.shape("triangle", 3), numbers=range(1, 7), total=9).count()
6

- `shape` gives a triangle, a cross, a wheel, a star or a hexagon, and `Figure(lines)` any other.
- `complete` fills in its blanks, shows the working, and counts the solutions.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from equipoise.figures.completion import Completion, complete
    from equipoise.figures.model.figure import Figure
    from equipoise.figures.shapes import shape

__all__ = ["Completion", "Figure", "complete", "shape"]

# Loaded on first use, so that a page pays only for what it shows.
_HOMES = {
    "Completion": "completion",
    "Figure": "model.figure",
    "complete": "completion",
    "shape": "shapes",
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
