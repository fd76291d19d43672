"""Fill in the blanks of a magic square.

>>> complete([[7, None, None], [None, 6, None], [None, 10, None]], total=18)
Completion(status='unique', rows=[[7, 2, 9], [8, 6, 4], [3, 10, 5]])

A page makes a `Question` with `ask`, and runs the jobs `solve`, `solution_at`, `count` and,
when there is no solution, `dead_end`.
"""

from equipoise.squares.completion.answer import Completion, Count, Reason
from equipoise.squares.completion.dead_end import after_step, dead_end
from equipoise.squares.completion.formula import Formula
from equipoise.squares.completion.question import Question, ask
from equipoise.squares.completion.solving import complete, count, solution_at, solve

__all__ = [
    "Completion",
    "Count",
    "Formula",
    "Question",
    "Reason",
    "after_step",
    "ask",
    "complete",
    "count",
    "dead_end",
    "solution_at",
    "solve",
]
