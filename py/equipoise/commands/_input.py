"""The square that a command is given, in a file or on standard input."""

import sys
from pathlib import Path

from equipoise.commands._progress import run_job
from equipoise.core import limits
from equipoise.errors import InputError, excerpt
from equipoise.squares.files.reading.reader import Reading, read
from equipoise.words import Message


def read_square(file: str, *, zero_is_blank: bool = False, several: bool = False) -> Reading:
    """Read a file, or standard input for "-". Notes on the reading go to standard error."""
    answers = {"zero": "blank"} if zero_is_blank else {}
    reading = run_job(read(_contents(file), answers, several)).settled()
    assumed = [
        Message(
            "reading.assumed", question=asked.message, answer=next(iter(asked.choices.values()))
        )
        for asked in reading.questions
        if asked.answer is None
    ]
    for note in reading.notes + assumed:
        print(note, file=sys.stderr)
    return reading


def _contents(file: str) -> bytes:
    # One byte past the limit is enough for the reader to refuse it.
    enough = limits.FILE_BYTES + 1
    try:
        if file == "-":
            if sys.stdin.isatty():
                keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
                print(Message("command.type_square", keys=keys), file=sys.stderr)
            return sys.stdin.buffer.read(enough)
        with Path(file).open("rb") as stream:
            return stream.read(enough)
    except OSError as error:
        name = excerpt(Path(file).name or file)
        raise InputError("reading.cannot_open", name=name, cause=error.strerror) from None
