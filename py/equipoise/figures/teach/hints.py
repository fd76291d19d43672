"""From a position in a game: whether it can still be finished, and the next deduction."""

from typing import NamedTuple

from equipoise.core.jobs import Job
from equipoise.figures.model.figure import Reason
from equipoise.figures.model.question import Question
from equipoise.figures.solve.solver import Solution, Solver
from equipoise.figures.teach.working import Step, deduce


class Hint(NamedTuple):
    possible: bool | None
    """Whether a solution is left; None if the time ran out."""
    steps: list[Step]
    """Up to the next cell. The total, or a letter, may come before it."""
    reason: Reason | None
    solution: Solution | None


def hint(question: Question, seconds: float = 10) -> Job[Hint]:
    """The numbers that have been placed are the question's givens."""
    solver = Solver(question)
    solution = yield from solver.solution_at(0, seconds)
    if solution is None:
        reason = solver.answer().reason
        return Hint(False if reason else None, [], reason, None)
    steps = []
    for step in deduce(question, solution=solution):
        steps.append(step)
        if step.cell is not None:
            break
        yield None
    return Hint(True, steps, None, solution)
