"""`equipoise shape`: fill in a triangle, a star or another shape, or count the ways."""

from argparse import ArgumentParser, Namespace

from equipoise.commands._completing import add_rules, complete
from equipoise.core.params import read_whole
from equipoise.errors import InputError
from equipoise.figures.shapes import SHAPES, shape
from equipoise.words import Message


def configure(parser: ArgumentParser) -> None:
    sizes = "; ".join(f"{name}: {Message(f'shape.{name}.size')}" for name in SHAPES)
    parser.add_argument("name", metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("size", metavar="SIZE", nargs="?", help=sizes)
    parser.add_argument("--cells", metavar="LIST", help=Message("command.shape.cells").text())
    add_rules(parser, numbers="normal")


def run(arguments: Namespace) -> int:
    size = arguments.size and read_whole(arguments.size, Message("command.shape.size"), None, None)
    figure, cells = shape(arguments.name, size), arguments.cells
    if cells is not None:
        cells = cells.split(next((mark for mark in ";," if mark in cells), None))
        if len(cells) != figure.cell_count:
            raise InputError("command.shape.miscounted", count=len(cells), cells=figure.cell_count)
    return complete(figure, cells, arguments)
