"""`equipoise complete`: fill in a square's blanks."""

import sys
from argparse import ArgumentParser, Namespace

from equipoise import commands
from equipoise.commands._input import read_square
from equipoise.commands._progress import run_job
from equipoise.core.number_lists import read_numbers
from equipoise.core.numerals import read_numeral, shared_style
from equipoise.core.params import read_whole
from equipoise.squares import completion
from equipoise.squares.completion import Completion, Question
from equipoise.squares.model.display import aligned
from equipoise.words import Message

_COUNT_SECONDS = 0.5
_LARGEST_FORMULA = 6


def configure(parser: ArgumentParser) -> None:
    def about(name: str) -> str:
        return Message(f"command.complete.{name}").text()

    parser.add_argument("file", metavar="FILE", help=about("file"))
    parser.add_argument("--total", metavar="T", help=about("total"))
    parser.add_argument("--numbers", metavar="LIST", default="", help=about("numbers"))
    parser.add_argument("--seconds", metavar="S", default="10", help=about("seconds"))
    parser.add_argument("--steps", action="store_true", help=about("steps"))
    parser.add_argument("--zero-is-blank", action="store_true", help=about("zeros"))


def run(arguments: Namespace) -> int:
    seconds = read_whole(arguments.seconds, Message("command.complete.the_seconds"), 1, None)
    question = _question(arguments)
    answer = run_job(completion.solve(question, seconds))
    if arguments.steps:
        _say(*(step.text for step in answer.steps))
    _say(_verdict(answer))
    if answer.rows is None:
        return commands.NO if answer.status == "none" else commands.UNSETTLED
    print(aligned(question.texts(answer.rows)), flush=True)
    if (formula := answer.formula) and question.order <= _LARGEST_FORMULA:
        key = "command.complete.whole_formula" if formula.whole else "command.complete.formula"
        note = Message(
            key, count=len(formula.letters), letters=formula.letters, total=formula.total
        )
        _say(note, aligned(formula.rows, " | "))
    return commands.DONE


def _question(arguments: Namespace) -> Question:
    reading = read_square(arguments.file, zero_is_blank=arguments.zero_is_blank)
    typed = run_job(read_numbers(arguments.numbers, len(reading.rows) ** 2))
    styles, total = [reading.style, typed.style], None
    if arguments.total is not None:
        total, style = read_numeral(arguments.total, Message("command.complete.the_total"))
        styles.append(style)
    return completion.ask(
        reading.rows,  # type: ignore[arg-type]
        total,
        typed.numbers,
        typed.family == "whole",
        shared_style(styles),
    )


def _verdict(answer: Completion) -> Message:
    if answer.status == "several":
        count = run_job(completion.count(answer.question, _COUNT_SECONDS))
        if count and count.exact:
            return Message("command.complete.count", count=count.solutions)
    return answer.verdict


def _say(*lines: Message | str) -> None:
    """Words stay off standard output, so that the square can be piped on."""
    for line in lines:
        print(line, file=sys.stderr)
