"""The question in a link to Complete, and its solver, which is kept so that it can carry on."""

from equipoise.app.cache import MEDIUM, cached
from equipoise.app.figures.figure_link import TypedFigure
from equipoise.core.jobs import Job
from equipoise.core.numerals import is_blank, repeats_only_x
from equipoise.core.params import Params
from equipoise.figures.model.question import Question, asking
from equipoise.figures.solve.solver import Solver


def x_is_doubtful(params: Params, typed: TypedFigure) -> bool:
    """Whether x may be one unknown number, or only mark the blanks."""
    return repeats_only_x(text or "" for text in typed.texts) and "x" not in params.text("total")


def asked(params: Params, typed: TypedFigure) -> Job[Question]:
    texts = typed.texts
    if params.choice("x", ("letter", "blank")) == "blank" and x_is_doubtful(params, typed):
        texts = [None if text in ("x", "X") else text for text in texts]
    return asking(
        typed.figure,
        texts,
        total=None if is_blank(params.text("total").strip()) else params.text("total"),
        numbers=params.text("numbers").strip() or None,
        distinct=params.flag("distinct"),
        operation=params.choice("operation", ("add", "multiply")),
    )


@cached(MEDIUM)
def solver_of(question: Question) -> Solver:
    return Solver(question)
