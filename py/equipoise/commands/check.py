"""`equipoise check`: say what a square is, or what is wrong with it."""

from argparse import ArgumentParser, Namespace
from textwrap import indent

from equipoise import commands
from equipoise.commands._input import read_square
from equipoise.commands._progress import run_job
from equipoise.core.numerals import write_numeral
from equipoise.squares.check import analyzing
from equipoise.squares.check.report import as_text
from equipoise.squares.model.display import aligned
from equipoise.words import Message

_LARGEST_SHOWN = 20


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=Message("command.check.file").text())


def run(arguments: Namespace) -> int:
    reading = read_square(arguments.file)
    found = run_job(analyzing(reading.rows))
    print(Message("command.check.read", order=found.order))
    if found.order <= _LARGEST_SHOWN:
        texts = [[write_numeral(cell, reading.style) for cell in row] for row in found.sheet.rows()]
        print(indent(aligned(texts, "  "), "  "))
    print(f"\n{as_text(found, reading.style)}")
    return commands.DONE if "magic" in found.properties else commands.NO
