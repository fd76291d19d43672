"""#/worksheet: make sheets, open them from a link, and mark a pupil's work on one exercise."""

from collections.abc import Sequence
from random import Random

from equipoise.app.grid_link import grid_texts
from equipoise.app.homework.worksheet_link import (
    COUNTS,
    MOST_SHEETS,
    Givens,
    Pack,
    read_pack,
    write_pack,
    write_sheet,
)
from equipoise.app.homework.worksheet_marking import marked
from equipoise.app.operations import Data, operation
from equipoise.core import limits
from equipoise.core.jobs import Job, Progress
from equipoise.core.numerals import Number, Style, write_numeral
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.figures.model.question import ask
from equipoise.figures.shapes.square import square_figure
from equipoise.figures.teach.exercises import proved
from equipoise.squares.exercises import KINDS, LEVELS, ORDERS, Exercise, setting
from equipoise.words import Message

OPENING: list[tuple[str, dict[str, str]]] = [("worksheet.make", {})]

_LONGEST_PACK = limits.LINK_LENGTH * 3 // 4
"""The rest of the link is room for a pupil's entries."""
_TRIES_FOR_A_NEW_ANSWER = 8


@operation
def make(params: Params) -> Job[Data]:
    order = int(params.choice("n", [str(order) for order in ORDERS]))
    level, kind = params.choice("level", list(LEVELS)), params.choice("kind", list(KINDS))
    count = int(params.choice("count", [str(count) for count in COUNTS], "6"))
    wanted = params.whole("sheets", 1, 1, MOST_SHEETS, Message("worksheet.field.sheets"))
    what = Message("worksheet.field.largest")
    largest = params.whole("largest", KINDS[kind].usual[order], what=what)
    random = Random(params.whole("seed", 0, 0))
    sheets: list[list[Exercise]] = []
    givens: list[list[Givens]] = []
    pack, written = Pack(order, level, kind, givens), []
    while len(sheets) < wanted:
        yield Progress(Message("worksheet.making", sheet=len(sheets) + 1), len(sheets), wanted)
        sheets.append((yield from _sheet(pack, count, largest, random)))
        givens.append(
            [
                Givens(
                    made.rows,
                    made.question.known_total if made.total is not None else None,
                    _bank(made),
                )
                for made in sheets[-1]
            ]
        )
        written.append(write_sheet(givens[-1]))
        if len(write_pack(pack, written)) > _LONGEST_PACK:
            raise InputError("worksheet.too_many", sheets=len(sheets) - 1)
    return (yield from _pack_data(pack, sheets, key=True))


@operation
def open_(params: Params) -> Job[Data]:
    pack, key = (yield from read_pack(params.text("sheet"))), params.flag("key")
    sheets: list[list[Exercise]] = [[] for _ in pack.sheets]
    for s, sheet in enumerate(pack.sheets):
        for k in range(len(sheet)):
            sheets[s].append((yield from _proved(pack, s, k)))
    return (yield from _pack_data(pack, sheets, key))


@operation
def mark(params: Params) -> Job[Data]:
    pack = yield from read_pack(params.text("sheet"))
    count = len(pack.sheets[0])
    what = Message("worksheet.field.solve")
    number = params.whole("solve", 1, 1, count * len(pack.sheets), what)
    made = yield from _proved(pack, *divmod(number - 1, count))
    return marked(made, _style(pack), params)


def _sheet(pack: Pack, count: int, largest: int, random: Random) -> Job[list[Exercise]]:
    """Exercises that all differ, made of different numbers too where the range has room."""
    sheet: list[Exercise] = []
    tries = 0
    while len(sheet) < count:
        made = yield from setting(
            square_figure(pack.order), pack.level, random, kind=pack.kind, largest=largest
        )
        tries += 1
        if any(made.rows == other.rows for other in sheet):
            continue
        alike = any(_likeness(made) == _likeness(other) for other in sheet)
        if not alike or tries > _TRIES_FOR_A_NEW_ANSWER:
            sheet.append(made)
            tries = 0
    return sheet


def _likeness(made: Exercise) -> list[list[Number]]:
    """What stays the same when a square is turned or flipped."""
    return sorted(sorted(line) for line in (*made.answer, *zip(*made.answer, strict=True)))


def _bank(made: Exercise) -> list[Number]:
    given = [cell for row in made.rows for cell in row]
    return [number for number in made.numbers or () if number not in given]


def _proved(pack: Pack, sheet: int, index: int) -> Job[Exercise]:
    """An exercise from a link, with its answer: every step is forced, so there is no other."""
    rows, total, bank = pack.sheets[sheet][index]
    cells = [cell for row in rows for cell in row]
    question = ask(square_figure(pack.order), cells, total=total, numbers=bank or None)
    if made := (yield from proved(question)):
        return made
    raise InputError("worksheet.link.unsound", sheet=sheet + 1, number=index + 1)


def _style(pack: Pack) -> Style:
    return "point" if pack.kind == "decimals" else "mixed"


def _pack_data(pack: Pack, sheets: Sequence[Sequence[Exercise]], key: bool) -> Job[Data]:
    size = pack.order if pack.order <= (4 if pack.level == "medium" else 3) else "large"
    about = "easy" if pack.level == "easy" else f"{pack.level}.{size}"
    written, shown = [], []
    for givens, sheet in zip(pack.sheets, sheets, strict=True):
        written.append(write_sheet(givens))
        exercises = [
            _exercise_data(each, made if key else None, _style(pack))
            for each, made in zip(givens, sheet, strict=True)
        ]
        shown.append({"link": write_pack(pack, written[-1:]), "exercises": exercises})
        yield None
    return {
        "link": write_pack(pack, written),
        "order": pack.order,
        "level": pack.level,
        "kind": pack.kind,
        "count": len(sheets[0]),
        "usual": KINDS[pack.kind].usual[pack.order],
        "about": Message(f"worksheet.about.{about}"),
        "sheets": shown,
    }


def _exercise_data(givens: Givens, solved: Exercise | None, style: Style) -> Data:
    data: dict[str, object] = {
        "rows": grid_texts(givens.rows, style),
        "total": None if givens.total is None else write_numeral(givens.total, style),
        "bank": [write_numeral(number, style) for number in givens.bank],
    }
    if solved:
        total = write_numeral(sum(solved.answer[0]), style)
        data["answer"] = {"rows": grid_texts(solved.answer, style), "total": total}
    return data
