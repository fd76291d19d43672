"""Three scales, one of them broken: the grid, the cross-check, and every way to lie."""

from typing import TypedDict

from equipoise import coins
from equipoise.app.coins.shared.parts import Runs, runs
from equipoise.app.learn import cases
from equipoise.app.operations import operation
from equipoise.coins import OUTCOMES, Outcome, Position, Strategy
from equipoise.core.params import Params

OPENING: list[tuple[str, dict[str, str]]] = [("broken_scale.open", {})]


_SEEN: list[Outcome] = ["<", ">"]
"""What scales A and B say in the example."""
_LINES: tuple[Outcome, ...] = ("=", "<", ">")
"""The outcome that names each row, or each column: left out, the left pan, the right pan."""


class Suspicion(TypedDict):
    suspects: Runs
    trusted: list[int]


class CrossCheck(TypedDict):
    """Scale C's weighing, after A has named a row and B a column."""

    cells: list[list[Runs]]
    row: int
    column: int
    suspects: Runs
    left: Runs
    right: Runs
    results: dict[str, Suspicion]
    weighings: int


class BrokenScale(TypedDict):
    nine: CrossCheck
    eighty_one: CrossCheck
    if_broken: list[Runs]
    """The suspects of the example, if each scale in turn is the broken one."""
    named_lines: dict[str, int]
    walk: cases.Walk
    lies: int
    """The ways to choose a fake, a broken scale and that scale's answers."""


@operation
def open_(_: Params) -> BrokenScale:
    nine, eighty_one = (
        cases.by_rule(coins.puzzle("broken-scale", n), "witnesses") for n in (9, 81)
    )
    walk = cases.walk(nine)
    example = [walk["cases"][at] for at in walk["root"]["after"]["<"]["after"][">"]["cases"]]
    return {
        "nine": _cross_check(nine),
        "eighty_one": _cross_check(eighty_one),
        "if_broken": [
            runs(case["fakes"][0] for case in example if case["broken"] == scale)
            for scale in range(3)
        ],
        "named_lines": {str(outcome): line for line, outcome in enumerate(_LINES)},
        "walk": walk,
        "lies": _endings(walk["root"]),
    }


def _cross_check(strategy: Strategy) -> CrossCheck:
    puzzle = strategy.puzzle
    by_row, by_column, check = (cases.weighing_at(strategy, _SEEN[:count]) for count in range(3))
    rows, columns = (
        [puzzle.suspects - left - right, left, right]
        for left, right in (by_row.pans, by_column.pans)
    )
    before = coins.start(puzzle).after(by_row, _SEEN[0]).after(by_column, _SEEN[1])
    return {
        "cells": [[runs(row & column) for column in columns] for row in rows],
        "row": _LINES.index(_SEEN[0]),
        "column": _LINES.index(_SEEN[1]),
        "suspects": _checked(before)["suspects"],
        "left": runs(check.left),
        "right": runs(check.right),
        "results": {str(each): _checked(before.after(check, each)) for each in OUTCOMES},
        "weighings": strategy.weighings,
    }


def _endings(moment: cases.Moment) -> int:
    return sum(map(_endings, moment["after"].values())) or len(moment["cases"])


def _checked(position: Position) -> Suspicion:
    trusted = [scale for scale in range(3) if scale not in position.maybe_broken]
    return {"suspects": runs(position.suspects()), "trusted": trusted}
