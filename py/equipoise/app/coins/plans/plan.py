"""The Plan view: a typed plan judged, a fixed plan generated, and their decoding tables."""

from collections.abc import Iterable, Mapping
from typing import NotRequired, TypedDict

from equipoise import coins
from equipoise.app.cache import MEDIUM, cached_job
from equipoise.app.coins.shared.parts import (
    Marked,
    Pans,
    Weighed,
    log_data,
    revealed_data,
    weighing_data,
)
from equipoise.app.coins.shared.puzzle_link import read_puzzle, retold
from equipoise.app.coins.shared.trees import LETTERS, TreeFile
from equipoise.app.operations import operation
from equipoise.coins import Puzzle, Verdict, Weighing
from equipoise.coins.checking.fixed import KINDS
from equipoise.core.jobs import Chunk, Job, Partial, Progress
from equipoise.core.params import Params, read_whole
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

PAGE_ROWS = 60
MOST_ROWS = 2400
"""A table up to this long can be had on one page, with `page=all`, to be printed."""
LISTED_COINS = 400
"""A generated plan for more coins than this is summarised."""
_COINS_SHOWN = 24


class TwinWorld(TypedDict):
    text: Message
    known: list[Marked]
    broken: int | None


class Twins(TypedDict):
    """Two truths that need different answers and give the same outcomes."""

    log: list[Weighed]
    worlds: list[TwinWorld]


class DecodingRow(TypedDict):
    outcomes: str
    answer: Message


class DecodingPage(TypedDict):
    rows: list[DecodingRow]
    page: int
    pages: int
    fits: bool
    """Whether the whole table is short enough to print."""
    error: NotRequired[Message]


class JudgedPlan(TypedDict):
    read: list[Pans]
    certified: NotRequired[bool]
    length: NotRequired[Message]
    refutation: NotRequired[Twins]
    table: NotRequired[DecodingPage]


class FixedPans(Pans):
    size: int | None
    """The coins on a pan, if only the first are listed."""


class PlanByRule(TypedDict):
    read: list[FixedPans]
    shown: int | None
    text: str | None
    length: Message
    table: DecodingPage


class NoPlanByRule(TypedDict):
    none: Message


@operation
def judge(params: Params) -> Job[JudgedPlan]:
    """How the text in `plan` was read, and whether it is right."""
    puzzle = read_puzzle(params)
    plan = yield from coins.reading(params.text("plan"), puzzle)
    data: JudgedPlan = {"read": [weighing_data(weighing) for weighing in plan]}
    if not plan:
        return data
    yield Partial(data)
    found, length = yield from _judge(puzzle, tuple(plan))
    data = {**data, "certified": found.certified, "length": length}
    if found.refutation:
        return {**data, "refutation": refutation_data(puzzle, found.refutation)}
    return {**data, "table": _table(found.table, params)}


@cached_job(MEDIUM)
def _judge(puzzle: Puzzle, plan: tuple[Weighing, ...]) -> Job[tuple[coins.Judgement, Message]]:
    found = yield from coins.certifying(puzzle, plan)
    return found, (yield from coins.comparing(puzzle, len(plan), found.certified))


def refutation_data(puzzle: Puzzle, refutation: coins.Refutation) -> Twins:
    return {
        "log": log_data(refutation.log),
        "worlds": [
            {"text": puzzle.describe(w), "known": revealed_data(puzzle, w), "broken": w.broken}
            for w in refutation.worlds
        ],
    }


def _wanted(params: Params) -> str | int:
    """What `find` asks for: outcomes, or a coin."""
    text = "".join(params.text("find").split()).removesuffix("번")
    if not set(text) - set(LETTERS):
        return text
    if not text.isdecimal():
        raise InputError("plan.error.find", value=excerpt(text))
    return read_whole(text, Message("plan.find"), 1, read_puzzle(params).n)


