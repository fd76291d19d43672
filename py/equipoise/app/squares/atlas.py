"""The famous squares, and all 880 of order 4. Neither depends on the link, so both are prebuilt."""

from collections.abc import Callable, Sequence
from typing import TypedDict

from equipoise.app.grid_link import write_grid
from equipoise.app.operations import operation
from equipoise.core.jobs import Job
from equipoise.core.params import Params
from equipoise.squares.catalogue import birthdays, famous, order_four
from equipoise.squares.check import analyze
from equipoise.words import Message

OPENING: list[tuple[str, dict[str, str]]] = [("atlas.gallery", {}), ("atlas.census", {})]

_FILTERS = ("pandiagonal", "associative", "most_perfect", "self_complementary", "quarters")
_TAGS = ("pandiagonal", "associative", "most_perfect", "bimagic", "franklin", "bordered", "prime")

# The cells that a square's story is about, by row, column and number.
_LIT: dict[str, Callable[[int, int, int], bool]] = {
    "lo-shu": lambda i, j, number: number % 2 == 1,
    "durer": lambda i, j, number: number in (15, 14),
    "khajuraho": lambda i, j, number: j == (i + 1) % 4,
    "sagrada-familia": lambda i, j, number: number in (10, 14),
    "ramanujan": lambda i, j, number: i == 0,
    "franklin-8": lambda i, j, number: i == 2 + min(j, 7 - j),
    "franklin-16": lambda i, j, number: i == 4 + min(j, 15 - j),
    "jupiter": lambda i, j, number: j in (i, 3 - i),
    "mars": lambda i, j, number: number <= 5,
    "sun": lambda i, j, number: j in (i, 5 - i),
    "venus": lambda i, j, number: number == 25,
    "mercury": lambda i, j, number: number in (15, 50),
    "moon": lambda i, j, number: number % 2 == 1,
    "yang-hui": lambda i, j, number: (i // 3 + j // 3) % 2 == 0,
    "choi": lambda i, j, number: number <= 9,
    "pfeffermann": lambda i, j, number: i == j,
    "ondrejka": lambda i, j, number: i == 1,
    "parker": lambda i, j, number: i + j == 2,
    "ultramagic": lambda i, j, number: j == (i + 2) % 5,
    "most-perfect": lambda i, j, number: i in (1, 2) and j in (3, 4),
    "stifel": lambda i, j, number: min(i, j, 8 - i, 8 - j) in (0, 2),
}


class Plate(TypedDict):
    name: Message
    story: Message
    rows: list[list[str]]
    lit: list[list[bool]]
    link: str
    total: int
    properties: list[str]


class Gallery(TypedDict):
    squares: list[Plate]


class Entry(TypedDict):
    number: int
    """Its place in Frénicle's list."""
    name: Message | None
    """If it is famous."""
    cells: Sequence[int]
    partners: Sequence[int]
    group: int
    numeral: str
    properties: list[str]


class AllSquares(TypedDict):
    squares: list[Entry]
    groups: list[Sequence[int]]
    properties: Sequence[str]


@operation
def gallery(_: Params) -> Job[Gallery]:
    plates = []
    for square in famous.gallery():
        plates.append(_plate(square))
        yield None
    return {"squares": plates}


@operation
def census(_: Params) -> Job[AllSquares]:
    entries = []
    for number in range(1, len(order_four.all_squares()) + 1):
        entries.append(_entry(number))
        yield None
    return {
        "squares": entries,
        "groups": [order_four.group_pattern(group) for group in order_four.GROUPS],
        "properties": _FILTERS,
    }


def _plate(square: famous.Famous) -> Plate:
    rows, lit = square.rows, _LIT[square.key]
    analysis = analyze(rows)
    return {
        "name": square.name,
        "story": square.story,
        "rows": [list(map(str, row)) for row in rows],
        "lit": [[lit(i, j, number) for j, number in enumerate(row)] for i, row in enumerate(rows)],
        "link": write_grid(rows),
        "total": sum(rows[0]),
        "properties": [name for name in _TAGS if name in analysis.properties],
    }


def _entry(number: int) -> Entry:
    cells, rows = order_four.all_squares()[number - 1], order_four.rows_of(number)
    properties, sighting = analyze(rows).properties, famous.recognise(rows)
    if _has_quarters(cells):
        properties.add("quarters")
    return {
        "number": number,
        "name": sighting.square.name if sighting else None,
        "cells": cells,
        "partners": order_four.partners(cells),
        "group": order_four.group_of(number),
        "numeral": order_four.NUMERALS[order_four.group_of(number) - 1],
        "properties": [name for name in _FILTERS if name in properties],
    }


def _has_quarters(cells: Sequence[int]) -> bool:
    quarters = birthdays.places(birthdays.EXTRAS["quarters"])
    return len({sum(cells[k] for k in four) for four in quarters}) == 1
