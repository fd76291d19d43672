"""The Chart view: coins against weighings, by rule at once and then improved by search."""

import time
from collections.abc import Mapping
from math import inf
from typing import NamedTuple, TypedDict, cast

from equipoise import coins
from equipoise.app.coins.shared.puzzle_link import read_puzzle
from equipoise.app.operations import operation
from equipoise.coins import Puzzle, Strategy
from equipoise.coins.model.tree import weighings_to_separate
from equipoise.core.jobs import Job, Partial, Progress
from equipoise.core.params import Params
from equipoise.errors import InputError
from equipoise.words import Message

SECONDS = 15
_POINTS = 30
_MOST_IN_A_ROW = 45
_FIRST_TURN = 250
"""Every size gets so many steps of search however slow the machine, so the stories always show."""
_STORIES = 3


class ChartPoint(TypedDict):
    n: int
    counting: int
    least: int
    article: int | None
    ours: int | None
    unsolvable: bool


class WeighingsChart(TypedDict):
    points: list[ChartPoint]
    stories: list[int]
    spread: bool


class _Point(NamedTuple):
    """One size. `ours` is None until a strategy is found, and for good if it is `unsolvable`."""

    n: int
    counting: int
    least: int = 0
    article: int | None = None
    ours: int | None = None
    unsolvable: bool = False

    def knowing(self, strategy: Strategy) -> "_Point":
        return self._replace(ours=strategy.weighings, least=strategy.lower_bound)


def _sizes(puzzle: Puzzle) -> tuple[list[int], bool]:
    """The first sizes up to the puzzle's own, and whether they had to be spread out by ratio."""
    allowed = puzzle.record.sizes
    count = allowed.index(puzzle.n) + 1
    if count <= _MOST_IN_A_ROW:
        return list(allowed[: max(count, _POINTS)]), False
    places = {round(count ** (k / _POINTS)) for k in range(_POINTS + 1)}
    return [allowed[place - 1] for place in sorted(places)], True


def _by_rule(puzzle: Puzzle) -> _Point:
    point = _Point(
        puzzle.n, weighings_to_separate(coins.start(puzzle).answers, puzzle.most_outcomes)
    )
    try:
        ways = coins.ways(puzzle)
    except coins.Unsolvable:
        return point._replace(unsolvable=True)
    return point._replace(
        least=coins.lower_bound(puzzle).weighings,
        article=min((way.weighings for way in ways if way.from_article), default=None),
        ours=min((way.weighings for way in ways), default=None),
    )


def _data(points: Mapping[int, _Point], spread: bool) -> WeighingsChart:
    """A story is the most coins for which so many weighings beat the article's way."""
    better = {
        point.ours: point.n
        for point in points.values()
        if point.ours and point.article and point.ours < point.article
    }
    return {
        "points": [cast(ChartPoint, point._asdict()) for point in points.values()],
        "stories": sorted(better.values())[:_STORIES],
        "spread": spread,
    }


def _turn(
    search: Job[Strategy], point: _Point, steps: int, until: float
) -> Job[tuple[_Point, bool]]:
    """Search on for so many steps. It gives what is known by then, and whether the search ended."""
    try:
        for _ in range(steps):
            if time.monotonic() >= until:
                break
            event = next(search)
            if isinstance(event, Partial) and isinstance(best := event.data["strategy"], Strategy):
                point = point.knowing(best)
            yield None
    except StopIteration as end:
        return point.knowing(end.value), True
    except coins.Unsolvable:
        return point._replace(unsolvable=True), True
    return point, False


@operation
def points(params: Params) -> Job[WeighingsChart]:
    """Each size by rule, then again whenever search improves one."""
    chosen = read_puzzle(params)
    sizes, spread = _sizes(chosen)
    known: dict[int, _Point] = {}
    searches: dict[int, Job[Strategy]] = {}
    for n in sizes:
        try:
            puzzle = coins.puzzle(chosen.kind, n, **chosen.options)
        except InputError:
            continue  # The options rule this size out.
        known[n] = point = _by_rule(puzzle)
        if not point.unsolvable and point.ours != point.least:
            searches[n] = coins.solving(puzzle, inf)
        yield None
    yield Partial(_data(known, spread))
    yield from _take_turns(searches, known, spread)
    return _data(known, spread)


def _take_turns(
    searches: dict[int, Job[Strategy]], known: dict[int, _Point], spread: bool
) -> Job[None]:
    """The unproved sizes take ever longer turns, so that a hard one does not hold up the rest."""
    started, until, extra = time.monotonic(), inf, 0
    while searches and time.monotonic() < until:
        for place, (n, search) in enumerate(list(searches.items()), 1):
            before, spent = known[n], min(int(time.monotonic() - started), SECONDS)
            yield Progress(Message("chart.searching", n=n), spent, SECONDS)
            # Fewer coins are likelier to be settled, so their turns are longer.
            known[n], ended = yield from _turn(search, before, _FIRST_TURN + extra // place, until)
            if ended:
                del searches[n]
            if known[n] != before:
                yield Partial(_data(known, spread))
        until, extra = started + SECONDS, 2 * (extra + _FIRST_TURN)