def _table(table: Mapping[str, Verdict], params: Params) -> DecodingPage:
    try:
        wanted = _wanted(params)
    except InputError as error:
        return {**_page([], 1, 1), "error": error.message}
    rows = [
        (seen, verdict)
        for seen, verdict in table.items()
        if (
            wanted in verdict.coins
            if isinstance(wanted, int)
            else seen[: len(wanted)] == wanted[: len(seen)]
        )
    ]
    page, pages, size = _turn_to(params, len(rows), 1)
    return _page(rows[(page - 1) * size : page * size], page, pages)


def _turn_to(params: Params, entries: int, rows_each: int) -> tuple[int, int, int]:
    """The page asked for, the number of pages, and the entries on each."""
    if params.text("page") == "all" and entries * rows_each <= MOST_ROWS:
        return 1, 1, entries
    size = PAGE_ROWS // rows_each
    pages = max(1, -(-entries // size))
    return params.whole("page", 1, 1, pages), pages, size


def _page(rows: Iterable[tuple[str, Verdict]], page: int, pages: int) -> DecodingPage:
    listed: list[DecodingRow] = [
        {"outcomes": seen, "answer": verdict.message()} for seen, verdict in rows
    ]
    return {"rows": listed, "page": page, "pages": pages, "fits": pages * PAGE_ROWS <= MOST_ROWS}


@operation
def fixed(params: Params) -> PlanByRule | NoPlanByRule:
    """A shortest plan fixed in advance, with a page of its table; or why there is none."""
    puzzle = read_puzzle(params)
    if puzzle.kind not in KINDS:
        return {"none": Message("plan.fixed.no_rule")}
    try:
        plan = coins.FixedPlan(puzzle)
    except coins.Unsolvable as error:
        return {"none": Message("plan.length.unsolvable", reason=error.message)}
    whole = puzzle.n <= LISTED_COINS
    among = None if whole else range(1, _COINS_SHOWN + 1)
    read = [Weighing(plan.pan(at, 1, among), plan.pan(at, -1, among)) for at in range(plan.length)]
    sizes = [None if whole else plan.pan_size(at) for at in range(plan.length)]
    return {
        "read": [{**weighing_data(w), "size": size} for w, size in zip(read, sizes, strict=True)],
        "shown": None if whole else _COINS_SHOWN,
        "text": "\n".join(" v ".join(map(str, w.pans)) for w in read) if whole else None,
        "length": Message("plan.length.best", length=plan.length, reason=plan.reason),
        "table": _fixed_table(plan, params),
    }


def _fixed_table(plan: coins.FixedPlan, params: Params) -> DecodingPage:
    try:
        wanted = _wanted(params)
        if isinstance(wanted, int):
            return _page(plan.rows(wanted).items(), 1, 1)
        if wanted:
            verdict = plan.decode(wanted)
            return _page([(wanted, verdict)] if verdict else [], 1, 1)
    except InputError as error:
        return {**_page([], 1, 1), "error": error.message}
    n = plan.puzzle.n
    page, pages, size = _turn_to(params, n, len(plan.puzzle.fakes.directions))
    some = range((page - 1) * size + (page > 1), min(page * size, n) + 1)
    return _page((row for coin in some for row in plan.rows(coin).items()), page, pages)


@operation
def download(params: Params) -> Job[TreeFile]:
    """The generated plan and its decoding table, as text."""
    puzzle = read_puzzle(params)
    try:
        pieces = coins.FixedPlan(puzzle).text(params.language)
    except coins.Unsolvable as error:
        raise InputError("plan.length.unsolvable", reason=error.message) from None
    held: list[str] = []
    for piece in pieces:
        held.append(piece)
        if len(held) == 2000 or piece == "\n":
            yield Chunk(retold("".join(held), params).encode())
            yield Progress(Message("plan.fixed.writing"))
            held.clear()
        yield None
    yield Chunk(retold("".join(held), params).encode())
    return {"name": f"plan-{puzzle.kind}-{puzzle.n}.txt", "type": "text/plain;charset=utf-8"}
