"""The Check page for a triangle, a star or another shape: whether its lines agree, and a repair."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import prod
from typing import Literal, NotRequired, TypeAlias, TypedDict

from equipoise.app.figures.figure_link import link_to, typed_figure, unreadable
from equipoise.app.operations import operation
from equipoise.core.expressions import Expression, read_entry
from equipoise.core.jobs import Job
from equipoise.core.numerals import Number, Style, plain, shared_style, write_numeral
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.figures.model.figure import Figure
from equipoise.squares.model.margins import Sum, margin, product_margin
from equipoise.words import Message

Combine: TypeAlias = Callable[[list[Number]], Number]


class Repair(TypedDict):
    advice: Message
    edits: list[tuple[int, str]]


class CheckedShape(TypedDict):
    verdict: Message
    tone: Literal["yes", "no", "neither", "refused"]
    sums: list[Sum]
    invalid: NotRequired[list[int]]
    notes: NotRequired[list[Message]]
    repair: NotRequired[Repair]
    unfinished: NotRequired[bool]
    others: NotRequired[dict[str, str]]
    """A link to Complete, for every arrangement of the same numbers."""


@operation
def open_(params: Params) -> Job[CheckedShape]:
    figure, texts = typed = typed_figure(params)
    how = params.choice("operation", ("add", "multiply"))
    combine: Combine = sum if how == "add" else prod
    try:
        read = {k: read_entry(text, figure.cell_name(k)) for k, text in enumerate(texts) if text}
    except InputError as error:
        invalid = yield from unreadable(typed)
        return {"verdict": error.message, "tone": "refused", "sums": [], "invalid": invalid}
    style = shared_style(each.style for each in read.values())
    numbers = {k: value for k, (value, _) in read.items() if not isinstance(value, Expression)}
    lines = [[numbers[k] for k in line if k in numbers] for line in figure.lines]
    full = [len(held) == len(line) for held, line in zip(lines, figure.lines, strict=True)]
    votes = Counter(combine(held) for held, counts in zip(lines, full, strict=True) if counts)
    usual, backers = votes.most_common(1)[0] if votes else (0, 0)
    blanks = figure.cell_count - len(numbers)
    cells = [numbers[k] for k in sorted(numbers)]
    edits = None if blanks or len(votes) == 1 else next(_repairs(figure, cells, combine), None)
    if edits:
        usual = combine([edits.get(k, cells[k]) for k in figure.lines[0]])
    shown = margin if how == "add" else product_margin
    sums = [
        shown(combine(held), usual, counts and (backers > 1 or bool(edits)), style)
        if held
        else Sum(text="")
        for held, counts in zip(lines, full, strict=True)
    ]
    if blanks:
        verdict = Message("check.verdict.blanks" if numbers else "check_shape.empty", n=blanks)
        return {"verdict": verdict, "tone": "neither", "sums": sums, "unfinished": True}
    total = write_numeral(usual, style)
    reply: CheckedShape = {
        "verdict": Message(f"check_shape.off.{how}"),
        "tone": "no",
        "sums": sums,
        "notes": [_about_numbers(cells, style)],
    }
    if len(set(cells)) == 1 == len(votes):
        verdict = Message("check_shape.uniform", number=write_numeral(cells[0], style))
        return {"verdict": verdict, "tone": "neither", "sums": sums}
    if how == "multiply" and set(votes) == {0}:
        return {"verdict": Message("check_shape.zero"), "tone": "neither", "sums": sums}
    if len(votes) == 1:
        reply["verdict"], reply["tone"] = Message(f"check_shape.magic.{how}", total=total), "yes"
    elif edits:
        reply["repair"] = _repair(figure, cells, edits, style)
    listed = "; ".join(write_numeral(number, style) for number in sorted(cells))
    reply["others"] = link_to(figure, []) | {"numbers": "normal" if _is_normal(cells) else listed}
    return reply


def _is_normal(cells: Sequence[Number]) -> bool:
    return sorted(cells) == list(range(1, len(cells) + 1))


def _about_numbers(cells: Sequence[Number], style: Style) -> Message:
    if _is_normal(cells):
        return Message("check_shape.normal", last=len(cells))
    repeated = [write_numeral(each, style) for each, times in Counter(cells).items() if times > 1]
    if repeated:
        return Message("check_shape.repeats", numbers=repeated, count=len(repeated))
    return Message("check_shape.distinct")


def _repairs(figure: Figure, cells: list[Number], combine: Combine) -> Iterator[dict[int, Number]]:
    """Each swap or single change that mends it, as new numbers by cell, the likeliest first."""

    def values(edits: dict[int, Number]) -> list[Number]:
        return [combine([edits.get(k, cells[k]) for k in line]) for line in figure.lines]

    def plausibility(edit: dict[int, Number]) -> tuple[bool, bool, int]:
        edited = [edit.get(k, number) for k, number in enumerate(cells)]
        return _is_normal(edited), all(each.denominator == 1 for each in edited), len(set(edited))

    swaps = [{a: cells[b], b: cells[a]} for a, b in combinations(range(len(cells)), 2)]
    changes = []
    for k, through in enumerate(figure.lines_through):
        rest = combine([cells[other] for other in figure.lines[through[0]] if other != k])
        for total in dict.fromkeys(values({})):
            if combine is sum or rest:
                changes.append(
                    {k: total - rest if combine is sum else plain(Fraction(total, rest))}
                )
    sound = [edits for edits in (*swaps, *changes) if len(set(values(edits))) == 1]
    return iter(sorted(sound, key=plausibility, reverse=True))


def _repair(figure: Figure, cells: list[Number], edits: dict[int, Number], style: Style) -> Repair:
    places = [figure.cell_name(k) for k in edits]
    old = [write_numeral(cells[k], style) for k in edits]
    new = [write_numeral(number, style) for number in edits.values()]
    if len(edits) == 1:
        advice = Message("check.remedy.change", old=old[0], cell=places[0], new=new[0])
    else:
        values = {"one": old[0], "here": places[0], "other": old[1], "there": places[1]}
        advice = Message("check.remedy.swap", **values)
    return {"advice": advice, "edits": list(zip(edits, new, strict=True))}
