"""Magic figures of any shape."""

from equipoise.figures.model.figure import Figure
from equipoise.figures.shapes import shape

__all__ = ["Figure", "shape"]
