"""From a puzzle to its strategies: by rule at once, then by search."""

import time

from equipoise.coins.model.puzzle import Bound, Puzzle, check_puzzle
from equipoise.coins.model.tree import Plan, weighings_to_separate
from equipoise.coins.positions.position import Position
from equipoise.coins.solver.search import Search
from equipoise.coins.solver.strategy import Strategy
from equipoise.core.jobs import Job, Partial, Progress, finish, within
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

SECONDS = 10
_FOR_EVER = 10**9
_MOST_CELLS = 2_000_000
"""With seconds to spend, a larger table is worth listing than in a game."""


def counting_bound(answers: int) -> Bound:
    """w weighings can end in only 3ʷ ways, and each answer needs one."""
    weighings = weighings_to_separate(answers)
    if weighings == 0:
        return Bound(0, Message("coins.bound.nothing"))
    if weighings == 1:
        return Bound(1, Message("coins.bound.one"))
    fewer = weighings - 1
    reason = Message("coins.bound.counting", answers=answers, fewer=fewer, results=3**fewer)
    return Bound(weighings, reason)


def lower_bound(puzzle: Puzzle) -> Bound:
    """The best bound that needs no search. It raises Unsolvable if the puzzle is known to be."""
    check_puzzle(puzzle)
    counted = counting_bound(puzzle.answer_count)
    own = puzzle.record.bound(puzzle) if puzzle.record.bound else None
    return own if own and own.weighings > counted.weighings else counted


def ways(puzzle: Puzzle) -> list[Strategy]:
    """The strategies by rule, the article's first. They are ready at once, at any size."""
    bound = lower_bound(puzzle)
    plans = [(way.name, way.plan(puzzle)) for way in puzzle.record.ways]
    return [Strategy(puzzle, name, plan, bound) for name, plan in plans if plan]


def solving(puzzle: Puzzle, seconds: float = SECONDS) -> Job[Strategy]:
    """`solve` as a job. Each best strategy so far is yielded as `Partial({"strategy": ...})`.

    A puzzle with no strategy by rule gets its first one from search, however short the time.
    """
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise InputError("coins.error.seconds", value=excerpt(seconds))
    deadline = time.monotonic() + min(seconds, _FOR_EVER)
    best = min(ways(puzzle), key=lambda strategy: strategy.weighings, default=None)
    search = Search(Position(puzzle))
    if best is None:
        first = yield from search.any_plan()
        best = Strategy(puzzle, "search", first, lower_bound(puzzle))
    own = puzzle.record.search
    while not best.optimal and (own or search.cells <= _MOST_CELLS):
        yield Partial({"strategy": best})
        fewer = best.weighings - 1
        yield Progress(Message("coins.progress.search", weighings=fewer))
        job = own(puzzle, fewer) if own else search.plan_within(fewer)
        found = yield from within(deadline - time.monotonic(), job)
        if found is None:
            break
        if isinstance(found, Plan):
            best = Strategy(puzzle, "search", found, best.bound)
        else:
            best = Strategy(puzzle, best.way, best.plan, found)
    return best


def solve(puzzle: Puzzle, *, seconds: float = SECONDS) -> Strategy:
    """The strategy with the fewest weighings that is found in the time. May raise Unsolvable."""
    return finish(solving(puzzle, seconds))
