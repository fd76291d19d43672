"""Two layers of digits."""

from equipoise.squares.build.lessons import layering

teach = layering.teach
