"""A pasted text or a dropped file, read for whichever page took it."""

import gc

from equipoise.app.grid_link import TypedGrid, read_grid, write_grid
from equipoise.app.operations import Data, operation
from equipoise.core import limits
from equipoise.core.jobs import Job
from equipoise.core.params import Params
from equipoise.squares.files.reading import Reading, read
from equipoise.squares.files.reading.report import QUESTIONS, Question

_ROOM_FOR_OTHER_VALUES = 2_000
_LARGE_BYTES = 500_000
_latest: dict[tuple[bytes, tuple[tuple[str, str], ...]], Reading] = {}


@operation
def square(params: Params) -> Job[Data]:
    """How the upload reads. `rows` is for a link, or None if the square is too long for one."""
    reading = yield from _read_upload(params)
    return {
        "order": len(reading.rows),
        "blanks": sum(row.count(None) for row in reading.rows) if _is_small(reading) else 0,
        "rows": _link_text(reading),
        "notes": reading.notes,
        "questions": [_describe(question) for question in reading.questions],
    }


def requested_grid(params: Params) -> Job[TypedGrid]:
    """The square of a request: its rows=, or else its upload read by the answers among its values.

    The rows may be shared with the next request, so leave them unchanged.
    """
    if not params.upload:
        return read_grid(params.text("rows"))
    reading = (yield from _read_upload(params)).settled()
    return TypedGrid(reading.rows, reading.style)


def _read_upload(params: Params) -> Job[Reading]:
    answers = {name: params.text(name) for name in QUESTIONS if name in params}
    key = params.upload, tuple(answers.items())
    if key not in _latest:
        _latest.clear()
        gc.unfreeze()
        job = read(params.upload, answers)
        _latest[key] = yield from (_uncollected(job) if len(params.upload) > _LARGE_BYTES else job)
    return _latest[key]


def _uncollected(job: Job[Reading]) -> Job[Reading]:
    """Hide what a job makes from the cycle collector, which cannot pause among a million fractions.

    The numbers form no cycles, so they are still freed when the reading is dropped.
    """
    try:
        while True:
            yield next(job)
            gc.freeze()
    except StopIteration as end:
        reading: Reading = end.value
        return reading


def _is_small(reading: Reading) -> bool:
    return 2 * len(reading.rows) ** 2 <= limits.LINK_LENGTH


def _link_text(reading: Reading) -> str | None:
    if not _is_small(reading):
        return None
    text = write_grid(reading.rows, reading.style)
    # A link spells a space with three characters.
    length = len(text) + 2 * text.count(" ")
    return text if length <= limits.LINK_LENGTH - _ROOM_FOR_OTHER_VALUES else None


def _describe(question: Question) -> Data:
    return {
        "name": question.name,
        "message": question.message,
        "choices": list(question.choices.items()),
        "answer": question.answer,
    }
