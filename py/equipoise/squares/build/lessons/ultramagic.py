"""The lesson for ultramagic squares, which are made of two layers of digits."""

from equipoise.squares.build.lessons import layering

teach = layering.teach
