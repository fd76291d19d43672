"""Squares with a name and a story.

The numbers and the stories are model-written from memory, so a square may lie turned or flipped
from its original. What the stories say about the numbers is tested.
"""

import json
from functools import cache
from typing import NamedTuple

from equipoise.bundled import bundled
from equipoise.squares.model.grids import Rows
from equipoise.squares.model.orientation import ORIENTATIONS, Orientation
from equipoise.words import Message


class Famous(NamedTuple):
    key: str
    rows: list[list[int]]

    @property
    def name(self) -> Message:
        return Message(f"famous.{self.key}.name")

    @property
    def story(self) -> Message:
        return Message(f"famous.{self.key}.story")


class Sighting(NamedTuple):
    """A famous square, and what was done to it: `UPRIGHT` if it lies as we keep it."""

    square: Famous
    orientation: Orientation


@cache
def gallery() -> tuple[Famous, ...]:
    kept = json.loads(bundled("squares/catalogue/famous.json").read_bytes())
    return tuple(Famous(key, rows) for key, rows in kept.items())


def recognise(rows: Rows) -> Sighting | None:
    """The famous square that these square rows are, however turned or flipped."""
    alike = (square for square in gallery() if len(square.rows) == len(rows))
    sightings = (Sighting(square, way) for square in alike for way in ORIENTATIONS)
    return next((sighting for sighting in sightings if _shows(rows, sighting)), None)


def _shows(rows: Rows, sighting: Sighting) -> bool:
    for i, row in enumerate(sighting.square.rows):
        for j, number in enumerate(row):
            down, across = sighting.orientation.place(len(rows), (i, j))
            if rows[down][across] != number:
                return False
    return True
