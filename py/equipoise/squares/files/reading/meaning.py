"""Stage five: what only the numbers can show. Are the margins totals? Is 0 a blank?"""

from collections.abc import Sequence
from types import NoneType

from equipoise.core.jobs import Job
from equipoise.core.numerals import Number
from equipoise.squares.files.reading.report import Report
from equipoise.squares.files.reading.values import Numbers
from equipoise.words import Message

_SMALLEST = 3


def without_totals(rows: Numbers, no_corner: bool, report: Report) -> Job[Numbers]:
    """A square table loses its margins unasked only if each is the sum of its line."""
    height, width = len(rows), len(rows[0])
    right, below = width >= height, height >= width
    order = min(height, width) - (right and below)
    if order < _SMALLEST:
        return rows
    totals = [row[order] for row in rows[:order]] if right else []
    totals += rows[order][:order] if below else []
    proved = any(totals) and (yield from _all_add_up(rows, order, right, below))
    if not proved and not _said_to_be_totals(totals, rows, order, no_corner, report):
        return rows
    if right:
        report.note("reading.aside.row_totals")
    if below:
        report.note("reading.aside.column_totals")
    return [row[:order] for row in rows[:order]]


def _all_add_up(rows: Numbers, order: int, right: bool, below: bool) -> Job[bool]:
    for k in range(order):
        if right and not _ends_in_its_sum(rows[k]):
            return False
        if below and not _ends_in_its_sum([row[k] for row in rows]):
            return False
        yield None
    return True


def _ends_in_its_sum(line: Sequence[Number | None]) -> bool:
    return None not in line and sum(filter(None, line[:-1])) == line[-1]


def _said_to_be_totals(
    totals: list[Number | None], rows: Numbers, order: int, no_corner: bool, report: Report
) -> bool:
    """Margins that are nearly all one number may be what the lines should make."""
    usual = max(totals[:_SMALLEST], key=totals.count)
    if usual is None or 3 * totals.count(usual) < 2 * len(totals):
        return False
    if all(row[:order].count(usual) > order // 2 for row in rows[:order]):
        return False
    if no_corner or len(rows) != len(rows[0]):
        # In this shape there is no other square to choose.
        return totals.count(usual) == len(totals) or _most_add_up(rows, order)
    choices = {
        "cells": Message("reading.ask.totals.cells", order=order + 1),
        "totals": Message("reading.ask.totals.totals", order=order),
    }
    return report.ask("totals", Message("reading.ask.totals"), choices) == "totals"


def _most_add_up(rows: Numbers, order: int) -> bool:
    lines = rows[:order] if len(rows[0]) > order else zip(*rows, strict=True)
    return 2 * sum(map(_ends_in_its_sum, lines)) > order


def with_zeros_settled(rows: Numbers, report: Report) -> Job[Numbers]:
    """Programs write 0 for a blank. It is plainly a number among other blanks, or equal rows."""
    zeros, sums = 0, set()
    for row in rows:
        if NoneType in map(type, row):  # `None in row` would ask each fraction, slowly.
            return rows
        zeros += len(row) - sum(map(bool, row))
        yield None
    for row in rows if zeros else ():
        sums.add(sum(filter(None, row)))
        yield None
    if not zeros or len(rows) < _SMALLEST or (len(sums) == 1 and zeros < len(rows)):
        return rows
    choices = {
        "number": Message("reading.ask.zero.number"),
        "blank": Message("reading.ask.zero.blank"),
    }
    if report.ask("zero", Message("reading.ask.zero", count=zeros), choices) == "blank":
        for row in rows:
            row[:] = [number or None for number in row]
            yield None
    return rows
