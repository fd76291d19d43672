"""Climbing to the left."""

from functools import partial

from equipoise.squares.build.lessons.walking import climb

teach = partial(climb, across=-1)
