"""The page that builds a square and shows how."""

import json
from itertools import islice

from equipoise.app.grid_link import grid_texts
from equipoise.app.operations import Data, operation
from equipoise.app.squares.square import DEFAULT_ORDER, read_ready
from equipoise.core import limits
from equipoise.core.jobs import Job
from equipoise.core.numerals import Number, Style, write_numeral
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.squares import Square, methods
from equipoise.squares.build import numbering
from equipoise.squares.build.choosing import unavailable
from equipoise.squares.build.methods import METHODS
from equipoise.squares.model.margins import margin
from equipoise.squares.model.orientation import FLIP, TURN, Orientation
from equipoise.squares.model.sums import line_sums
from equipoise.words import Message

LARGEST_TABLE = 51
"""Larger squares are heat maps, and have no lesson."""

_LESSONS = ({"n": "5", "method": "siamese-left"}, {"n": "6", "method": "mirror-swap"})

OPENING = [
    ("build.open", {}),
    *(("build.open", {"n": str(order)}) for order in range(1, 11)),
    *((name, values) for name in ("build.open", "build.lesson") for values in _LESSONS),
]


@operation
def open_(params: Params) -> Job[Data]:
    """The finished square, or else the `problem`; either way, what the controls can offer.

    A method named by `prefer` is taken if it serves the order, and passed over if it does not.
    """
    order, serving = None, []
    try:
        asked = params.whole("n", DEFAULT_ORDER, what=Message("square.order"))
        # Order 2 is refused below, so that the controls can still step on from it.
        order, serving = asked, [] if asked == 2 else methods(asked)
        square, style = yield from read_ready(_with_preference(params, serving))
    except InputError as error:
        return {**_controls(order, serving), "problem": error.message}
    return {**_controls(order, serving), "square": (yield from _describe(square, style, params))}


@operation
def lesson(params: Params) -> Job[Data]:
    """Every step from the empty square to the finished one: its `caption`, and the rest as JSON.

    Encoding thousands of steps in one go at the end would keep Stop waiting.
    """
    from equipoise.squares.build.lessons import steps

    square, style = yield from read_ready(params)
    if square.order > LARGEST_TABLE:
        raise InputError("build.too_large_to_watch", most=LARGEST_TABLE)
    taught = []
    for step in steps(square, style):
        if step:
            caption = step.pop("caption")
            taught.append({"caption": caption, "json": json.dumps(step, separators=(",", ":"))})
        yield None
    return {"steps": taught}


def _with_preference(params: Params, serving: list[str]) -> Params:
    preferred = params.choice("prefer", list(METHODS))
    if "prefer" not in params or preferred not in serving:
        return params
    return Params({"method": preferred, **params.values}, params.language)


def _controls(order: int | None, serving: list[str]) -> Data:
    # The buttons step over order 2, and lead from a bad order to a good one.
    near = (order - 1, order + 1) if order else (0, 3)
    previous, following = (1 if near[0] == 2 else near[0]), (3 if near[1] == 2 else near[1])
    return {
        "order": order,
        "methods": serving,
        "unavailable": [each._asdict() for each in unavailable(order)] if order and serving else [],
        "previous": previous or None,
        "next": following if following <= limits.ORDER else None,
    }


def _describe(square: Square, style: Style, params: Params) -> Job[Data]:
    def shown(number: Number) -> int | str:
        return number if isinstance(number, int) else write_numeral(number, style)

    method = METHODS[str(square.method)]
    link = {"n": square.order, "method": method.name, "seed": square.seed or None}
    typed = {name: params.text(name) or None for name in numbering.NAMES}
    last = square.first + (square.order**2 - 1) * square.step
    counted = {
        "first": square.first,
        "last": last,
        "step": square.step,
        "constant": square.constant,
    }
    facts = "build.facts" if square.step == 1 and isinstance(last, int) else "build.facts_stepped"
    described: dict[str, object] = {
        "link": link | _lying(square.orientation) | typed,
        "turned": _lying(square.orientation.then(TURN)),
        "flipped": _lying(square.orientation.then(FLIP)),
        "constant": Message("build.figure", constant=shown(square.constant)),
        "facts": Message(facts, **{name: shown(number) for name, number in counted.items()}),
        "numbering": {"first": str(shown(square.first)), "total": str(shown(square.constant))},
        "whole_totals": list(
            map(str, numbering.whole_totals_near(square) if typed["total"] else [])
        ),
        "seeded": method.seeded,
        "small": list(islice(filter(method.serves, range(3, LARGEST_TABLE + 1)), 3)),
    }
    if square.order > limits.WHOLE_ORDER:
        described["pictures_only"] = Message("exports.pictures_only", most=limits.WHOLE_ORDER)
    if square.order <= LARGEST_TABLE:
        sums = yield from line_sums(square)
        texts = []
        for row in square:
            texts += grid_texts([row], style)
            yield None
        described["rows"] = texts
        described["sums"] = [margin(total, square.constant, style=style) for total in sums.all()]
        places = ((k, i, j) for i, row in enumerate(square.renumbered()) for j, k in enumerate(row))
        described["trail"] = [(i, j) for _, i, j in sorted(places)]
    return described


def _lying(orientation: Orientation) -> dict[str, int | None]:
    return {"turn": orientation.turns or None, "flip": int(orientation.flip) or None}
