"""A square's rows as a question, and its solutions as rows."""

from equipoise.core.jobs import finish
from equipoise.figures.model.question import ask
from equipoise.figures.shapes.square import square_figure


def flat(rows):
    return [cell for row in rows for cell in row]


def asked(rows, total=None, numbers=None, **rules):
    return ask(square_figure(len(rows)), flat(rows), total=total, numbers=numbers, **rules)


def rows_at(solver, index):
    solution = finish(solver.solution_at(index))
    return solution and solver.question.figure.arranged(solution)
