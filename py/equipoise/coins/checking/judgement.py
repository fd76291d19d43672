"""Is a plan right? Follow every series of outcomes, and see whether each proves an answer."""

from collections.abc import Sequence
from typing import NamedTuple

from equipoise.coins.model.answers import Verdict
from equipoise.coins.model.puzzle import Puzzle, check_puzzle
from equipoise.coins.model.tree import Unsolvable
from equipoise.coins.model.weighing import Outcome, Weighing
from equipoise.coins.model.worlds import World
from equipoise.coins.positions.position import Position
from equipoise.coins.positions.starting import start
from equipoise.coins.solver.improve import lower_bound, solving
from equipoise.coins.solver.strategy import Strategy
from equipoise.core.jobs import Job, Progress, finish, relayed
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

MOST_POSITIONS = 200_000
SEARCH_SECONDS = 3


class Refutation(NamedTuple):
    """Two worlds that need different answers, and the outcomes that both can give."""

    log: tuple[tuple[Weighing, Outcome], ...]
    worlds: tuple[World, World]


class Judgement(NamedTuple):
    """`table` maps outcomes to answers; a short key means that later outcomes do not matter."""

    table: dict[str, Verdict]
    refutation: Refutation | None = None

    @property
    def certified(self) -> bool:
        return self.refutation is None


def onward(position: Position, weighing: Weighing) -> Job[list[Position]]:
    """The position after each outcome that can happen."""
    if not position.lists_outcomes:
        raise InputError("coins.error.many_readings")
    return list((yield from position.branches(weighing)).values())


def outcomes_of(position: Position) -> str:
    """Such as "<=>", or "-3,0" on a digital scale."""
    between = "" if position.puzzle.instrument.all_outcomes else ","
    return between.join(str(seen) for _, seen in position.log)


def refute(position: Position) -> Job[Refutation]:
    """Why a position with no verdict has none."""
    world = position.sample()
    other = yield from position.witnessing(position.puzzle.ask.demanded(world))
    assert other is not None
    return Refutation(position.log, (world, other))


def certifying(puzzle: Puzzle, plan: Sequence[Weighing]) -> Job[Judgement]:
    """`certify` as a job."""
    weighings = _checked(puzzle, plan)
    table: dict[str, Verdict] = {}
    waiting = [start(puzzle)]
    for _ in range(MOST_POSITIONS):
        if not waiting:
            return Judgement(dict(sorted(table.items())))
        position = waiting.pop()
        yield Progress(Message("plan.progress", rows=len(table)))
        ended = len(position.log) == len(weighings)
        # A lone world is followed to the end, so that its row in the table is whole.
        lone = position.count == 1 and puzzle.instrument.reliable
        if (ended or not lone) and position.verdict:
            table[outcomes_of(position)] = position.verdict
        elif ended:
            return Judgement({}, (yield from refute(position)))
        else:
            # The most crowded branch goes first: a plan that is too short fails there.
            branches = yield from onward(position, weighings[len(position.log)])
            waiting += sorted(branches, key=lambda after: after.count)
    raise InputError("plan.error.too_large", rows=len(table))


def certify(puzzle: Puzzle, plan: Sequence[Weighing]) -> Judgement:
    """Certify or refute weighings that are all made, whatever their outcomes."""
    return finish(certifying(puzzle, plan))


def _checked(puzzle: Puzzle, plan: Sequence[Weighing]) -> list[Weighing]:
    check_puzzle(puzzle)
    if not isinstance(plan, list | tuple) or not all(isinstance(w, Weighing) for w in plan):
        raise InputError("plan.error.not_plan", value=excerpt(plan))
    return [puzzle.checked(each) for each in plan]


def comparing(puzzle: Puzzle, length: int, certified: bool) -> Job[Message]:
    """How a plan's length stands to the fewest weighings that are proved necessary."""
    try:
        least, reason = lower_bound(puzzle)
        best = length
        if certified and length > least:
            strategy = yield from _searching(puzzle)
            least, reason, best = strategy.lower_bound, strategy.reason, strategy.weighings
    except Unsolvable as error:
        return Message("plan.length.unsolvable", reason=error.message)
    if length < least:
        return Message("plan.length.short", length=length, least=least, reason=reason)
    if not certified:
        return Message("plan.length.enough", length=length, least=least)
    if length == least:
        return Message("plan.length.best", length=length, reason=reason)
    if best == least:
        return Message("plan.length.longer", length=length, least=least)
    return Message("plan.length.open", length=length, least=least, best=min(best, length))


def _searching(puzzle: Puzzle) -> Job[Strategy]:
    """A short search that shows only its progress."""
    job = solving(puzzle, SEARCH_SECONDS)
    return relayed(job, lambda event: event if isinstance(event, Progress) else None)
