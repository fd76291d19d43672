"""`equipoise check`: say what each square in a file is, or what is wrong with it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from textwrap import indent

from equipoise import commands
from equipoise.commands._input import read_square
from equipoise.commands._progress import run_job
from equipoise.core.numerals import Style, write_numeral
from equipoise.errors import InputError
from equipoise.squares.check import Analysis, analyzing, report
from equipoise.squares.check.products import line_products
from equipoise.squares.files.reading.values import Grid
from equipoise.squares.model.display import aligned
from equipoise.words import Message

_LARGEST_SHOWN = 20


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=Message("command.check.file").text())
    rule = parser.add_mutually_exclusive_group()
    for name in "normal", "multiply":
        said = Message(f"command.check.{name}").text()
        rule.add_argument(f"--{name}", action="store_true", help=said)


def run(arguments: Namespace) -> int:
    squares = read_square(arguments.file, several=True).squares
    passed, lines = (
        _report(squares[0], arguments) if len(squares) == 1 else _list(squares, arguments)
    )
    # The exit status is the verdict, even if a reader such as `head` closes the pipe early.
    with suppress(BrokenPipeError):
        print(*lines, sep="\n")
    return commands.DONE if passed else commands.NO


def _list(squares: Sequence[Grid], arguments: Namespace) -> tuple[bool, list[object]]:
    passes = 0
    lines: list[object] = []
    for number, (rows, style) in enumerate(squares, 1):
        try:
            passed, verdict = _judgement(run_job(analyzing(rows)), style, arguments)
        except InputError as error:
            passed, verdict = False, error.message
        passes += passed
        lines.append(Message("command.check.each", number=number, order=len(rows), verdict=verdict))
    lines.append(Message("check.passes", passes=passes, count=len(squares)))
    return passes == len(squares), lines


def _judgement(found: Analysis, style: Style, arguments: Namespace) -> tuple[bool, Message]:
    if not arguments.multiply:
        return report.judgement(found, style, arguments.normal)
    products, usual = run_job(line_products(found.flat))
    return bool(found.product), report.product_verdict(products, usual, style)


def _report(square: Grid, arguments: Namespace) -> tuple[bool, list[object]]:
    found, style = run_job(analyzing(square.rows)), square.style
    passed, verdict = _judgement(found, style, arguments)
    lines: list[object] = [Message("command.check.read", order=found.order)]
    if found.order <= _LARGEST_SHOWN:
        texts = [[write_numeral(cell, style) for cell in row] for row in found.flat.rows()]
        lines.append(indent(aligned(texts, "  "), "  "))
    said = verdict if arguments.multiply else report.as_text(found, style, arguments.normal)
    return passed, [*lines, "", said]
