"""The working of a square that has no solution: forced steps, up to a fault that anyone can see."""

from dataclasses import replace
from typing import NamedTuple

from equipoise.core.jobs import Job
from equipoise.squares.completion.answer import Reason
from equipoise.squares.completion.question import Question
from equipoise.squares.completion.reasons import at_a_glance
from equipoise.squares.working import Step, deduce


class DeadEnd(NamedTuple):
    steps: list[Step]
    fault: Reason
    """What is wrong with the square once the steps are written in."""


def dead_end(question: Question) -> Job[DeadEnd | None]:
    """None if the fault is plain without any step, or if the rules do not reach one."""
    if next(at_a_glance(question), None):
        return None
    steps, so_far = [], question
    for step in deduce(question.rows, question.total, question.numbers, style=question.style):
        steps.append(step)
        so_far = after_step(so_far, step)
        if fault := next(at_a_glance(so_far), None):
            return DeadEnd(steps, fault)
        yield None
    return None


def after_step(question: Question, step: Step) -> Question:
    if step.cell is None:
        return replace(question, total=step.value)
    rows = [list(row) for row in question.rows]
    rows[step.cell[0]][step.cell[1]] = step.value
    return replace(question, rows=tuple(map(tuple, rows)))
