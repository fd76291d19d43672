"""`equipoise complete`: fill in a square's blanks."""

from argparse import ArgumentParser, Namespace

from equipoise.commands._completing import about, add_rules, complete
from equipoise.commands._input import read_square
from equipoise.figures.shapes.square import square_figure


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=about("file"))
    add_rules(parser, numbers="any")
    parser.add_argument("--no-diagonals", action="store_true", help=about("no_diagonals"))
    parser.add_argument("--zero-is-blank", action="store_true", help=about("zeros"))


def run(arguments: Namespace) -> int:
    reading = read_square(arguments.file, zero_is_blank=arguments.zero_is_blank)
    figure = square_figure(len(reading.rows), not arguments.no_diagonals)
    return complete(
        figure, [cell for row in reading.rows for cell in row], arguments, reading.style
    )
