"""Is a plan right? Follow every series of outcomes, and see whether each proves an answer."""

from collections.abc import Sequence
from typing import NamedTuple

from equipoise.coins.checking.branching import first_position
from equipoise.coins.model.answers import Verdict
from equipoise.coins.model.puzzle import Puzzle, check_puzzle
from equipoise.coins.model.tree import Unsolvable
from equipoise.coins.model.weighing import Outcome, Weighing
from equipoise.coins.model.worlds import World
from equipoise.coins.positions.position import Position
from equipoise.coins.solver.improve import lower_bound, solving
from equipoise.coins.solver.strategy import Strategy
from equipoise.core.jobs import Job, Progress, finish, relayed
from equipoise.errors import InputError, excerpt
from equipoise.words import Message

MOST_POSITIONS = 200_000
SEARCH_SECONDS = 3
_FEW_WORLDS = 500


class Refutation(NamedTuple):
    """Two worlds that need different answers, and the outcomes that both can give."""

    log: tuple[tuple[Weighing, Outcome], ...]
    worlds: tuple[World, World]


class Judgement(NamedTuple):
    """`table` maps outcomes to answers; a short key means that later outcomes do not matter."""

    table: dict[tuple[Outcome, ...], Verdict]
    refutation: Refutation | None = None

    @property
    def certified(self) -> bool:
        return self.refutation is None


def refute(position: Position) -> Job[Refutation]:
    """Why a position with no verdict has none."""
    world = position.sample()
    other = yield from position.witnessing(position.puzzle.ask.demanded(world))
    assert other is not None
    return Refutation(position.log, (world, other))


def certifying(puzzle: Puzzle, plan: Sequence[Weighing]) -> Job[Judgement]:
    """`certify` as a job."""
    weighings = _checked(puzzle, plan)
    table: dict[tuple[Outcome, ...], Verdict] = {}
    waiting, is_whole = [first_position(puzzle)], True
    for _ in range(MOST_POSITIONS):
        if not waiting and not is_whole:
            raise InputError("coins.error.many_readings")
        if not waiting:
            return Judgement(dict(sorted(table.items())))
        position = waiting.pop()
        yield Progress(Message("plan.progress", rows=len(table)))
        ended = len(position.log) == len(weighings)
        # A lone world is followed to the end, so that its row in the table is whole.
        lone = position.count == 1 and puzzle.instrument.reliable
        if (ended or not lone) and position.verdict:
            table[tuple(seen for _, seen in position.log)] = position.verdict
        elif ended:
            return Judgement({}, (yield from refute(position)))
        else:
            # A sample of a digital scale's readings can refute a plan, but cannot certify it.
            is_whole &= position.lists_outcomes
            branches = yield from position.branches(weighings[len(position.log)])
            # The most crowded branch goes first: a plan that is too short fails there.
            waiting += sorted(branches.values(), key=lambda after: after.count)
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
            strategy = yield from _searching(puzzle, SEARCH_SECONDS)
            least, reason, best = strategy.lower_bound, strategy.reason, strategy.weighings
        elif not certified and not puzzle.accelerators.ways and puzzle.world_count <= _FEW_WORLDS:
            # With no rule, only a search shows that no plan at all can work.
            yield from _searching(puzzle, 0)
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


def _searching(puzzle: Puzzle, seconds: float) -> Job[Strategy]:
    """A short search that shows only its progress."""
    job = solving(puzzle, seconds)
    return relayed(job, lambda event: event if isinstance(event, Progress) else None)
