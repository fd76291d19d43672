"""The working of a figure that has no solution: forced steps, up to a fault that anyone can see."""

from typing import NamedTuple

from equipoise.core.jobs import Job
from equipoise.figures.model.figure import Reason
from equipoise.figures.model.question import Question
from equipoise.figures.solve.reasons import at_a_glance
from equipoise.figures.teach.working import Step, after_step, deduce


class DeadEnd(NamedTuple):
    steps: list[Step]
    fault: Reason
    """What is wrong with the figure once the steps are written in."""


def dead_end(question: Question) -> Job[DeadEnd | None]:
    """None if the fault is plain without any step, or if the rules do not reach one."""
    if next(at_a_glance(question), None):
        return None
    steps, so_far = [], question
    for step in deduce(question):
        steps.append(step)
        so_far = after_step(so_far, step)
        if fault := next(at_a_glance(so_far), None):
            return DeadEnd(steps, fault)
        yield None
    return None
