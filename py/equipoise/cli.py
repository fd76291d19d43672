"""The `equipoise` command."""

import argparse
import io
import os
import pkgutil
import re
import sys
from collections.abc import Sequence
from importlib import import_module

from equipoise import __version__, commands
from equipoise.errors import InputError
from equipoise.words import Message

_INTERRUPTED = 130


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    """Only the chosen subcommand is loaded, which keeps the start quick."""
    parser = argparse.ArgumentParser(
        prog="equipoise",
        description=Message("command.summary").text(),
        epilog=Message("command.examples").text(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"equipoise {__version__}")
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for _, name, _ in pkgutil.iter_modules(commands.__path__):
        if name.startswith("_"):
            continue
        summary = Message(f"command.{name}.summary").text()
        subparser = subcommands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=Message(f"command.{name}.examples").text(),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        if name == chosen:
            # Without this, argparse takes the values -7..8 and -3/4 for options.
            vars(subparser)["_negative_number_matcher"] = re.compile(r"-\.?\d")
            module = import_module(f"equipoise.commands.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows defaults to an encoding without − and ³.
        sys.stdout.reconfigure(encoding="utf-8")
    given = sys.argv[1:] if argv is None else argv
    parser = _parser(next((word for word in given if not word.startswith("-")), None))
    if not given:
        parser.print_help(sys.stderr)
        return commands.BAD_INPUT
    arguments = parser.parse_args(given)
    status: int = commands.DONE
    try:
        status = arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"equipoise: {error}", file=sys.stderr)
        return commands.BAD_INPUT
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep the flush at exit from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
