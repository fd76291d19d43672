"""`equipoise square`: build a magic square and print it."""

import sys
from argparse import ArgumentParser, Namespace

from equipoise import commands, squares
from equipoise.commands._progress import run_job
from equipoise.core.jobs import Chunk
from equipoise.core.params import read_whole
from equipoise.errors import InputError
from equipoise.squares.build import numbering
from equipoise.squares.build.methods import METHODS
from equipoise.squares.files.writing import FILE_TYPES, write
from equipoise.words import Message


def configure(parser: ArgumentParser) -> None:
    methods = Message("command.square.method", names=list(METHODS))
    formats = Message("command.square.format", names=list(FILE_TYPES))
    parser.add_argument("order", help=Message("command.square.order").text())
    parser.add_argument("--method", metavar="NAME", help=methods.text())
    parser.add_argument("--format", metavar="NAME", default="text", help=formats.text())
    parser.add_argument("--seed", default="0", help=Message("command.square.seed").text())
    for name in numbering.NAMES:
        said = Message(f"command.square.numbering.{name}")
        parser.add_argument(f"--{name}", metavar="NUMBER", help=said.text())


def run(arguments: Namespace) -> int:
    order = read_whole(arguments.order, Message("square.order"), None, None)
    seed = read_whole(arguments.seed, Message("square.seed"), None, None)
    typed = {name: text for name, text in vars(arguments).items() if isinstance(text, str)}
    square, style = numbering.renumber(squares.construct(order, arguments.method, seed=seed), typed)
    job = write(square, arguments.format, style=style)
    if arguments.format != "xlsx":
        run_job(job)
    elif sys.stdout.isatty():
        raise InputError("reading.workbook_on_terminal")
    else:
        sys.stdout.buffer.writelines(event.data for event in job if isinstance(event, Chunk))
    return commands.DONE
