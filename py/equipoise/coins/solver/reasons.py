"""Why so many weighings are too few: what goes wrong after each possible first weighing."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from equipoise.coins.model.puzzle import Bound, Puzzle
from equipoise.coins.model.weighing import OUTCOMES, Weighing
from equipoise.coins.positions.position import Position
from equipoise.coins.solver.search import Search
from equipoise.core.jobs import Job
from equipoise.words import Message


class _Failure(NamedTuple):
    """With `weighed` suspects on the scale, an outcome leaves too many cases (None: by search)."""

    weighed: int
    tips: bool
    cases: int | None


def first_weighings(puzzle: Puzzle, weighings: int) -> Job[list[Message]]:
    """A line for each range of first weighings, saying why it cannot finish in `weighings`.

    It is empty unless every first weighing is proved to fail. It may search, so limit its time.
    """
    if weighings < 1 or Position(puzzle).verdict:
        return []
    failures = []
    for weighed in _sizes_to_explain(puzzle, weighings - 1):
        failure = yield from _failure(puzzle, weighed, weighings - 1)
        if failure is None:
            return []
        failures.append(failure)
    runs = groupby(failures, key=lambda each: (each.tips, each.cases is None))
    return [_line(puzzle, list(run), weighings - 1) for _, run in runs]


def _has_one_fake(puzzle: Puzzle) -> bool:
    return puzzle.rules.fakes[-1] == 1 and not puzzle.rules.subject


def _sizes_to_explain(puzzle: Puzzle, later: int) -> Iterator[int]:
    """Numbers of suspects on the scale. With one fake, the two ends of a range speak for it all."""
    step = 1 if puzzle.rules.spare else 2
    sizes = range(step, puzzle.n + 1, step)
    if not _has_one_fake(puzzle):
        yield from sizes
        return
    # The more are weighed, the fewer a balance leaves, and the more a tip does.
    room = 3**later
    few = bisect_right(sizes, False, key=lambda size: _load(puzzle, size, False, later) <= room)
    many = bisect_right(sizes, room, few, key=lambda size: _load(puzzle, size, True, later))
    yield from _ends(sizes[:few])
    yield from sizes[few:many]
    yield from _ends(sizes[many:])


def _ends(sizes: range) -> list[int]:
    return sorted({*sizes[:1], *sizes[-1:]})


def _load(puzzle: Puzzle, weighed: int, tips: bool, later: int) -> int:
    """With one fake: how many different series of later outcomes a tip, or a balance, needs."""
    rules, aside = puzzle.rules, puzzle.n - weighed
    if len(rules.directions) == 1:
        named = weighed // 2 if tips else aside
        return puzzle.n + 2 * later * named if rules.broken else named
    if tips:
        return weighed
    if 0 in rules.fakes:
        return 2 * aside + 1
    return 2 * aside - (not rules.asks_direction)


def _failure(puzzle: Puzzle, weighed: int, later: int) -> Job[_Failure | None]:
    yield None
    if _has_one_fake(puzzle):
        for tips in False, True:
            if (cases := _load(puzzle, weighed, tips, later)) > 3**later:
                return _Failure(weighed, tips, cases)
    if puzzle.rules.spare:
        # Spares can load the pans in several ways, so searching one of them would prove nothing.
        return None
    left, right, _ = puzzle.suspects.deal(weighed // 2, weighed // 2)
    weighings = [Weighing(left, right)]
    if puzzle.rules.subject and weighed < puzzle.n:
        _, left, right, _ = puzzle.suspects.deal(1, weighed // 2, weighed // 2)
        weighings.append(Weighing(left, right))
    found: list[tuple[bool, int | None]] = []
    for weighing in weighings:
        setback = yield from _setback(puzzle, weighing, later)
        if setback is None:
            return None
        found.append(setback)
    return _Failure(weighed, *found[0])


def _setback(puzzle: Puzzle, weighing: Weighing, later: int) -> Job[tuple[bool, int | None] | None]:
    """Whether the outcome that cannot be finished is a tip, and its cases if counting shows it."""
    start = Position(puzzle)
    after = []
    for seen in OUTCOMES:
        after.append((seen != "=", (yield from start.following(weighing, seen))))
    after.sort(key=lambda each: -each[1].count)
    tips, largest = after[0]
    if not puzzle.rules.subject and not _has_one_fake(puzzle) and largest.count > 3**later:
        return tips, largest.count
    for _, position in after:
        search = Search(position)
        if search.is_feasible and isinstance((yield from search.plan_within(later)), Bound):
            return False, None
    return None


def _line(puzzle: Puzzle, run: list[_Failure], later: int) -> Message:
    pans = _pans(puzzle, run[0].weighed, run[-1].weighed)
    if run[0].cases is None:
        key = "coins.first.search" if later else "coins.first.open"
        return Message(key, pans=pans, later=later)
    cases, rules = min(each.cases or 0 for each in run), puzzle.rules
    if rules.broken:
        key = "coins.first.tip_lies" if run[0].tips else "coins.first.balance_lies"
    elif run[0].tips:
        key = "coins.first.tip"
    elif len(rules.directions) > 1 and not rules.asks_direction:
        key = "coins.first.balance_both_ways"
    else:
        key = "coins.first.balance"
    room = Message(
        "coins.first.room" if later else "coins.first.no_room", later=later, room=3**later
    )
    return Message(key, pans=pans, cases=cases, sizes=len(run), room=room)


def _pans(puzzle: Puzzle, least: int, most: int) -> Message:
    if puzzle.rules.spare:
        key = "coins.first.suspects" if least == most else "coins.first.suspects_range"
        return Message(key, least=least, most=most)
    key = "coins.first.pans" if least == most else "coins.first.pans_range"
    return Message(key, least=least // 2, most=most // 2)
