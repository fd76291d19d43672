"""What `complete` and `shape` share: the rules as options, and the printing of the answer."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from equipoise import commands
from equipoise.commands._progress import run_job
from equipoise.core.numerals import Style
from equipoise.core.params import read_whole
from equipoise.figures.model.figure import Figure
from equipoise.figures.model.picture import as_text
from equipoise.figures.model.question import Given, ask
from equipoise.figures.model.shared_cells import total_argument
from equipoise.figures.solve.answer import Answer
from equipoise.figures.solve.solver import Solver
from equipoise.figures.teach.working import deduce
from equipoise.words import Message

_QUICK_COUNT_SECONDS = 0.5
_MOST_FORMULA_CELLS = 36
_MOST_TOTALS = 20


def about(name: str) -> str:
    return Message(f"command.complete.{name}").text()


def add_rules(parser: ArgumentParser, numbers: str) -> None:
    """`numbers` is what they are by default."""
    listed = Message("command.complete.numbers", default=numbers).text()
    parser.add_argument("--total", metavar="T", help=about("total"))
    parser.add_argument("--numbers", metavar="LIST", default=numbers, help=listed)
    parser.add_argument("--distinct", action="store_true", help=about("distinct"))
    parser.add_argument("--multiply", action="store_true", help=about("multiply"))
    parser.add_argument("--steps", action="store_true", help=about("steps"))
    parser.add_argument("--count", action="store_true", help=about("count_them"))
    parser.add_argument("--seconds", metavar="S", default="10", help=about("seconds"))


def complete(
    figure: Figure, cells: Sequence[Given] | None, arguments: Namespace, style: Style = "whole"
) -> int:
    """Print a solution or the count, and give the exit status."""
    seconds = read_whole(arguments.seconds, Message("command.complete.the_seconds"), 1, None)
    question = ask(
        figure,
        cells,
        total=arguments.total,
        numbers=arguments.numbers,
        distinct=arguments.distinct,
        operation="multiply" if arguments.multiply else "add",
        style=style,
    )
    solver = Solver(question)
    if arguments.count:
        return _print_count(solver, seconds)
    answer = run_job(solver.solve(seconds))
    if arguments.steps and answer.cells:
        _say(*(step.text for step in deduce(question, solution=answer.cells)))
    _say(_verdict(solver, answer))
    if answer.cells is None:
        return commands.NO if answer.status == "none" else commands.UNSETTLED
    print(as_text(figure, list(map(question.written, answer.cells))), flush=True)
    _say(*(f"{letter} = {question.written(value)}" for letter, value in answer.letters.items()))
    if answer.formula and (figure.cell_count <= _MOST_FORMULA_CELLS or question.letters):
        _say(answer.formula.note, as_text(figure, answer.formula.cells, " | "))
    return commands.DONE


def _verdict(solver: Solver, answer: Answer) -> Message:
    if answer.status == "several":
        count = run_job(solver.count(_QUICK_COUNT_SECONDS))
        if count and count.exact:
            return Message("command.complete.count", count=count.solutions)
    return answer.verdict


def _print_count(solver: Solver, seconds: int) -> int:
    count, question = run_job(solver.count(seconds)), solver.question
    if count is None:
        print("infinite")
        return commands.DONE
    if not count.exact:
        _say(Message("command.complete.at_least", count=count.solutions))
        return commands.UNSETTLED
    print(count.solutions, flush=True)
    if not count.solutions:
        _say(solver.answer().verdict)
        return commands.NO
    _say(Message("command.complete.different", count=count.solutions, different=count.different))
    if 1 < len(count.by_total) <= _MOST_TOTALS:
        _say(*total_argument(question))
        for total, solutions in count.by_total.items():
            _say(
                Message("command.complete.by_total", total=question.written(total), count=solutions)
            )
    return commands.DONE


def _say(*lines: Message | str) -> None:
    """Words stay off standard output, so that the result can be piped on."""
    for line in lines:
        print(line, file=sys.stderr)
